-- An author's search keys start with their first name, which is two of them if it has a hyphen.
WITH guessed AS (
    SELECT key, g.gender FROM lotka.authors a
    LEFT JOIN lotka.name_genders g
           ON g.name = concat_ws(' ', split_part(words, ' ', 1), CASE WHEN first_name LIKE '%-%' THEN split_part(words, ' ', 2) END)
          AND first_name IS NOT NULL AND a.gender IS NULL
    WHERE $authors IS NULL OR key = ANY ($authors)
),
inferred AS (
    UPDATE lotka.authors a SET inferred_gender = guessed.gender FROM guessed
    WHERE guessed.key = a.key AND a.inferred_gender IS DISTINCT FROM guessed.gender
    RETURNING a.key
)
SELECT ARRAY(TABLE inferred)
