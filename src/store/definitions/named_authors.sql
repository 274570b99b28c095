-- Each author with the name that a classic table gives them, or else their id.
SELECT key, block, orcid, resolved, id AS classic_id, coalesce(last_name, id) AS family,
       CASE WHEN last_name IS NULL THEN '' ELSE concat_ws(' ', first_name, middle_name) END AS given
FROM lotka.authors
