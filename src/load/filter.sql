($require_doi AND staged.doi IS NULL)
OR ($types <> '{}' AND (coalesce(
    (SELECT body::json ->> 'kind' FROM lotka.crossref_facts WHERE doi = staged.doi), staged.type
) = ANY ($types)) IS NOT TRUE)
OR ($categories <> '{}' AND NOT EXISTS (
    SELECT FROM unnest(staged.categories) has, unnest($categories) one
    WHERE lower(one) IN (lower(has), lower(split_part(has, '.', 1)))
))
