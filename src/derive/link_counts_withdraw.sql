WITH gone AS (DELETE FROM lotka.link_counts WHERE $articles IS NULL OR article = ANY ($articles) RETURNING links)
UPDATE lotka.warehouse
SET citation_links = CASE WHEN $articles IS NULL THEN 0 ELSE citation_links - (SELECT coalesce(sum(links), 0) FROM gone) END;

DELETE FROM lotka.self_citations WHERE $articles IS NULL OR article = ANY ($articles);
