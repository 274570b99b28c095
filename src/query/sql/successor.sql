WITH RECURSIVE trail AS (
    -- Two that were merged may have been parted again.
    SELECT target FROM lotka.redirects WHERE kind = $kind AND id = $id AND NOT EXISTS (SELECT FROM {served} WHERE id = $id)
    UNION
    SELECT next.target FROM trail JOIN lotka.redirects next ON next.kind = $kind AND next.id = trail.target
)
SELECT data_version, (
    SELECT target FROM trail WHERE EXISTS (SELECT FROM {served} WHERE id = target) LIMIT 1
) AS successor
FROM lotka.warehouse
