WITH work AS NOT MATERIALIZED (SELECT p.id, w.* FROM ({work}) w JOIN lotka.profiles p USING (author)),
sought AS (SELECT 'title' AS kind, * FROM unnest($indexed::text[]) WITH ORDINALITY typed (spelling, place)),
choices AS MATERIALIZED ({choices}),
found AS {materialized} (
    SELECT a.key, ({sort_value})::float8 AS sort_value, {sort_id} AS sort_id
    FROM lotka.articles a
    WHERE ($keys IS NULL OR a.key = ANY ($keys)) AND {article_filters}
      AND ($institution IS NULL OR a.key IN (SELECT article FROM lotka.article_details WHERE {is_held}))
      -- As conditions of their own, a commoner word is looked at only where the rarer ones agree.
      AND (cardinality($indexed) < 1 OR a.words @@ (SELECT rarest[1] FROM choices))
      AND (cardinality($indexed) < 2 OR a.words @@ (SELECT coalesce(rarest[2], rarest[1]) FROM choices))
      AND (cardinality($indexed) < 3 OR a.words @@ (SELECT coalesce(rarest[3], rarest[1]) FROM choices))
      AND (cardinality($indexed) < 4 OR a.words @@ (SELECT coalesce(rarest[4], rarest[1]) FROM choices))
      AND (cardinality($indexed) < 5 OR a.words @@ (SELECT coalesce(rarest[5], rarest[1]) FROM choices))
      AND (cardinality($indexed) < 6 OR a.words @@ (SELECT coalesce(rarest[6], rarest[1]) FROM choices))
),
head AS (SELECT coalesce($count, (SELECT count(*) FROM found)) AS count),
items AS (SELECT * FROM found)
