-- The words are in a subquery, or for common ones the planner would rather split every text than use the index.
SELECT data_version, ARRAY(
    SELECT article FROM lotka.article_texts
    WHERE string_to_array(words, ' ') @> (SELECT $words::text[])
      AND NOT EXISTS (SELECT FROM unnest($phrases::text[]) phrase WHERE strpos(' ' || words || ' ', phrase) = 0)
) AS keys
FROM lotka.warehouse
