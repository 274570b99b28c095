SELECT article, coalesce(other_holder, author) AS author, position, CASE WHEN other_holder IS NOT NULL THEN author END AS stated
FROM listed_authorships
WHERE what IS NOT NULL AND NOT EXISTS (SELECT FROM previous_articles WHERE key = article AND is_merged)
