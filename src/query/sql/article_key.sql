-- Our own id first, then any identifier. One that several articles have gives the lowest id.
coalesce(
    (SELECT key FROM lotka.articles WHERE id = $id),
    (
        SELECT other.key FROM lotka.identifiers i JOIN lotka.articles other ON other.key = i.work
        WHERE i.scheme = $scheme AND i.value = $value ORDER BY other.id LIMIT 1
    ),
    (
        SELECT other.key FROM lotka.identifiers i JOIN lotka.articles other ON other.key = i.work
        WHERE i.scheme = 'doi' AND i.value = ANY ($dois) ORDER BY array_position($dois, i.value), other.id LIMIT 1
    ),
    (SELECT key FROM lotka.articles WHERE id = ANY ($local_ids) ORDER BY id LIMIT 1)
)
