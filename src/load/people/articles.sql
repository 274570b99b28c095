-- An article's id depends on which source came first, and the least of its records' ids does not.
SELECT key, coalesce(r.name, id) AS name, year, journal, tsvector_to_array(words) || categories AS words,
       coalesce(nullif(keywords, '{}'), index_terms, '{}') AS keywords, coalesce(abstract_words, '{}') AS abstract_words
FROM lotka.articles LEFT JOIN (
    SELECT article AS key, keywords, index_terms, abstract_words FROM lotka.article_details
    WHERE $articles IS NULL OR article = ANY ($articles)
) d USING (key) LEFT JOIN (
    SELECT article AS key, min(id) AS name FROM lotka.records WHERE $articles IS NULL OR article = ANY ($articles) GROUP BY article
) r USING (key)
WHERE $articles IS NULL OR key = ANY ($articles)
