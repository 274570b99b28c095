DELETE FROM lotka.namesakes WHERE $blocks IS NULL OR block = ANY ($blocks);

INSERT INTO lotka.namesakes (block, authors)
SELECT name_block, count(*) FROM lotka.profiles
WHERE $blocks IS NULL OR author = ANY (ARRAY(SELECT key FROM lotka.authors WHERE block = ANY ($blocks)))
GROUP BY name_block HAVING count(*) > 1 ORDER BY name_block;
