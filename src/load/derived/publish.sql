ANALYZE lotka.identifiers, lotka.ranks, lotka.careers, lotka.namesakes, lotka.words,
        lotka.journals, lotka.categories, lotka.warehouse, lotka.article_details;

UPDATE lotka.warehouse SET revision = revision + 1, data_version = gen_random_uuid(), outdated = false;
INSERT INTO changed SELECT 'article', id FROM recited;
INSERT INTO lotka.revisions (revision, data_version) SELECT revision, data_version FROM lotka.warehouse;

-- Once most of the collection has changed, the projection is quicker to rebuild than to patch.
UPDATE lotka.warehouse SET changes_since = revision
WHERE {everyone} OR {all_links} OR (SELECT count(*) FROM changed WHERE kind = 'article') > greatest(articles, 10000);
DELETE FROM lotka.changes WHERE (SELECT changes_since = revision FROM lotka.warehouse);
INSERT INTO lotka.changes (kind, id, revision)
SELECT DISTINCT kind, id, (SELECT revision FROM lotka.warehouse) FROM changed
WHERE (SELECT changes_since < revision FROM lotka.warehouse)
ON CONFLICT (kind, id) DO UPDATE SET revision = excluded.revision;

NOTIFY {channel};
