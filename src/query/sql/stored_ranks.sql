-- The one row of `lotka.ranks` in which the rank {most} falls, as a row for each of its values.
SELECT metric, value, above + 1 + coalesce(at_least[n - 1], 0) AS rank, at_least[n] - coalesce(at_least[n - 1], 0) AS authors
FROM (SELECT * FROM lotka.ranks WHERE metric = '{metric}' AND above < {most} ORDER BY above DESC LIMIT 1) run,
     unnest("values") WITH ORDINALITY each (value, n)
