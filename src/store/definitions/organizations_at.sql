-- The `id` of each organisation at `owner.addresses`, with the `place` of the first address that names it.
SELECT (SELECT organization FROM lotka.organization_names WHERE key = name) AS id, min(place) AS place
FROM unnest(owner.addresses) WITH ORDINALITY given (address, place),
     unnest((SELECT names FROM lotka.addresses WHERE key = address)) name
GROUP BY 1
