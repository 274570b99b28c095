UPDATE lotka.warehouse SET max_linking_byline = {max_linking_byline}, split_namesakes = {split_namesakes};
ANALYZE lotka.articles (key, id, year, citations, journal, categories, type, listed_authors),
        lotka.authorships (article, author, stated), lotka.authors (key, id, block), lotka.stored_figures (author);

CREATE TEMP TABLE touched AS
SELECT author FROM relinked
UNION SELECT author FROM restated
UNION SELECT author FROM lotka.authorships WHERE article IN (SELECT key FROM rewritten) AND NOT {everyone}
UNION SELECT key FROM lotka.authors a JOIN changed ON changed.id = a.id AND changed.kind = 'author'
UNION SELECT key FROM lotka.authors WHERE {everyone};

ANALYZE touched;

CREATE TEMP TABLE work AS SELECT * FROM ({work}) everyone WHERE {everyone} OR author IN (SELECT author FROM touched);
ANALYZE work (author, article, makes_links);

WITH outdated AS (DELETE FROM lotka.profiles WHERE author IN (SELECT author FROM touched) RETURNING id)
INSERT INTO changed SELECT 'author', id FROM outdated;

INSERT INTO lotka.profiles (
    author, id, name, words, publications, citations, avg_citations, h_index, coauthors, median_coauthors,
    g_index, i10_index, fractional_publications, first_year,
    hm_index, single_citations, first_citations, first_last_citations, ordered_bylines, unordered_bylines, s_index,
    articles, unlinked_articles, top_journals, journal_publications,
    productive_years, productive_publications, productive_citations,
    influential_years, influential_publications, influential_citations, coauthor_keys, coauthor_weights
)
SELECT f.author, a.id, coalesce(nullif(concat_ws(' ', a.first_name, a.middle_name, a.last_name), ''), a.found_name, a.id),
       concat_ws(' ', a.words, a.found_words)::tsvector,
       coalesce(stored.publications, f.publications), coalesce(stored.citations, f.citations),
       coalesce(stored.avg_citations, f.avg_citations), coalesce(stored.h_index, f.h_index),
       coalesce(stored.coauthors, cardinality(f.keys), 0), coalesce(stored.median_coauthors, f.median_coauthors),
       f.g_index, f.i10_index, f.fractional_publications, f.first_year,
       f.hm_index, f.single_citations, f.first_citations, f.first_last_citations, f.ordered_bylines, f.unordered_bylines, f.s_index,
       f.articles, f.unlinked_articles, f.top_journals, f.journal_publications,
       f.productive_years, f.productive_publications, f.productive_citations,
       f.influential_years, f.influential_publications, f.influential_citations,
       coalesce(f.keys, '{}'), coalesce(f.weights, '{}')
FROM (
    ({metrics}) metrics
    FULL JOIN ({highlights}) highlights USING (author)
    FULL JOIN (
        SELECT author, array_agg(coauthor) AS keys, array_agg(weight) AS weights FROM ({ties}) ties GROUP BY author
    ) neighbours USING (author)
) f
JOIN lotka.authors a ON a.key = f.author
LEFT JOIN lotka.stored_figures stored ON stored.author = f.author;

INSERT INTO changed
SELECT 'author', id FROM lotka.profiles WHERE author IN (SELECT author FROM touched) AND NOT {everyone}
UNION ALL
SELECT 'article', id FROM lotka.articles WHERE key IN (SELECT article FROM relinked);
