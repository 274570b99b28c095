-- The addresses that names gain, or with a negative number lose.
CREATE TEMP TABLE name_changes AS
SELECT key, addresses, is_stated, id, spelling, name_key, country, unified, unified_key FROM lotka.organization_names LIMIT 0;
CREATE TEMP TABLE renamed (key bigint, former bigint[], names bigint[]);
ANALYZE new_addresses (key);

WITH gone AS (
    DELETE FROM lotka.addresses WHERE key IN (
        SELECT address FROM unnest($removed) address
        WHERE $is_bulk OR NOT EXISTS (SELECT FROM lotka.article_details WHERE addresses @> ARRAY[address] OFFSET 0)
        EXCEPT SELECT unnest(addresses) FROM lotka.article_details WHERE $is_bulk
    )
    RETURNING names
)
INSERT INTO name_changes (key, addresses) SELECT unnest(names), -1 FROM gone;

-- New ones have no `names`. They are stored in the order of their keys, which fills the key's index quickly.
CREATE TEMP TABLE to_match AS
(
    SELECT DISTINCT ON (key) *, NULL::bigint[] AS names FROM new_addresses new
    WHERE NOT EXISTS (SELECT FROM lotka.addresses WHERE key = new.key) ORDER BY key
)
UNION ALL
SELECT * FROM lotka.addresses WHERE $all OR cardinality($texts) > 0 AND text = ANY ($texts);

DROP TABLE new_addresses;
SELECT count(*) FROM to_match
