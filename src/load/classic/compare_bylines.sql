-- `author` is whom the table lists, and `holder` whom the authorship has been given to. A merged article has no holders.
CREATE TEMP TABLE previous_authorships AS
SELECT article, coalesce(stated, author) AS author, position, author AS holder
FROM lotka.authorships JOIN incoming_articles ON key = article WHERE has_byline AND NOT is_merged AND NOT $is_first
UNION ALL
SELECT key, unnest(authors), unnest(positions), NULL
FROM lotka.classic_originals JOIN incoming_articles USING (key) WHERE has_byline AND NOT $is_first;

ANALYZE previous_authorships;

CREATE TEMP TABLE listed_authorships AS
SELECT b.file, b.line, b.key AS article, a.key AS author, b.position, nullif(old.holder, a.key) AS other_holder,
       CASE WHEN old.article IS NULL THEN 'added' WHEN old.position IS DISTINCT FROM b.position THEN 'updated' END AS what
FROM bylines b
JOIN lotka.authors a ON a.id = b.target
LEFT JOIN previous_authorships old ON (old.article, old.author) = (b.key, a.key) AND NOT $is_first;

ANALYZE listed_authorships (article, author, what);

-- Where a table now lists a holder too, the byline goes back to what was stated until it is regrouped.
UPDATE listed_authorships SET other_holder = NULL, what = coalesce(what, 'taken back')
WHERE other_holder IS NOT NULL AND NOT $is_first AND article IN (
    SELECT new.article FROM listed_authorships new
    JOIN previous_authorships old ON (old.article, old.holder) = (new.article, new.author) WHERE new.what = 'added'
);

WITH outcome AS (SELECT * FROM listed_authorships WHERE what IN ('added', 'updated'))
{tally}
