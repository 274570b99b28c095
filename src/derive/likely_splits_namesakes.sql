SELECT n.block, coalesce(initials, 1) AS initials, author, a.family, given, classic_id, publications, coauthor_keys,
       organizations, top_journals
FROM lotka.namesakes n JOIN ({named_authors}) a USING (block) JOIN lotka.profiles p ON author = key
LEFT JOIN lotka.family_names f ON f.family = rtrim(left(n.block, -1))
WHERE $blocks IS NULL OR (n.block = ANY ($blocks) AND a.block = ANY ($blocks))
ORDER BY n.block, publications DESC, p.id
