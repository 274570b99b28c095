-- Whether an article `a` passes the filters of /v1/articles. It needs `work`, with each author's id.
{in_scope}
AND ($subdomains IS NULL OR a.categories && $subdomains)
AND ($min_citations IS NULL OR (-a.citations)::float8 <= -$min_citations)
AND ($begins IS NULL OR ts_match_vq(a.words, (SELECT $begins::tsquery)))
AND ($doi IS NULL OR a.key = ANY (ARRAY(SELECT work FROM lotka.identifiers WHERE scheme = 'doi' AND value = $doi)))
AND ($author IS NULL OR a.key = ANY (ARRAY(SELECT article FROM work WHERE id = $author)))
AND ($coauthor IS NULL OR a.key = ANY (ARRAY(SELECT article FROM work WHERE id = $coauthor AND makes_links)))
AND ($first_author IS NULL OR a.key = ANY (ARRAY(SELECT article FROM work WHERE id = $first_author AND position = 1)))
