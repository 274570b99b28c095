-- The job of `lotka world`, for DuckDB. It lacks the rules that no generated work meets: those for bad lines,
-- deletions, groups in bylines, journals with no ISSN, and most types of work.
SET preserve_insertion_order = false;
CREATE MACRO number(url) AS try_cast(substr(split_part(url, '/', -1), 2) AS BIGINT);

CREATE TABLE lines AS
SELECT number(id) AS work, updated_date AS version, publication_year AS year, cited_by_count AS reported,
    coalesce(is_xpac OR is_paratext, false) AS is_left_out,
    CASE WHEN type = 'article' AND type_crossref = 'proceedings-article' THEN 'conference-paper' ELSE type END AS genre,
    primary_location.source.issn_l AS journal, primary_location.source.display_name AS title,
    'openalex.' || split_part(primary_topic.subfield.id, '/', -1) AS field,
    primary_topic.subfield.display_name AS field_name,
    [{'author': number(a.author.id), 'name': a.author.display_name, 'orcid': a.author.orcid} FOR a IN authorships]
        AS byline
FROM read_json(getvariable('parts'), format = 'newline_delimited', hive_partitioning = true,
    maximum_object_size = 33554432, columns = {
        id: 'VARCHAR', publication_year: 'INTEGER', type: 'VARCHAR', type_crossref: 'VARCHAR',
        cited_by_count: 'INTEGER', is_xpac: 'BOOLEAN', is_paratext: 'BOOLEAN',
        primary_location: 'STRUCT(source STRUCT(display_name VARCHAR, issn_l VARCHAR))',
        primary_topic: 'STRUCT(subfield STRUCT(id VARCHAR, display_name VARCHAR))',
        authorships: 'STRUCT(author STRUCT(id VARCHAR, display_name VARCHAR, orcid VARCHAR))[]'
    });

CREATE TABLE works AS
SELECT work, year, genre, journal, field, reported, coalesce(reported, 0) AS citations,
    list_distinct([person.author FOR person IN byline]) AS authors
FROM lines
QUALIFY row_number() OVER (PARTITION BY work ORDER BY version DESC) = 1 AND NOT is_left_out;

COPY (
    SELECT by_year, field, year, genre,
        list(citations ORDER BY citations) AS citations, list(works ORDER BY citations) AS weights
    FROM (
        SELECT grouping(field) AS by_year, field, year, genre, citations, count(*) AS works
        FROM works
        WHERE reported IS NOT NULL AND year IS NOT NULL
            AND genre IN ('article', 'review', 'conference-paper', 'preprint', 'book', 'book-chapter')
        GROUP BY GROUPING SETS ((field, year, genre, citations), (year, genre, citations))
    )
    GROUP BY by_year, field, year, genre
) TO (getvariable('out') || '/cells.json.gz') (FORMAT json, COMPRESSION gzip);

CREATE VIEW credits AS SELECT unnest(authors) AS author, work, year, journal, field, citations FROM works;

CREATE TABLE authors AS
WITH ranked AS (
    SELECT author, citations, row_number() OVER best AS rank, sum(citations) OVER best AS total
    FROM credits
    WINDOW best AS (PARTITION BY author ORDER BY citations DESC ROWS UNBOUNDED PRECEDING)
), figures AS (
    SELECT author, count(*) AS publications, sum(citations)::BIGINT AS citations,
        count(*) FILTER (citations >= rank) AS h_index, count(*) FILTER (total >= rank * rank) AS g_index,
        count(*) FILTER (citations >= 10) AS i10_index
    FROM ranked GROUP BY author
), fields AS (
    SELECT author, min({'works': -works, 'total': -total, 'field': field}).field AS field
    FROM (SELECT author, field, count(*) AS works, sum(citations) AS total FROM credits WHERE field NOTNULL GROUP BY ALL)
    GROUP BY author
)
FROM figures LEFT JOIN fields USING (author);

CREATE TABLE counts AS
SELECT grouping(field) = 1 AS is_overall, field, metric, value, count(*) AS authors
FROM (UNPIVOT authors ON publications, citations, h_index INTO NAME metric VALUE value)
GROUP BY GROUPING SETS ((field, metric, value), (metric, value));

