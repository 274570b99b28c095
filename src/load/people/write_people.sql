ANALYZE people (person, author, wanted_id, base, absorbed);

-- An id that a decision names is someone else's here if an author in other blocks has it.
CREATE TEMP TABLE newcomers AS
SELECT DISTINCT ON (wanted_id) person, wanted_id AS id, wanted_key AS id_key FROM people
WHERE wanted_id IS NOT NULL AND NOT EXISTS (SELECT FROM lotka.authors WHERE id = wanted_id)
ORDER BY wanted_id, articles DESC, first_article;

UPDATE people SET absorbed = NULL WHERE wanted_id IS NOT NULL AND person NOT IN (SELECT person FROM newcomers);

-- Of new namesakes, the one with most articles gets the plainest id that was never given out.
INSERT INTO newcomers
WITH waiting AS (
    SELECT person, base, row_number() OVER (
        PARTITION BY base ORDER BY articles DESC, orcid, first_name COLLATE "C", middle_name COLLATE "C", first_article, person
    ) AS turn
    FROM people p WHERE author IS NULL AND NOT EXISTS (SELECT FROM newcomers WHERE person = p.person)
),
reserved AS (SELECT id FROM newcomers UNION ALL SELECT unnest(absorbed) FROM people WHERE absorbed IS NOT NULL),
{free_ids}
SELECT person, id, '=' || left(lower(replace(id, '-', '')), 40) FROM waiting JOIN free USING (base, turn);

ANALYZE newcomers;

INSERT INTO lotka.authors (id, block, last_name, first_name, middle_name, words, found_words, variants, orcid, basis, resolved)
SELECT id, block, last_name, first_name, middle_name, words || ' ' || id_key, variant_words, variants, orcid, basis, true
FROM newcomers JOIN people USING (person) ORDER BY id;

WITH revised AS (
    UPDATE lotka.authors a
    SET (block, last_name, first_name, middle_name, found_words, variants, orcid, basis) =
        (p.block, p.last_name, p.first_name, p.middle_name, p.variant_words, p.variants, p.orcid, p.basis),
        words = p.words || ' ' || substring(a.words FROM '=.*')
    FROM people p
    WHERE p.author = a.key AND a.resolved
      AND (a.last_name, a.first_name, a.middle_name, a.variants, a.orcid, a.basis) IS DISTINCT FROM
          (p.last_name, p.first_name, p.middle_name, p.variants, p.orcid, p.basis)
    RETURNING a.key
)
SELECT ARRAY(SELECT key FROM revised WHERE $is_noted);

-- A classic author keeps the name that their table gives.
WITH found AS (
    SELECT a.key, p.variants, p.variant_words, p.orcid, p.basis, p.words,
           CASE WHEN p.is_named AND num_nonnulls(a.first_name, a.middle_name, a.last_name) = 0
                THEN nullif(concat_ws(' ', p.first_name, p.middle_name, p.last_name), a.id) END AS name,
           a.found_name AS old_name, a.variants AS old_variants, a.orcid AS old_orcid, a.basis AS old_basis
    FROM lotka.authors a JOIN block_sets USING (block) LEFT JOIN people p ON p.author = a.key
    WHERE NOT a.resolved
),
revised AS (
    UPDATE lotka.authors a
    SET (found_name, variants, orcid, basis) = (f.name, f.variants, f.orcid, f.basis),
        found_words = nullif(concat_ws(' ', CASE WHEN f.name IS NOT NULL THEN f.words END, f.variant_words), '')
    FROM found f
    WHERE f.key = a.key AND (old_name, old_variants, old_orcid, old_basis) IS DISTINCT FROM (f.name, f.variants, f.orcid, f.basis)
    RETURNING a.key
)
SELECT ARRAY(SELECT key FROM revised WHERE $is_noted);
