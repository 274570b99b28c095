-- Each link once, by the surest way in which it was made. A reference with no identifier is a link only to an article.
WITH works AS MATERIALIZED (
    SELECT key AS node, coalesce(work, key) AS work, name, year, matched_by
    FROM lotka.nodes LEFT JOIN lotka.attachments ON node = key WHERE name IS NOT NULL OR coalesce(work, key) >= 0
),
links AS (
    SELECT citing.work AS citing, cited.work AS cited, bool_or(flagged) AS flagged,
           nullif(min(coalesce(greatest(citing.matched_by, cited.matched_by), -1)), -1) AS matched_by
    FROM (
        SELECT key, unnest(cited_by) AS citer, false AS flagged FROM lotka.nodes
        UNION ALL SELECT key, unnest(self_citers), true FROM lotka.nodes
    ) ends
    JOIN works cited ON cited.node = key JOIN works citing ON citing.node = citer
    WHERE citing.work <> cited.work GROUP BY 1, 2
),
-- The identifiers that a file of links can hold, each with the article that it leads to.
identifiers AS (
    SELECT DISTINCT ON (scheme, value) work, scheme, scheme || ':' || value AS name
    FROM lotka.identifiers JOIN lotka.articles ON key = work
    WHERE scheme NOT IN ('url', 'local') AND strpos(value, ' ') = 0 ORDER BY scheme, value, id
),
names AS MATERIALIZED (
    SELECT key::bigint AS work, coalesce(name, 'local:' || id) AS name, id, year FROM lotka.articles
    LEFT JOIN (SELECT DISTINCT ON (work) work, name FROM identifiers ORDER BY work, scheme <> 'doi', name) best ON work = key
    UNION ALL
    SELECT work, coalesce(min(name) FILTER (WHERE name LIKE 'doi:%'), min(name)), NULL, min(year) FROM works WHERE work < 0 GROUP BY work
)
SELECT citing.name AS citing, cited.name AS cited, citing.year::text AS creation, CASE WHEN flagged THEN 'yes' END AS author_sc,
       matched_by, citing.id AS citing_article, cited.id AS cited_article
FROM links JOIN names citing ON citing.work = links.citing JOIN names cited ON cited.work = links.cited
ORDER BY 1, 2
