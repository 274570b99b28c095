-- Most articles have one record, and those need no grouping, which would sort them whole.
-- `bodies` has those of `records`, and then Crossref's facts.
WITH members AS NOT MATERIALIZED (
    SELECT p.article, p.id, p.size, record, b.body, f.body AS facts
    FROM placed p JOIN clustered c USING (cluster) JOIN lotka.record_bodies b USING (record)
    LEFT JOIN lotka.crossref_facts f ON f.doi = c.doi
)
SELECT article, id, ARRAY[record] AS records, ARRAY[body, facts] AS bodies FROM members WHERE size = 1
UNION ALL
SELECT article, id, array_agg(record), array_agg(body) || array_agg(facts) FROM members WHERE size > 1 GROUP BY article, id
