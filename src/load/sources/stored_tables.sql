-- One of the classic tables as the warehouse now holds it, with the columns of its staged table.
WITH articles AS NOT MATERIALIZED (
    SELECT key, id, source, title, words, dois, stated_authors, journal, type, reported_citations, year, {facts}, categories
    FROM lotka.articles WHERE NOT EXISTS (SELECT FROM lotka.article_details WHERE article = key)
    UNION ALL
    SELECT key, id, source, title, words, dois, stated_authors, journal, type, reported_citations, year, {facts}, categories
    FROM lotka.classic_originals
),
authors AS (
    SELECT *, num_nonnulls(first_name, middle_name, last_name) AS keyed_parts
    FROM lotka.authors LEFT JOIN lotka.stored_figures ON author = key WHERE NOT resolved
),
journals AS (SELECT * FROM lotka.journals WHERE NOT resolved),
categories AS (SELECT * FROM lotka.categories WHERE NOT resolved),
authorships AS (
    SELECT articles.id AS article, person.id AS target, position
    FROM (
        SELECT article AS key, coalesce(stated, author) AS author, position FROM lotka.authorships s
        WHERE NOT EXISTS (SELECT FROM lotka.article_details d WHERE d.article = s.article)
        UNION ALL SELECT key, unnest(authors), unnest(positions) FROM lotka.classic_originals
    ) listed
    JOIN articles USING (key) JOIN lotka.authors person ON person.key = author
),
classifications AS (SELECT id AS article, unnest(categories) AS target FROM articles)
-- That source's is the first of all files.
SELECT 0 AS file, row_number() OVER () AS line, NULL::text[] AS absent, * FROM {table}
