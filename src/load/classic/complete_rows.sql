-- Whatever is only referred to gets a row of its own, with every column absent.
INSERT INTO staged_authors (id, absent)
SELECT DISTINCT target, '{last_name, first_name, middle_name, words, block, gender}'::text[]
FROM bylines WHERE NOT EXISTS (SELECT FROM staged_authors s WHERE s.id = bylines.target);

INSERT INTO staged_journals (id, absent)
SELECT journal, '{stated_title, stated_snip}' FROM (SELECT DISTINCT journal FROM staged_articles WHERE journal IS NOT NULL) named
WHERE NOT EXISTS (SELECT FROM staged_journals s WHERE s.id = named.journal);

-- In arXiv's scheme the id holds both domains: cs.DS.
INSERT INTO staged_categories (id, absent, superdomain, subdomain)
SELECT target, '{superdomain, subdomain, stated_name}', split_part(target, '.', 1), substring(target FROM '\.(.+)')
FROM (SELECT DISTINCT target FROM classifications) named
WHERE NOT EXISTS (SELECT FROM staged_categories s WHERE s.id = named.target);

-- What the classic tables said before.
CREATE TEMP TABLE previous_articles AS
SELECT key, true AS is_merged, {columns} FROM lotka.classic_originals JOIN known USING (key) WHERE NOT $is_first
UNION ALL
SELECT key, false, {columns} FROM lotka.articles a JOIN known USING (key)
WHERE NOT $is_first AND NOT EXISTS (SELECT FROM lotka.classic_originals WHERE key = a.key);

ANALYZE previous_articles (key);

CREATE TEMP TABLE incoming_articles AS
WITH given AS (
    SELECT s.file, s.line, known.id, known.key, s.source, s.title COLLATE "default", s.words::tsvector, s.dois,
           s.stated_authors, s.journal, s.type, s.reported_citations, s.year, {facts},
           coalesce(b.listed, 0) AS listed_authors, coalesce(b.ordered, false) AS byline_ordered,
           coalesce(c.categories, '{}') AS categories, b.key IS NOT NULL OR $all_authorships AS has_byline,
           CASE WHEN s.id IS NULL AND $forgets_copies THEN ARRAY['source'] WHEN s.id IS NULL THEN $described
                WHEN NOT $all_articles THEN s.absent END
               || CASE WHEN b.key IS NULL AND NOT $all_authorships THEN ARRAY['listed_authors', 'byline_ordered'] END
               || CASE WHEN c.key IS NULL AND NOT $all_classifications THEN ARRAY['categories'] END AS absent
    FROM known
    LEFT JOIN staged_articles s USING (id)
    LEFT JOIN (
        SELECT key, count(*)::integer AS listed, count(DISTINCT position) = count(*) AS ordered FROM bylines GROUP BY key
    ) b USING (key)
    LEFT JOIN (SELECT key, array_agg(target ORDER BY target) AS categories FROM classifications GROUP BY key) c USING (key)
)
SELECT new.*, old.is_merged IS TRUE AS is_merged,
       CASE WHEN old.key IS NULL THEN 'added' WHEN ROW({old}) IS DISTINCT FROM ROW({new}) THEN 'updated' END AS what
FROM (
    SELECT file, line, id, new.key, has_byline, {kept}
    FROM given new LEFT JOIN previous_articles old ON old.key = new.key AND NOT $is_first
) new
LEFT JOIN previous_articles old ON old.key = new.key AND NOT $is_first;

ANALYZE incoming_articles (key, has_byline, is_merged, what), staged_authors (id), staged_journals (id), staged_categories (id);

WITH outcome AS (
    SELECT file, line, what FROM incoming_articles WHERE what IS NOT NULL
    UNION ALL
    SELECT file, line, 'added' FROM classifications c LEFT JOIN previous_articles old ON old.key = c.key AND NOT $is_first
    WHERE (c.target = ANY (old.categories)) IS NOT TRUE
)
{tally}