COPY (
    SELECT field, name, metric, list(value ORDER BY value) AS "values", list(authors ORDER BY value) AS authors
    FROM counts LEFT JOIN (SELECT field, mode(field_name) AS name FROM lines GROUP BY field) USING (field)
    WHERE is_overall OR field NOTNULL
    GROUP BY field, name, metric
) TO (getvariable('out') || '/distributions.json.gz') (FORMAT json, COMPRESSION gzip);

-- A tie at the edge is never split.
CREATE TABLE top AS
WITH edges AS (
    SELECT metric, max(value) AS edge
    FROM (
        SELECT metric, value, sum(authors) OVER (PARTITION BY metric ORDER BY value DESC) AS so_far
        FROM counts WHERE is_overall
    )
    WHERE so_far * 100 >= (SELECT count(*) FROM authors) * getvariable('percent')::DECIMAL(12, 8)
    GROUP BY metric
)
FROM authors
WHERE publications >= (SELECT edge FROM edges WHERE metric = 'publications')
    OR citations >= (SELECT edge FROM edges WHERE metric = 'citations')
    OR h_index >= (SELECT edge FROM edges WHERE metric = 'h_index');

CREATE TABLE top_credits AS FROM credits SEMI JOIN top USING (author);
CREATE TABLE kept AS SELECT DISTINCT work FROM top_credits;
CREATE TABLE kept_lines AS SELECT journal, title, byline FROM lines SEMI JOIN kept USING (work);
CREATE TABLE people AS FROM (SELECT unnest(byline, recursive := true) FROM kept_lines) SEMI JOIN top USING (author);

CREATE MACRO commonest(source, id, text) AS TABLE
SELECT key, min({'uses': -uses, 'said': said}).said AS said
FROM (SELECT id AS key, text AS said, count(*) AS uses FROM query_table(source) WHERE text NOTNULL GROUP BY ALL)
GROUP BY key;

CREATE TABLE years AS
SELECT author, year AS item, count(*) AS publications, sum(citations)::BIGINT AS citations
FROM top_credits WHERE year NOTNULL GROUP BY ALL;

CREATE TABLE journals AS
SELECT author, [journal, coalesce(said, journal)] AS item, count(*) AS publications, sum(citations)::BIGINT AS citations
FROM top_credits LEFT JOIN commonest(kept_lines, journal, title) ON key = journal
WHERE journal NOTNULL GROUP BY ALL;

CREATE MACRO best(outputs, criterion, tie_break) AS TABLE
SELECT author, {
    'tied': list(item ORDER BY tie_break DESC, item),
    'publications': first(publications ORDER BY tie_break DESC, item),
    'citations': first(citations ORDER BY tie_break DESC, item)
} AS best
FROM (FROM query_table(outputs) QUALIFY criterion = max(criterion) OVER (PARTITION BY author))
GROUP BY author;

COPY (
    SELECT 'openalex:A' || author AS source_id, top.* EXCLUDE (author), names.said AS name, orcids.said AS orcid,
        first_year, journal.best AS top_journals, productive.best AS productive_years,
        influential.best AS influential_years
    FROM top
    LEFT JOIN (SELECT author, min(item) AS first_year FROM years GROUP BY author) USING (author)
    LEFT JOIN best(journals, publications, citations) AS journal USING (author)
    LEFT JOIN best(years, publications, citations) AS productive USING (author)
    LEFT JOIN best(years, citations / publications, publications) AS influential USING (author)
    LEFT JOIN commonest(people, author, name) AS names ON names.key = author
    LEFT JOIN commonest(people, author, orcid) AS orcids ON orcids.key = author
) TO (getvariable('out') || '/authors.json.gz') (FORMAT json, COMPRESSION gzip);

-- The lines are read as text and not parsed again, as in the job. They must not be the side of the join that is held.
SET disabled_optimizers = 'join_order,build_side_probe_side';
COPY (
    SELECT line
    FROM read_csv(getvariable('parts'), columns = {line: 'VARCHAR'}, auto_detect = false, header = false,
        delim = E'\t', quote = '', escape = '', hive_partitioning = false,
        max_line_size = 33554432, buffer_size = 67108864)
    SEMI JOIN kept ON work = number(split_part(line[:80], '"', 4))
) TO (getvariable('out') || '/works')
    (FORMAT csv, HEADER false, DELIMITER E'\t', QUOTE '', ESCAPE '', COMPRESSION gzip, PER_THREAD_OUTPUT);
