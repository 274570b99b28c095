-- A table's figures are not those of an author who has gained or lost some of its articles.
WITH incoming AS (
    SELECT a.key AS author, s.publications, s.citations,
           coalesce(s.avg_citations, s.citations::float8 / nullif(s.publications, 0)) AS avg_citations,
           s.h_index, s.coauthors, s.median_coauthors
    FROM staged_authors s JOIN lotka.authors a USING (id)
    WHERE $keep_figures
      AND num_nonnulls(s.publications, s.citations, s.avg_citations, s.h_index, s.coauthors, s.median_coauthors) > 0
      AND NOT EXISTS (SELECT FROM lotka.authorships, unnest(ARRAY[author, stated]) party WHERE stated IS NOT NULL AND party = a.key)
),
dropped AS (
    DELETE FROM lotka.stored_figures old
    WHERE ($all_authors OR NOT $keep_figures) AND NOT EXISTS (SELECT FROM incoming WHERE author = old.author)
    RETURNING author
),
written AS (
    INSERT INTO lotka.stored_figures AS old
    TABLE incoming EXCEPT SELECT * FROM lotka.stored_figures WHERE author IN (SELECT author FROM incoming)
    ON CONFLICT (author) DO UPDATE SET
        publications = excluded.publications, citations = excluded.citations, avg_citations = excluded.avg_citations,
        h_index = excluded.h_index, coauthors = excluded.coauthors, median_coauthors = excluded.median_coauthors
    RETURNING author
)
SELECT ARRAY(TABLE dropped UNION ALL TABLE written)
