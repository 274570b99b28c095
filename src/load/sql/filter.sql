CREATE TEMP TABLE unwanted AS
SELECT serial, id FROM (
    SELECT serial, id, doi, type, categories FROM staged_records
    UNION ALL
    SELECT NULL, id, dois[1], type, categories FROM staged_articles
    LEFT JOIN (SELECT article AS id, array_agg(target) AS categories FROM staged_classifications GROUP BY 1) c USING (id)
) staged
LEFT JOIN lotka.crossref_facts facts USING (doi)
CROSS JOIN wanted
WHERE (wanted.doi AND staged.doi IS NULL)
   OR (wanted.types <> '{}' AND (coalesce(facts.body::json ->> 'kind', staged.type) = ANY (wanted.types)) IS NOT TRUE)
   OR (wanted.categories <> '{}' AND NOT EXISTS (
       SELECT FROM unnest(staged.categories) has, unnest(wanted.categories) one
       WHERE lower(one) IN (lower(has), lower(split_part(has, '.', 1)))
   ));

ANALYZE unwanted;

WITH classic AS (SELECT id FROM unwanted WHERE serial IS NULL),
records AS (DELETE FROM staged_records WHERE serial IN (SELECT serial FROM unwanted) RETURNING file, line),
articles AS (DELETE FROM staged_articles WHERE id IN (SELECT id FROM classic) RETURNING file, line),
bylines AS (DELETE FROM staged_authorships WHERE article IN (SELECT id FROM classic) RETURNING file, line),
filed AS (DELETE FROM staged_classifications WHERE article IN (SELECT id FROM classic) RETURNING file, line),
outcome AS (
    SELECT *, 'filtered' AS what
    FROM (TABLE records UNION ALL TABLE articles UNION ALL TABLE bylines UNION ALL TABLE filed) gone
)
{tally}
