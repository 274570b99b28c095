DELETE FROM lotka.family_names;

INSERT INTO lotka.family_names (family, initials)
SELECT left(block, -2), least(count(DISTINCT right(block, 1)), $most) FROM lotka.authors
WHERE right(block, 1) BETWEEN 'a' AND 'z' AND key IN (SELECT author FROM lotka.authorships)
GROUP BY 1 HAVING min(block) < max(block);
