SELECT entries FROM lotka.article_columns
WHERE ($type IS NULL OR type = $type) AND CASE
    WHEN $journals IS NOT NULL THEN kind = 'journal' AND id = ANY ($journals)
    WHEN $categories IS NOT NULL THEN kind = 'category' AND id = ANY ($categories)
    ELSE kind = 'year' AND ($from_year IS NULL OR year >= $from_year) AND ($to_year IS NULL OR year <= $to_year)
END
