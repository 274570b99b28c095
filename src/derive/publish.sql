-- Once most of the collection has changed, the projection is quicker to rebuild than to patch.
UPDATE lotka.warehouse SET
    revision = revision + 1, data_version = gen_random_uuid(), outdated = false, rebuild_due = false,
    changes_since = CASE WHEN cardinality($articles) <= greatest(articles, 10000) THEN changes_since ELSE revision + 1 END;
INSERT INTO lotka.revisions (revision, data_version) SELECT revision, data_version FROM lotka.warehouse;

DELETE FROM lotka.changes WHERE (SELECT changes_since = revision FROM lotka.warehouse);
INSERT INTO lotka.changes (kind, id, revision)
SELECT DISTINCT kind, id COLLATE "C", (SELECT revision FROM lotka.warehouse) FROM (
    SELECT 'article', id FROM lotka.articles WHERE key = ANY ($articles)
    UNION ALL SELECT 'article', unnest($removed_articles)
    UNION ALL SELECT 'author', unnest($authors)
    UNION ALL SELECT 'journal', unnest($journals)
    UNION ALL SELECT 'category', unnest($categories)
    UNION ALL SELECT 'organization', unnest($organizations)
) changed (kind, id)
WHERE (SELECT changes_since < revision FROM lotka.warehouse)
ON CONFLICT (kind, id) DO UPDATE SET revision = excluded.revision;

SELECT pg_notify($channel, '');
