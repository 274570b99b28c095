INSERT INTO lotka.journal_indicators AS old (issn, year, snip)
SELECT unnest($1::text[]), unnest($2::integer[]), unnest($3::float8[])
ON CONFLICT (issn) DO UPDATE SET year = excluded.year, snip = excluded.snip
WHERE (excluded.year < old.year) IS NOT TRUE
