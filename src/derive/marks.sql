-- The ids on each author's bylines. Only a classic id can hold given names that disagree with no id to join them.
SELECT author,
       array_agg(orcid) FILTER (WHERE orcid IS NOT NULL) AS orcids,
       string_to_array(string_agg(array_to_string(source_ids, chr(31)), chr(31)), chr(31)) AS source_ids,
       array_agg(given) FILTER (WHERE classic_id IS NOT NULL AND given IS NOT NULL) AS given_names
FROM lotka.authorships
WHERE block IS NOT NULL AND num_nonnulls(orcid, source_ids, classic_id) > 0 AND ($authors IS NULL OR author = ANY ($authors))
GROUP BY author HAVING count(*) > 1
