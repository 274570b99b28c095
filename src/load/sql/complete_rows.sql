-- Whatever is only referred to gets a row of its own, with every column absent.
INSERT INTO staged_authors (id, absent)
SELECT DISTINCT target, '{last_name, first_name, middle_name, words, block, gender}'::text[]
FROM bylines WHERE NOT EXISTS (SELECT FROM staged_authors s WHERE s.id = bylines.target);

INSERT INTO staged_journals (id, absent)
SELECT journal, '{stated_title, stated_snip}' FROM (SELECT DISTINCT journal FROM staged_articles WHERE journal IS NOT NULL) named
WHERE NOT EXISTS (SELECT FROM staged_journals s WHERE s.id = named.journal);

-- In arXiv's scheme the id holds both domains: cs.DS.
INSERT INTO staged_categories (id, absent, superdomain, subdomain)
SELECT target, '{superdomain, subdomain}', split_part(target, '.', 1), substring(target FROM '\.(.+)')
FROM (SELECT DISTINCT target FROM classifications) named
WHERE NOT EXISTS (SELECT FROM staged_categories s WHERE s.id = named.target);

CREATE TEMP TABLE incoming_articles AS
SELECT s.file, s.line, known.id, known.key, s.source, s.title COLLATE "default", s.dois, s.stated_authors, s.journal, s.type,
       s.words::tsvector, s.reported_citations, coalesce(s.reported_citations, linked.links, 0) AS citations, s.year,
       coalesce(b.listed, 0) AS listed_authors, coalesce(b.ordered, false) AS byline_ordered,
       coalesce(c.categories, '{}') AS categories,
       CASE WHEN s.id IS NULL THEN '{source, title, words, dois, stated_authors, journal, type, reported_citations, year}'
            ELSE s.absent END
           || CASE WHEN s.id IS NULL OR 'reported_citations' = ANY (s.absent) THEN '{citations}'::text[] END
           || CASE WHEN b.key IS NULL THEN '{listed_authors, byline_ordered}'::text[] END
           || CASE WHEN c.key IS NULL THEN '{categories}'::text[] END AS absent
FROM known
LEFT JOIN staged_articles s USING (id)
LEFT JOIN lotka.link_counts linked ON linked.article = known.key
LEFT JOIN (
    SELECT key, count(*)::integer AS listed, count(DISTINCT position) = count(*) AS ordered FROM bylines GROUP BY key
) b USING (key)
LEFT JOIN (SELECT key, array_agg(target ORDER BY target) AS categories FROM classifications GROUP BY key) c USING (key);

ANALYZE incoming_articles (id, key), staged_authors (id), staged_journals (id), staged_categories (id);

WITH outcome AS (
    SELECT file, line, 'added' AS what FROM classifications c LEFT JOIN lotka.articles a ON a.key = c.key AND NOT {first_load}
    WHERE (c.target = ANY (a.categories)) IS NOT TRUE
)
{tally}
