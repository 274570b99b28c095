SELECT sort_value, sort_id, p.lumping_risk, CASE WHEN page.other IS NULL THEN p.lump_facts END AS lump_facts,
       {split_preview} AS split, pair.*, (
    SELECT jsonb_agg(jsonb_build_object(
        'id', id, 'name', name, 'publications', publications, 'citations', citations, 'rank', {rank}
    ) ORDER BY author <> page.author)
    FROM figures p WHERE author = ANY (ARRAY[page.author, page.other])
) AS authors
FROM page CROSS JOIN LATERAL (SELECT * FROM lotka.profiles WHERE author = page.author OFFSET 0) p
LEFT JOIN LATERAL (
    SELECT names.family, coalesce((SELECT initials FROM lotka.family_names WHERE family = names.family), 1) AS initials, jsonb_build_object(
        'coauthors', ARRAY(
            SELECT (SELECT name FROM lotka.profiles WHERE author = key) COLLATE "C"
            FROM (SELECT unnest(p.coauthor_keys) INTERSECT SELECT unnest(q.coauthor_keys)) shared (key) ORDER BY 1
        ),
        'organizations', ARRAY(
            SELECT (SELECT name FROM lotka.organizations WHERE id = own) FROM unnest(p.organizations) own WHERE own = ANY (q.organizations)
        ),
        'journals', ARRAY(
            SELECT (SELECT coalesce(title, id) FROM lotka.journals WHERE id = own) FROM unnest(p.top_journals) own WHERE own = ANY (q.top_journals)
        ),
        'orcids', ARRAY[a.orcid, b.orcid],
        'source_ids', (
            SELECT ARRAY[one, two]
            FROM (SELECT DISTINCT unnest(source_ids) FROM lotka.authorships WHERE author = a.key) ours (one)
            JOIN (SELECT DISTINCT unnest(source_ids) FROM lotka.authorships WHERE author = b.key) theirs (two)
              ON split_part(one, ':', 1) = split_part(two, ':', 1) AND one <> two
            ORDER BY one, two LIMIT 1
        ),
        'are_classic_ids', NOT (a.resolved OR b.resolved)
    ) AS split_facts
    FROM lotka.profiles q, lotka.authors a, lotka.authors b, rtrim(left(p.name_block, -1)) names (family)
    WHERE q.author = page.other AND a.key = page.author AND b.key = page.other
    OFFSET 0
) pair ON true
