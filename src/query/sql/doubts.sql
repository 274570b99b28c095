-- A lump weighs its risk times its author's figure. A split weighs the geometric mean of its two authors' figures.
WITH {population},
items AS (
    SELECT -lumping_risk * coalesce({metric}, 0)::float8 AS sort_value, id AS sort_id, author, NULL::integer AS other
    FROM figures WHERE $lumps AND lump_facts IS NOT NULL
    UNION ALL
    SELECT -sqrt(coalesce(one.value * two.value, 0)), one.id || ' ' || two.id || ' ' || s.other, s.author, s.other
    FROM lotka.likely_splits s,
    LATERAL (SELECT id, greatest({metric}, 0)::float8 AS value FROM figures WHERE author = s.author OFFSET 0) one,
    LATERAL (SELECT id, greatest({metric}, 0)::float8 AS value FROM figures WHERE author = s.other OFFSET 0) two
    WHERE $splits
),
head AS (SELECT count(*) FROM items)
