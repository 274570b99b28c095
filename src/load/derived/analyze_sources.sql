ANALYZE lotka.articles (key, id, year, citations, journal, categories, type, listed_authors),
        lotka.authorships (article, author, stated), lotka.authors (key, id, block), lotka.stored_figures (author);
