DELETE FROM lotka.article_columns c USING unnest($kinds, $ids, $blocks, $years, $types) h (kind, id, block, year, type)
WHERE (c.kind, c.id, c.block) = (h.kind, h.id, h.block) AND (c.year, c.type) IS NOT DISTINCT FROM (h.year, h.type)
RETURNING c.kind, c.id, c.block, c.year, c.type, c.entries
