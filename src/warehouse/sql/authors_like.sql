SELECT data_version, (
    SELECT coalesce(json_agg(closest), '[]') FROM (
        SELECT id, name FROM lotka.profiles
        WHERE words @@ (SELECT $close::tsquery)
        ORDER BY words @@ (SELECT $exact::tsquery) DESC, publications DESC, id
        LIMIT 5
    ) closest
) AS authors
FROM lotka.warehouse
