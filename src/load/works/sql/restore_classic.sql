-- The articles that classic rows are about. One that only other sources knew becomes classic as it stands.
CREATE TEMP TABLE restored AS
SELECT a.key FROM lotka.articles a
WHERE a.key IN (SELECT article FROM lotka.article_details)
  AND a.id IN (SELECT id FROM staged_articles UNION SELECT article FROM staged_authorships UNION SELECT article FROM staged_classifications);

ANALYZE restored;

-- Their merged state: to keep authors' ids by, or to put back if nothing turns out to have changed.
CREATE TEMP TABLE merged_articles AS SELECT * FROM lotka.articles WHERE key IN (SELECT key FROM restored);
INSERT INTO former_places
SELECT * FROM lotka.authorships
WHERE article IN (SELECT key FROM restored UNION SELECT key FROM lotka.classic_originals WHERE {replace} OR {mirror});

UPDATE lotka.articles SET source = 'classic' WHERE key IN (SELECT key FROM restored) AND source NOT IN {classic_sources};

UPDATE lotka.articles a SET (
    year, citations, reported_citations, stated_authors, listed_authors, byline_ordered, type, journal, categories,
    dois, title, words
) = (
    SELECT year, coalesce(reported_citations, (SELECT links FROM lotka.link_counts WHERE article = o.key), 0),
           reported_citations, stated_authors, listed_authors, byline_ordered, type, journal, categories, dois, title, words
    FROM lotka.classic_originals o WHERE o.key = a.key
)
WHERE a.key IN (SELECT key FROM restored JOIN lotka.classic_originals USING (key));

DELETE FROM lotka.authorships WHERE article IN (SELECT key FROM restored JOIN lotka.classic_originals USING (key));
INSERT INTO lotka.authorships (article, author, position)
SELECT key, unnest(authors), unnest(positions) FROM restored JOIN lotka.classic_originals USING (key);
