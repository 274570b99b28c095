UPDATE lotka.journals j SET found_snip = latest.snip
FROM (
    SELECT DISTINCT ON (id) id, i.snip
    FROM (SELECT id, unnest(id || other_issns) AS issn FROM lotka.journals WHERE $journals IS NULL OR id = ANY ($journals)) j
    LEFT JOIN lotka.journal_indicators i USING (issn)
    ORDER BY id, i.snip IS NULL, i.year DESC NULLS LAST, issn
) latest
WHERE latest.id = j.id AND j.found_snip IS DISTINCT FROM latest.snip AND EXISTS (SELECT FROM lotka.journal_indicators)
RETURNING j.id
