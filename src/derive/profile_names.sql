SELECT key, id, block, coalesce(nullif(concat_ws(' ', first_name, middle_name, last_name), ''), found_name, id) AS name,
       concat_ws(' ', words, found_words)::tsvector AS words, resolved, basis, first_name,
       publications, citations, avg_citations, h_index, coauthors, median_coauthors
FROM lotka.authors LEFT JOIN lotka.stored_figures ON author = key
WHERE key = ANY ($authors)
ORDER BY key
