WITH relisted AS (
    SELECT article AS key, array_agg(author ORDER BY author) AS authors, array_agg(position ORDER BY author) AS positions
    FROM listed_authorships WHERE article IN (SELECT key FROM incoming_articles WHERE is_merged) GROUP BY article
),
new AS (
    SELECT i.*, CASE WHEN has_byline THEN coalesce(r.authors, '{}') ELSE o.authors END AS authors,
           CASE WHEN has_byline THEN coalesce(r.positions, '{}') ELSE o.positions END AS positions
    FROM incoming_articles i JOIN lotka.classic_originals o USING (key) LEFT JOIN relisted r USING (key) WHERE is_merged
),
altered AS (
    UPDATE lotka.classic_originals old SET ({columns}, authors, positions) = ROW({new}, new.authors, new.positions) FROM new
    WHERE new.key = old.key AND ROW({old}, old.authors, old.positions) IS DISTINCT FROM ROW({new}, new.authors, new.positions)
    RETURNING old.key
),
-- A byline that other sources gave is the classic article's own from now on.
taken AS (UPDATE lotka.authors SET resolved = false WHERE resolved AND key IN (SELECT unnest(authors) FROM new))
SELECT ARRAY(TABLE altered)
