-- The articles that have a staged record's id, DOI or title words, through the indexes of articles.
WITH keys AS (SELECT DISTINCT left(key, 1) AS kind, substr(key, 2) AS text FROM staged_records, unnest(keys) key WHERE $any)
SELECT ARRAY(
    SELECT unnest(CASE kind
        WHEN '0' THEN ARRAY(SELECT key FROM lotka.articles WHERE id = text)
        WHEN '4' THEN ARRAY(SELECT work FROM lotka.identifiers WHERE scheme = 'doi' AND value = substr(text, 5))
        WHEN '5' THEN ARRAY(
            SELECT key FROM lotka.articles
            WHERE words @@ array_to_string((string_to_array(text, ' '))[:20], ' & ')::tsquery AND words = text::tsvector
        )
    END)
    FROM keys
)
