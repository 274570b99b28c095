-- The works in one list of a work's nodes. Each step is a look-up by key, whatever the planner expects of an array.
-- A reference with no identifier has no name, and is a link only to an article.
WITH work AS NOT MATERIALIZED (SELECT p.id, w.* FROM ({work}) w JOIN lotka.profiles p USING (author)),
subject AS MATERIALIZED ({linked_subject}),
ends AS MATERIALIZED (
    SELECT node, coalesce((SELECT t.work FROM lotka.attachments t WHERE t.node = listed.node), node) AS key
    FROM (
        SELECT unnest({list}) AS node FROM lotka.nodes
        WHERE key = ANY (ARRAY(TABLE subject UNION ALL SELECT node FROM lotka.attachments t WHERE t.work = (TABLE subject)))
          AND (name IS NOT NULL OR (TABLE subject) >= 0)
    ) listed
),
found AS MATERIALIZED (
    SELECT one.*, NULL AS outside_id, NULL::integer AS outside_year
    FROM (SELECT DISTINCT key FROM ends WHERE key >= 0 AND key <> (TABLE subject)) inside, LATERAL (
        SELECT a.key, ({sort_value})::float8 AS sort_value, {sort_id} AS sort_id FROM lotka.articles a
        WHERE a.key = inside.key AND {article_filters}
          -- A catalogue may have several documents for one DOI, and links reach only the first.
          AND ($institution IS NULL OR EXISTS (
              SELECT FROM lotka.article_details WHERE {is_held} AND article = ANY (a.key || ARRAY(
                  SELECT i.work FROM lotka.identifiers i WHERE i.scheme = 'doi' AND i.value = a.dois[1]
              ))
          ))
        OFFSET 0
    ) one
    UNION ALL
    SELECT NULL, ({outside_value})::float8, name, name, year FROM (
        SELECT min(name) AS name, min(year) AS year
        FROM ends, LATERAL (SELECT name, year FROM lotka.nodes n WHERE n.key = node OFFSET 0) named
        WHERE key < 0 AND key <> (TABLE subject) AND name IS NOT NULL AND $with_outside
        GROUP BY key
    ) outside
    WHERE ($from_year IS NULL OR year >= $from_year) AND ($to_year IS NULL OR year <= $to_year)
),
head AS (
    SELECT (SELECT count(*) FROM found) AS count, (SELECT count(outside_id) FROM found) AS unmatched_count FROM subject
),
items AS (SELECT * FROM found)
