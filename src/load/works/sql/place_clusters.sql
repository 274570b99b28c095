ANALYZE affected, matched;

CREATE TEMP TABLE clustered AS
SELECT r.key AS record, coalesce(m.cluster, r.key) AS cluster, r.article AS former, r.namespace, r.id, r.doi,
       m.by_title, a.key AS holder
FROM affected JOIN lotka.records r ON r.key = affected.record
LEFT JOIN matched m USING (record)
LEFT JOIN lotka.articles a ON a.id = r.id;

-- An article keeps a classic table's id, or else the oldest that was given out, or else takes its first record's.
CREATE TEMP TABLE placed AS
SELECT cluster, id, size, coalesce(holder, (
    SELECT greatest((SELECT max(key) FROM lotka.articles), (SELECT max(key) FROM missing), 0)
) + count(*) FILTER (WHERE holder IS NULL) OVER (ORDER BY cluster))::integer AS article
FROM (
    SELECT DISTINCT ON (cluster) cluster, id, holder, count(*) OVER (PARTITION BY cluster) AS size FROM clustered
    ORDER BY cluster, namespace = 'classic' DESC, holder, record
) founders;

ANALYZE clustered, placed;

UPDATE lotka.records r SET article = placed.article
FROM clustered JOIN placed USING (cluster)
WHERE r.key = clustered.record AND r.article IS DISTINCT FROM placed.article;

-- The articles that are written afresh or go, each with the one that takes its place.
CREATE TEMP TABLE outgoing AS
SELECT DISTINCT ON (a.key) a.key, a.id, heir.article AS heir, heir.id AS heir_id
FROM (
    SELECT former, cluster, id FROM clustered
    UNION ALL SELECT holder, cluster, id FROM clustered
    UNION ALL SELECT article, NULL, NULL FROM vacated
) had
JOIN lotka.articles a ON a.key = had.former
LEFT JOIN placed heir USING (cluster)
ORDER BY a.key, had.id = a.id DESC NULLS LAST, heir.article;

ANALYZE outgoing;

CREATE TEMP TABLE fused_articles (
    key integer, id text COLLATE "C", source text COLLATE "C", title text, words text, dois text[] COLLATE "C",
    year integer, type text COLLATE "C", reported_citations integer, stated_authors integer, listed_authors integer,
    byline_ordered boolean, categories text[] COLLATE "C", schemes text[] COLLATE "C", "values" text[] COLLATE "C",
    year_is_derived boolean, reference_count integer, abstract_from integer, venue text COLLATE "C", citation_counts text, groups text,
    keywords text[], index_terms text[], countries text[] COLLATE "C", publisher text, publisher_id text COLLATE "C",
    institutions text[]
);

WITH outcome AS (
    SELECT w.file, w.line,
           CASE WHEN w.what = 'added' AND c.id <> p.id OR w.what = 'added' AND c.record > c.first THEN 'merged' ELSE w.what END AS what
    FROM (SELECT *, min(record) OVER (PARTITION BY cluster, id) AS first FROM clustered) c
    JOIN placed p USING (cluster) JOIN written w ON w.key = c.record
    WHERE w.what IS NOT NULL
    UNION ALL
    SELECT NULL, NULL, 'matched by title' FROM clustered
    WHERE by_title AND cluster IN (SELECT cluster FROM clustered JOIN written ON key = record WHERE what = 'added')
    UNION ALL
    SELECT NULL, NULL, 'deleted' FROM outgoing WHERE heir IS NULL
)
{tally}
