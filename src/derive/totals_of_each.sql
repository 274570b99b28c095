-- One that has no articles yet may have just been made anew, for articles that did not change. So it is counted.
WITH difference AS (SELECT * FROM unnest($ids::text[], $articles::bigint[], $citations::bigint[]) each (id, articles, citations))
UPDATE {table} old SET articles = new.articles, citations = new.citations
FROM (
    SELECT t.id, CASE WHEN $is_whole THEN 0 ELSE t.articles END + coalesce(difference.articles, 0) AS articles,
           CASE WHEN $is_whole THEN 0 ELSE t.citations END + coalesce(difference.citations, 0) AS citations
    FROM {table} t LEFT JOIN difference ON t.id = difference.id
    WHERE $is_whole OR t.articles > 0 AND t.id = ANY ($ids)
    UNION ALL
    SELECT t.id, counted.*
    FROM {table} t, LATERAL (SELECT count(*), coalesce(sum(citations), 0) FROM lotka.articles WHERE {is_filed}) counted
    WHERE NOT $is_whole AND t.articles = 0 AND ($changed IS NULL OR t.id = ANY ($changed))
) new
WHERE new.id = old.id AND (new.articles, new.citations) <> (old.articles, old.citations)
