-- What statistics are made from, where no scope limits them. The counts are those that a load has already made.
chosen AS NOT MATERIALIZED (SELECT * FROM lotka.articles),
author_counts AS (SELECT articles FROM lotka.profiles),
journal_counts AS (SELECT id, articles FROM lotka.journals WHERE articles > 0),
category_counts AS (SELECT articles FROM lotka.categories WHERE articles > 0)
