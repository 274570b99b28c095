WITH latest AS (
    SELECT DISTINCT ON (id) id, i.snip
    FROM (SELECT id, unnest(id || other_issns) AS issn FROM lotka.journals) j
    LEFT JOIN lotka.journal_indicators i USING (issn)
    ORDER BY id, i.snip IS NULL, i.year DESC NULLS LAST, issn
),
rated AS (
    UPDATE lotka.journals j SET found_snip = latest.snip FROM latest
    WHERE latest.id = j.id AND j.found_snip IS DISTINCT FROM latest.snip AND EXISTS (SELECT FROM lotka.journal_indicators)
    RETURNING j.id
)
INSERT INTO changed SELECT 'journal', id FROM rated;

-- An author's search keys start with their first name, which is two of them if it has a hyphen.
WITH guessed AS (
    SELECT key, g.gender FROM lotka.authors a
    LEFT JOIN lotka.name_genders g
           ON g.name = concat_ws(' ', split_part(words, ' ', 1), CASE WHEN first_name LIKE '%-%' THEN split_part(words, ' ', 2) END)
          AND first_name IS NOT NULL AND a.gender IS NULL
    WHERE {enriching} OR EXISTS (SELECT FROM lotka.name_genders)
),
inferred AS (
    UPDATE lotka.authors a SET inferred_gender = guessed.gender FROM guessed
    WHERE guessed.key = a.key AND a.inferred_gender IS DISTINCT FROM guessed.gender
    RETURNING a.id
)
INSERT INTO changed SELECT 'author', id FROM inferred;
