SELECT venue, count(*) AS articles
FROM (SELECT article, venue FROM lotka.article_details UNION ALL SELECT key, venue FROM fused_articles) described
WHERE venue IS NOT NULL
GROUP BY venue ORDER BY min(article)
