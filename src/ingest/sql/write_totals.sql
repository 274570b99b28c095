UPDATE lotka.warehouse SET c_score_peaks = (WITH scored AS (TABLE lotka.profiles) {peaks});

DELETE FROM lotka.ranks;
WITH peaks AS MATERIALIZED (SELECT c_score_peaks AS peak FROM lotka.warehouse),
figures AS (SELECT *, {c_score} AS c_score FROM lotka.profiles),
counted AS ({value_counts})
INSERT INTO lotka.ranks (metric, value, rank, authors) {ranks};

DELETE FROM lotka.careers;
INSERT INTO lotka.careers (h_index, first_year, authors)
SELECT h_index, first_year, count(*) FROM lotka.profiles WHERE first_year IS NOT NULL GROUP BY h_index, first_year;

DELETE FROM lotka.namesakes;
INSERT INTO lotka.namesakes
SELECT block, count(*) FROM lotka.authors JOIN lotka.profiles ON author = key GROUP BY block HAVING count(*) > 1;

WITH journal_totals AS (
    SELECT id, coalesce(t.articles, 0) AS articles, coalesce(t.citations, 0) AS citations
    FROM lotka.journals
    LEFT JOIN (
        SELECT journal AS id, count(*) AS articles, sum(citations) AS citations FROM lotka.articles GROUP BY journal
    ) t USING (id)
),
category_totals AS (
    SELECT id, coalesce(t.articles, 0) AS articles, coalesce(t.citations, 0) AS citations
    FROM lotka.categories
    LEFT JOIN (
        SELECT id, count(*) AS articles, sum(citations) AS citations
        FROM (SELECT unnest(categories) AS id, citations FROM lotka.articles) filed GROUP BY id
    ) t USING (id)
),
journals AS (
    UPDATE lotka.journals old SET articles = new.articles, citations = new.citations FROM journal_totals new
    WHERE new.id = old.id AND (new.articles, new.citations) <> (old.articles, old.citations)
    RETURNING old.id
),
categories AS (
    UPDATE lotka.categories old SET articles = new.articles, citations = new.citations FROM category_totals new
    WHERE new.id = old.id AND (new.articles, new.citations) <> (old.articles, old.citations)
    RETURNING old.id
)
INSERT INTO changed SELECT 'journal', id FROM journals UNION ALL SELECT 'category', id FROM categories;

DELETE FROM lotka.categories WHERE resolved AND articles = 0;

UPDATE lotka.warehouse SET
    (
        articles, citations, articles_without_year, first_year, last_year, years, yearly_articles, yearly_citations,
        annual_growth_percent, authors, authorships, journals, articles_without_journal, categories,
        single_authored_articles, single_authors, articles_without_country, international_articles
    ) = (WITH {whole_collection} SELECT * FROM ({totals_of_chosen}) totals),
    synthetic = EXISTS (SELECT FROM lotka.articles WHERE source IN ('synthetic', 'demo')),
    author_stats = CASE WHEN {keep_figures} THEN 'stored' ELSE 'computed' END;
