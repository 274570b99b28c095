WITH asked AS (SELECT author, id, lumping_risk FROM lotka.profiles WHERE id = ANY ($ids))
SELECT data_version,
       ARRAY(SELECT id FROM asked WHERE lumping_risk >= $high_risk) AS lumps,
       ARRAY(
           SELECT id FROM asked WHERE author IN (SELECT unnest(ARRAY[author, other]) FROM lotka.likely_splits)
       ) AS splits
FROM lotka.warehouse
