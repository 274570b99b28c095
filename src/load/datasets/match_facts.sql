-- The articles of which something new is known.
CREATE TEMP TABLE enriched (article integer);

CREATE TEMP TABLE sought AS
SELECT given, names[place] AS name, place
FROM (SELECT given, names, generate_subscripts(names, 1) AS place FROM (SELECT DISTINCT given, names FROM staged_facts) ids) tries;
ANALYZE sought, staged_facts (given);

CREATE TEMP TABLE found AS SELECT DISTINCT ON (given) given, article, place = 1 AS by_own_id
FROM ({articles_sought}) found ORDER BY given, place, id;
DROP TABLE sought;
ANALYZE found;

-- Facts are kept under a DOI where that is the article's alone, since it is the name most likely to last.
-- Those given for a classic id stay with that id, since its table may correct the DOI.
CREATE TEMP VIEW subjects AS
SELECT key AS article, CASE
    WHEN (SELECT count(*) FROM lotka.identifiers WHERE scheme = 'doi' AND value = dois[1]) = 1 THEN 'doi:' || dois[1]
    ELSE 'local:' || id
END AS subject, CASE WHEN source IN {classic_sources} THEN 'local:' || id END AS classic_subject
FROM lotka.articles;

CREATE TEMP TABLE facts AS
SELECT s.*, article, subject
FROM staged_facts s JOIN (
    SELECT given, article, coalesce(CASE WHEN by_own_id THEN classic_subject END, subject) AS subject
    FROM found JOIN subjects USING (article) OFFSET 0
) f USING (given);

CREATE TEMP TABLE unmatched AS
SELECT given, min(serial) AS first FROM staged_facts s WHERE NOT EXISTS (SELECT FROM found WHERE given = s.given) GROUP BY given;

ANALYZE facts (article, subject), unmatched;

WITH outcome AS (SELECT file, line, 'unmatched' AS what FROM staged_facts JOIN unmatched USING (given))
{tally}
