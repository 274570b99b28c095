-- The records and articles that Crossref has newly told us about.
WITH marked AS (UPDATE lotka.crossref_facts SET applied = true WHERE NOT applied RETURNING doi, body),
known AS (SELECT doi FROM marked WHERE body IS NOT NULL)
SELECT ARRAY(SELECT key FROM lotka.records WHERE doi IN (TABLE known) AND EXISTS (TABLE known)) AS records,
       ARRAY(SELECT work FROM lotka.identifiers WHERE scheme = 'doi' AND value IN (TABLE known) AND EXISTS (TABLE known)) AS articles
