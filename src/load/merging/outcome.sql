SELECT ARRAY(
    SELECT record FROM (SELECT *, min(record) OVER (PARTITION BY cluster, id) AS first FROM clustered WHERE cluster IN (
        SELECT cluster FROM placed WHERE size > 1
    )) c JOIN placed p USING (cluster)
    WHERE c.id <> p.id OR c.record > c.first
) AS joined,
(SELECT count(*) FROM outgoing WHERE heir IS NULL) AS deleted
