SELECT json_build_object('id', n.id, 'ties', coalesce(owned.ties, '[]')) AS row, owned.count::integer AS size
FROM lotka.profiles n
CROSS JOIN LATERAL (
    SELECT json_agg(json_build_array(other.id, tie.weight)) AS ties, count(*)
    FROM unnest(n.coauthor_keys, n.coauthor_weights) tie (author, weight)
    JOIN lotka.profiles other USING (author)
    WHERE other.id > n.id
) owned
WHERE {wanted}
