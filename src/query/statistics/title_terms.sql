described AS (SELECT FROM chosen WHERE EXISTS (SELECT FROM unnest(tsvector_to_array(words)) word WHERE {is_telling})),
terms AS MATERIALIZED (
    SELECT word AS folded, articles, word AS keyword
    FROM (
        SELECT word, count(*) AS articles FROM (SELECT unnest(tsvector_to_array(words)) AS word FROM chosen) each_use
        GROUP BY word
        -- So that each word is looked up in the dictionary once, and not at each use.
        OFFSET 0
    ) counted
    WHERE {is_telling}
)
