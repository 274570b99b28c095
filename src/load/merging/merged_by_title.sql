-- A `TitleMerge` for each pair in an article that this load wrote a record of.
SELECT json_build_object('article', p.id, 'records', ARRAY(
    SELECT json_build_object(
        'id', r.id, 'source', coalesce(work ->> 'source', 'library'), 'title', work ->> 'title', 'year', r.year,
        'journal', work -> 'venue' ->> 'title'
    )
    -- Not a join: a bulk load forbids nested loops, and would then read every body for each pair.
    FROM lotka.records r, LATERAL (SELECT (SELECT body::json FROM lotka.record_bodies WHERE record = r.key) AS work) parsed
    WHERE r.key = ANY (ARRAY[one, other]) ORDER BY r.key
))::text
FROM unnest($ones::integer[], $others::integer[]) pairs (one, other) JOIN clustered ON record = one JOIN placed p USING (cluster)
WHERE cluster IN (SELECT cluster FROM clustered JOIN unnest($written::integer[]) record USING (record))
ORDER BY p.id, one, other
