ANALYZE matched;

CREATE TEMP TABLE clustered AS
SELECT r.key AS record, coalesce(m.cluster, r.key) AS cluster, r.article AS former, r.namespace, r.id, r.doi,
       coalesce(a.key, o.key) AS holder
FROM lotka.records r LEFT JOIN matched m ON m.record = r.key LEFT JOIN lotka.articles a ON a.id = r.id
-- A classic article that a decision merged into another keeps its key, for when they are parted.
LEFT JOIN lotka.classic_originals o ON o.id = r.id
WHERE $records IS NULL OR r.key = ANY ($records);

-- An article keeps a classic table's id, or else the oldest that was given out, or else takes its first record's.
CREATE TEMP TABLE placed AS
SELECT cluster, id, size, coalesce(holder, (SELECT greatest(max(key), (SELECT max(key) FROM lotka.classic_originals), $last_deleted, 0) FROM lotka.articles)
                                           + count(*) FILTER (WHERE holder IS NULL) OVER (ORDER BY cluster))::integer AS article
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
SELECT DISTINCT ON (a.key) a.key, a.id, a.journal, heir.article AS heir, heir.id AS heir_id
FROM (
    SELECT former, cluster, id FROM clustered
    UNION ALL SELECT holder, cluster, id FROM clustered
    UNION ALL SELECT unnest($articles), NULL, NULL
) had
JOIN lotka.articles a ON a.key = had.former
LEFT JOIN placed heir USING (cluster)
ORDER BY a.key, had.id = a.id DESC NULLS LAST, heir.article;

ANALYZE outgoing;

CREATE TEMP TABLE fused_articles (
    key integer, id text COLLATE "C", source text COLLATE "C", title text, words text, dois text[] COLLATE "C",
    year integer, type text COLLATE "C", reported_citations integer, stated_authors integer, listed_authors integer,
    byline_ordered boolean, categories text[] COLLATE "C", schemes text[] COLLATE "C", "values" text[] COLLATE "C",
    venue text COLLATE "C", {fact_types}
);

-- Each former article with each that now has one of its records.
SELECT ARRAY(SELECT key FROM outgoing) AS outgoing, coalesce(array_agg(former), '{}') AS formers, coalesce(array_agg(article), '{}') AS heirs
FROM (SELECT DISTINCT former, article FROM clustered JOIN placed USING (cluster) WHERE former IS NOT NULL) succession;
