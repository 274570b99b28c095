-- Rows that are stored in the order of their keys fill the key's index quickly.
INSERT INTO lotka.articles (
    key, id, source, title, words, dois, year, type, journal, categories, stated_authors, listed_authors, byline_ordered,
    {facts}, reported_citations, citations
)
SELECT key, id, source, title, words, dois, year, type, journal, categories, stated_authors, listed_authors, byline_ordered,
       {facts}, reported_citations, coalesce(reported_citations, (SELECT links FROM lotka.link_counts WHERE article = key), 0)
FROM ({rows}) new ORDER BY key;

INSERT INTO lotka.identifiers (work, scheme, value)
SELECT key, 'doi', unnest(dois) FROM ({rows}) new
UNION ALL
SELECT key, unnest(schemes), unnest("values") FROM ({rows}) new WHERE schemes IS NOT NULL;

SELECT ARRAY(SELECT key FROM ({rows}) new);
