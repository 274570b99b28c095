UPDATE {table} old SET articles = new.articles, citations = new.citations
FROM (
    SELECT id, coalesce(packed.articles, 0) AS articles, coalesce(packed.citations, 0) AS citations
    FROM {table} LEFT JOIN (
        SELECT id, sum(articles) AS articles, sum(citations) AS citations FROM lotka.article_columns
        WHERE kind = $kind AND ($ids IS NULL OR id = ANY ($ids)) GROUP BY id
    ) packed USING (id)
    WHERE $ids IS NULL OR id = ANY ($ids)
) new
WHERE new.id = old.id AND (new.articles, new.citations) <> (old.articles, old.citations)
