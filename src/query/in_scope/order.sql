-- Only ids can order those who tie.
SELECT author, sort_value, id
FROM unnest($authors, $sort_values) candidates (author, sort_value) JOIN lotka.profiles USING (author)
WHERE (sort_value, id) > ($after_value, $after_id)
ORDER BY sort_value, id
LIMIT $limit
