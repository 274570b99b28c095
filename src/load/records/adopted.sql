-- Of some articles, the classic ones that stand alone and share a key with a record, that Crossref knows or that a decision merges.
WITH alone AS (
    SELECT key AS article, id, dois, words FROM lotka.articles a
    WHERE source IN {classic_sources} AND NOT EXISTS (SELECT FROM lotka.classic_originals WHERE key = a.key)
      AND NOT EXISTS (SELECT FROM lotka.article_details WHERE article = a.key)
      AND ($articles IS NULL OR key = ANY ($articles))
),
their_keys AS (
    SELECT article, unnest(
        ARRAY['0' || id, '5' || array_to_string(tsvector_to_array(words), ' ')] || ARRAY(SELECT '4doi:' || unnest(dois))
        || CASE WHEN tsvector_to_array(words) && {title_articles}
                THEN ARRAY['5' || array_to_string(tsvector_to_array(ts_delete(words, {title_articles})), ' ')] END
    ) AS key
    FROM alone WHERE EXISTS (SELECT FROM lotka.records)
)
SELECT ARRAY(
    SELECT article FROM (SELECT article, {hashed_key} AS key FROM their_keys) hashed JOIN lotka.record_keys USING (key)
    UNION SELECT article FROM alone JOIN lotka.crossref_facts ON doi = dois[1] AND body IS NOT NULL
    UNION SELECT article FROM alone WHERE article = ANY ($decided)
)
