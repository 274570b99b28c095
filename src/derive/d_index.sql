CREATE TEMP TABLE redone AS SELECT unnest($articles) AS article;
ANALYZE redone;

-- As with links, a name that several articles have stands for the one with the lowest id.
CREATE TEMP TABLE named AS
SELECT DISTINCT ON (name) article, name AS subject
FROM ({article_names}) names JOIN redone USING (article) JOIN lotka.articles ON key = article
ORDER BY name, id;
ANALYZE named;

CREATE TEMP TABLE derived AS
WITH topics AS (
    SELECT DISTINCT ON (article) article, topic, substring(topic::json ->> 'subfield_id' FROM '[^/]*\Z') AS subfield
    FROM named JOIN lotka.dataset_topics USING (subject) ORDER BY article, score DESC, subject
),
scores AS (
    SELECT DISTINCT ON (article) article, coalesce(extrapolated, measured) AS fair_score, extrapolated IS NOT NULL AS extrapolated
    FROM named JOIN lotka.fair_scores USING (subject) WHERE num_nonnulls(measured, extrapolated) > 0
    ORDER BY article, 3 DESC, subject DESC
),
-- Two names of one citing work count once. Sums are decimal, so that their order does not matter.
uses AS (
    SELECT article, sum(weight - 1) FILTER (WHERE kind = 'citation') AS extra_weight,
           count(*) FILTER (WHERE kind = 'citation') AS weighted, sum(weight) FILTER (WHERE kind = 'mention') AS mentions
    FROM (
        SELECT article, kind, max(weight)::numeric AS weight
        FROM named JOIN lotka.dataset_uses USING (subject) LEFT JOIN lotka.attachments USING (node)
        WHERE work IS DISTINCT FROM article GROUP BY article, kind, coalesce(work, node)
    ) distinct_uses
    GROUP BY article
),
gathered AS (
    SELECT article, type = 'dataset' AS is_dataset, topic, fair_score, coalesce(extrapolated, false) AS extrapolated,
           (coalesce(greatest(links, weighted), 0) + coalesce(extra_weight, 0))::float8 AS citations,
           coalesce(mentions, 0)::float8 AS mentions,
           -- Its subfield's row of the latest year that is not after its own, or else such a DEFAULT row, or else any.
           (
               SELECT ARRAY[d.fair, d.citations, d.mentions] FROM lotka.divisors d
               WHERE d.subfield IN (topics.subfield, '') AND (d.year <= coalesce(a.year, 0) OR d.subfield = '')
               ORDER BY d.subfield = '', d.year > coalesce(a.year, 0), abs(d.year - coalesce(a.year, 0)) LIMIT 1
           ) AS divisors
    FROM redone JOIN lotka.articles a ON key = article
    LEFT JOIN topics USING (article) LEFT JOIN scores USING (article) LEFT JOIN uses USING (article)
    LEFT JOIN lotka.link_counts USING (article)
    WHERE type = 'dataset' OR topic IS NOT NULL OR fair_score IS NOT NULL
    OFFSET 0
)
SELECT article, extrapolated, fair_score,
       CASE WHEN is_dataset THEN (coalesce(fair_score, 0) / ft + citations / ct + mentions / mt) / 3 END AS d_index,
       topic COLLATE "default",
       CASE WHEN is_dataset THEN json_build_object(
           'citations', citations, 'mentions', mentions, 'fair_divisor', ft, 'citation_divisor', ct, 'mention_divisor', mt
       )::text END AS parts
FROM (SELECT *, coalesce(divisors[1], 13.46) AS ft, coalesce(divisors[2], 1) AS ct, coalesce(divisors[3], 1) AS mt FROM gathered) terms;

ANALYZE derived (article);

SELECT ARRAY(
    SELECT DISTINCT author FROM redone LEFT JOIN lotka.datasets old USING (article) LEFT JOIN derived new USING (article)
    JOIN lotka.authorships USING (article)
    WHERE old.d_index IS DISTINCT FROM new.d_index
);

DELETE FROM lotka.datasets WHERE article = ANY ($articles);
INSERT INTO lotka.datasets (article, extrapolated, fair_score, d_index, topic, parts) SELECT * FROM derived ORDER BY article;
