WITH outcome AS (
    SELECT NULL::integer AS file, NULL::bigint AS line,
           CASE WHEN p.id IS NULL THEN 'idle' ELSE 'recomputed' END AS what
    FROM staged_authors s LEFT JOIN lotka.profiles p USING (id)
    WHERE (p.id IS NULL AND NOT EXISTS (SELECT FROM lotka.redirects WHERE kind = 'author' AND id = s.id))
       OR (s.publications <> p.articles AND NOT $keep_figures)
    UNION ALL
    SELECT NULL, NULL, 'unstated' FROM lotka.profiles p
    WHERE $keep_figures AND NOT EXISTS (SELECT FROM lotka.stored_figures stored WHERE stored.author = p.author)
)
{tally}
