-- The words are in subqueries, or for common ones the planner would rather split every text than use the index.
-- A title's own keys are in no order, so the caller looks for phrases in it.
SELECT data_version, by_title.*, ARRAY(
    SELECT article FROM lotka.article_texts
    WHERE string_to_array(words, ' ') @> (SELECT $words::text[])
      AND NOT EXISTS (SELECT FROM unnest($phrases::text[]) phrase WHERE strpos(' ' || words || ' ', phrase) = 0)
) AS keys
FROM lotka.warehouse, (
    SELECT coalesce(array_agg(key), '{}') AS titled,
           coalesce(array_agg(title) FILTER (WHERE cardinality($phrases::text[]) > 0), '{}') AS titles
    FROM lotka.articles WHERE words @@ (SELECT array_to_string($words::text[], ' & ')::tsquery)
) by_title
