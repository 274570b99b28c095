-- What neighbourhood.sql gives for an ego with at most `most` co-authors, and nobody for any other.
SELECT data_version, one.author, one.id, one.name, (one.author <> ego.author)::integer AS depth,
       one.publications, one.citations, one.h_index, one.coauthor_keys, one.coauthor_weights, one.unlinked_articles,
       one.organizations[1] AS organization_id,
       (SELECT name FROM lotka.organizations WHERE id = one.organizations[1]) AS organization,
       cardinality(ego.coauthor_keys)::bigint AS total_coauthors, 0::bigint AS total_articles, 0 AS unordered_articles,
       NULL::json AS articles
FROM (SELECT data_version FROM lotka.warehouse LIMIT 1) warehouse
LEFT JOIN lotka.profiles ego ON ego.id = $ego AND cardinality(ego.coauthor_keys) <= $most
LEFT JOIN lotka.profiles one ON one.author = ANY (ego.author || ego.coauthor_keys)
ORDER BY depth
