WITH work AS NOT MATERIALIZED (SELECT p.id, w.* FROM ({work}) w JOIN lotka.profiles p USING (author)),
found AS {materialized} (
    SELECT a.key, ({sort_value})::float8 AS sort_value, {sort_id} AS sort_id
    FROM lotka.articles a
    WHERE {in_scope}
      AND ($subdomains IS NULL OR a.categories && $subdomains)
      AND ($min_citations IS NULL OR (-a.citations)::float8 <= -$min_citations)
      AND ($type IS NULL OR a.type = $type)
      AND ($begins IS NULL
           OR a.words @@ (SELECT $indexed::tsquery) AND ts_match_vq(a.words, (SELECT $begins::tsquery)))
      AND ($author IS NULL OR a.key = ANY (ARRAY(SELECT article FROM work WHERE id = $author)))
      AND ($coauthor IS NULL OR a.key = ANY (ARRAY(SELECT article FROM work WHERE id = $coauthor AND makes_links)))
      AND ($first_author IS NULL OR a.key = ANY (ARRAY(SELECT article FROM work WHERE id = $first_author AND position = 1)))
),
head AS (SELECT count(*) AS count FROM found),
items AS (SELECT * FROM found)
