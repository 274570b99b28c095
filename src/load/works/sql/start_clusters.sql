CREATE TEMP TABLE affected AS
SELECT key AS record FROM lotka.records
WHERE key IN (SELECT record FROM stirred)
UNION SELECT key FROM lotka.records WHERE article IN (SELECT article FROM vacated UNION SELECT key FROM restored);

ANALYZE affected;

CREATE TEMP TABLE matched (record integer, cluster integer, by_title boolean);
