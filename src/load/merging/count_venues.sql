ANALYZE fused_articles (key, venue);

WITH lost AS (SELECT venue, journal FROM lotka.venues WHERE first_article IS NULL AND articles > 0)
UPDATE lotka.venues v SET first_article = found.min
FROM (
    SELECT venue, min(key) FROM lotka.articles JOIN lotka.article_details ON article = key
    WHERE journal = ANY (ARRAY(SELECT DISTINCT journal FROM lost)) AND EXISTS (TABLE lost) GROUP BY venue
) found
WHERE found.venue = v.venue AND first_article IS NULL;

WITH new AS (SELECT venue, count(*), min(key) FROM fused_articles WHERE venue IS NOT NULL GROUP BY venue),
known AS (
    UPDATE lotka.venues v
    SET articles = articles + count, first_article = least(min, first_article)
    FROM new WHERE new.venue = v.venue RETURNING v.venue
)
INSERT INTO lotka.venues (venue, articles, first_article) SELECT * FROM new WHERE NOT EXISTS (SELECT FROM known WHERE venue = new.venue);

DELETE FROM lotka.venues WHERE articles = 0;

CREATE TEMP TABLE venue_journals (venue text COLLATE "C", journal text COLLATE "C");
CREATE TEMP TABLE found_journals (id text COLLATE "C", title text, other_issns text[] COLLATE "C");

SELECT venue, articles FROM lotka.venues ORDER BY first_article, venue;
