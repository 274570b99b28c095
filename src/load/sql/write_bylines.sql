ANALYZE lotka.authors (id);

-- A place that was given to someone else is still the one that its table states.
CREATE TEMP TABLE places AS
SELECT b.file, b.line, b.key AS article, a.key AS author, b.position,
       CASE WHEN old.article IS NULL THEN 'added' WHEN old.position IS DISTINCT FROM b.position THEN 'updated' END AS what
FROM bylines b
JOIN lotka.authors a ON a.id = b.target
LEFT JOIN lotka.authorships old ON (old.article, coalesce(old.stated, old.author)) = (b.key, a.key) AND NOT {first_load};

ANALYZE places (article, author, what);

-- Where a table now lists that someone too, the byline goes back to what was stated until it is regrouped.
CREATE TEMP TABLE contested AS
SELECT DISTINCT article FROM places JOIN lotka.authorships USING (article, author) WHERE what = 'added' AND NOT {first_load};
ANALYZE contested;
CREATE TEMP TABLE displaced AS
WITH gone AS (
    DELETE FROM lotka.authorships WHERE stated IS NOT NULL AND article IN (TABLE contested)
    RETURNING article, author, position, stated
)
TABLE gone;
INSERT INTO lotka.authorships (article, author, position) SELECT article, stated, position FROM displaced;
INSERT INTO relinked SELECT article, unnest(ARRAY[author, stated]) FROM displaced;

WITH removed AS (
    DELETE FROM lotka.authorships old
    WHERE old.article IN (SELECT key FROM known WHERE {all_authorships} UNION ALL SELECT article FROM places)
      AND NOT EXISTS (SELECT FROM places new WHERE (new.article, new.author) = (old.article, coalesce(old.stated, old.author)))
      AND NOT {first_load}
    RETURNING article, author
),
updated AS (
    UPDATE lotka.authorships old SET position = new.position
    FROM places new WHERE new.what = 'updated' AND (new.article, new.author) = (old.article, coalesce(old.stated, old.author))
),
added AS (
    INSERT INTO lotka.authorships (article, author, position)
    SELECT article, author, position FROM places WHERE what = 'added' ORDER BY article, author
),
outcome AS NOT MATERIALIZED (SELECT * FROM places WHERE what IS NOT NULL),
noted AS (INSERT INTO relinked SELECT * FROM removed UNION ALL SELECT article, author FROM outcome WHERE NOT {first_load})
{tally}
