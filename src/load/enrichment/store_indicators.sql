INSERT INTO lotka.journal_indicators AS old (issn, year, snip)
SELECT * FROM unnest($issns, $years, $snips)
ON CONFLICT (issn) DO UPDATE SET year = excluded.year, snip = excluded.snip
WHERE (excluded.year < old.year) IS NOT TRUE
