CREATE TEMP TABLE namesakes AS
SELECT block, count(*) AS authors FROM lotka.authors JOIN lotka.profiles ON author = key GROUP BY block HAVING count(*) > 1;
ANALYZE namesakes;
DELETE FROM lotka.namesakes old WHERE NOT EXISTS (SELECT FROM namesakes new WHERE (new.block, new.authors) = (old.block, old.authors));
INSERT INTO lotka.namesakes SELECT * FROM namesakes new WHERE NOT EXISTS (SELECT FROM lotka.namesakes WHERE block = new.block);

WITH shelved AS (
    SELECT kind, id, sum(articles) AS articles, sum(citations) AS citations FROM lotka.shelves WHERE kind <> 'year' GROUP BY kind, id
),
journal_totals AS (
    SELECT j.id, coalesce(s.articles, 0) AS articles, coalesce(s.citations, 0) AS citations
    FROM lotka.journals j LEFT JOIN shelved s ON s.id = j.id AND kind = 'journal'
),
category_totals AS (
    SELECT c.id, coalesce(s.articles, 0) AS articles, coalesce(s.citations, 0) AS citations
    FROM lotka.categories c LEFT JOIN shelved s ON s.id = c.id AND kind = 'category'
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
