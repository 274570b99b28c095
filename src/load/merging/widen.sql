-- The records that share a key or an article with some records, or have one of some keys or articles.
WITH keys AS MATERIALIZED (
    SELECT key, EXISTS (SELECT FROM lotka.record_keys k WHERE k.key = held.key AND record <> ALL ($written) OFFSET $most) AS is_common
    FROM (SELECT key FROM lotka.record_keys WHERE record = ANY ($records) UNION SELECT unnest($keys)) held
)
SELECT ARRAY(SELECT key FROM keys WHERE is_common) AS common, ARRAY(
    SELECT unnest(ARRAY(SELECT record FROM lotka.record_keys k WHERE k.key = keys.key)) FROM keys WHERE NOT is_common
    UNION ALL
    SELECT key FROM lotka.records WHERE article IN (SELECT article FROM lotka.records WHERE key = ANY ($records) UNION SELECT unnest($articles))
) AS records
