-- The articles that have a written record's id, DOI or title words, through the indexes of articles.
-- Of those with a common title, just enough are taken for merging to see that it is common.
WITH keys AS (
    SELECT DISTINCT left(held, 1) AS kind, substr(held, 2) AS text
    FROM lotka.records r JOIN staged_records USING (namespace, id), unnest(keys) held WHERE r.key = ANY ($written)
)
SELECT ARRAY(
    SELECT unnest(CASE kind
        WHEN '0' THEN ARRAY(SELECT key FROM lotka.articles WHERE id = text)
        WHEN '4' THEN ARRAY(SELECT work FROM lotka.identifiers WHERE scheme = 'doi' AND value = substr(text, 5))
        WHEN '5' THEN ARRAY(
            SELECT key FROM (
                SELECT key FROM lotka.articles
                WHERE words @@ array_to_string((string_to_array(text, ' '))[:20], ' & ')::tsquery
                  AND text::tsvector IN (words, ts_delete(words, {title_articles}))
                OFFSET 0
            ) titled
            LIMIT $most + 1
        )
    END)
    FROM keys
)
