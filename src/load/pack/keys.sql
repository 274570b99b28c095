-- Lists in memory are as long as the highest key. Removals leave gaps among the keys, but never so wide.
SELECT FROM (
    SELECT min(key), max(key), count(*) FROM lotka.articles UNION ALL SELECT min(key), max(key), count(*) FROM lotka.authors
) keys
WHERE min < 0 OR max > 100000000 + 100 * count
