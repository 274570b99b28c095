-- The works outside the collection, each as the commonest spelling of its most cited node has it.
SELECT work, coalesce(name, 'ref:' || to_hex(work)) AS id, CASE WHEN name LIKE 'doi:%' THEN substr(name, 5) END AS doi,
       coalesce(nullif(split_part(spelling, E'\t', 1), '')::integer, year) AS year,
       nullif(split_part(spelling, E'\t', 2), '') AS author, nullif(split_part(spelling, E'\t', 3), '') AS source,
       nullif(split_part(spelling, E'\t', 4), '') AS label
FROM (
    -- Most are one node. They need no grouping, so a reader of all gets its first rows at once.
    SELECT key AS work, name, year, spellings[1] AS spelling FROM lotka.nodes
    WHERE key < 0 AND NOT EXISTS (SELECT FROM lotka.attachments WHERE node = key)
      AND NOT EXISTS (SELECT FROM lotka.attachments WHERE work = key)
    UNION ALL
    SELECT work, coalesce(min(name) FILTER (WHERE name LIKE 'doi:%'), min(name)), min(year),
           -- `cardinality` would read the whole of a long array.
           substr(max(lpad(((pg_column_size(cited_by) - 20) / 8)::text, 10) || spellings[1]), 11)
    FROM (
        SELECT key AS work, name, year, cited_by, spellings FROM lotka.nodes
        WHERE key IN (SELECT work FROM lotka.attachments WHERE work < 0)
          AND NOT EXISTS (SELECT FROM lotka.attachments WHERE node = key)
        UNION ALL
        SELECT work, name, year, cited_by, spellings FROM lotka.attachments JOIN lotka.nodes ON key = node WHERE work < 0
    ) nodes
    GROUP BY work
) works
