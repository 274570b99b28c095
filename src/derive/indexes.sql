-- Built once a first load's rows are in, which is several times quicker than keeping them up row by row.
-- Building an index blocks writers only, and the load is the only writer.
CREATE UNIQUE INDEX IF NOT EXISTS articles_by_id ON lotka.articles (id);
CREATE INDEX IF NOT EXISTS articles_by_citations ON lotka.articles (((-citations)::float8), id);
CREATE INDEX IF NOT EXISTS articles_by_journal ON lotka.articles (journal);
CREATE INDEX IF NOT EXISTS articles_by_category ON lotka.articles USING gin (categories) WITH (fastupdate = off);
CREATE INDEX IF NOT EXISTS articles_by_words ON lotka.articles USING gin (words) WITH (fastupdate = off);
-- An abstract has too many words to enter them one by one, so this index alone gathers them first.
CREATE INDEX IF NOT EXISTS article_texts_by_word ON lotka.article_texts USING gin (string_to_array(words, ' '));
CREATE INDEX IF NOT EXISTS identifiers_by_value ON lotka.identifiers (value, scheme);
CREATE UNIQUE INDEX IF NOT EXISTS records_by_id ON lotka.records (id, namespace);
CREATE INDEX IF NOT EXISTS classic_originals_by_id ON lotka.classic_originals (id);
CREATE INDEX IF NOT EXISTS records_by_article ON lotka.records (article);
CREATE INDEX IF NOT EXISTS source_records_by_source ON lotka.source_records (source);
CREATE INDEX IF NOT EXISTS source_records_by_record ON lotka.source_records (record);
CREATE INDEX IF NOT EXISTS record_keys_by_key ON lotka.record_keys (key);
CREATE INDEX IF NOT EXISTS record_keys_by_record ON lotka.record_keys (record);
CREATE INDEX IF NOT EXISTS article_details_by_address ON lotka.article_details USING gin (addresses)
WITH (fastupdate = off) WHERE addresses IS NOT NULL;
CREATE INDEX IF NOT EXISTS addresses_by_name ON lotka.addresses USING gin (names) WITH (fastupdate = off);
CREATE INDEX IF NOT EXISTS organization_names_by_key ON lotka.organization_names (name_key);
CREATE INDEX IF NOT EXISTS organization_names_by_unified_key ON lotka.organization_names (unified_key);
CREATE INDEX IF NOT EXISTS organization_names_by_organization ON lotka.organization_names (organization);
CREATE INDEX IF NOT EXISTS organizations_by_revision ON lotka.organizations (revision);
CREATE INDEX IF NOT EXISTS crossref_facts_to_apply ON lotka.crossref_facts (doi) WHERE NOT applied;
CREATE INDEX IF NOT EXISTS dataset_uses_by_node ON lotka.dataset_uses (node);
CREATE UNIQUE INDEX IF NOT EXISTS authors_by_id ON lotka.authors (id);
CREATE INDEX IF NOT EXISTS authors_by_block ON lotka.authors (block);
CREATE INDEX IF NOT EXISTS authorships_by_author ON lotka.authorships (author, article);
CREATE INDEX IF NOT EXISTS authorships_by_block ON lotka.authorships (block) WHERE block IS NOT NULL;
CREATE INDEX IF NOT EXISTS authorships_by_stated ON lotka.authorships (stated) WHERE stated IS NOT NULL;
CREATE UNIQUE INDEX IF NOT EXISTS profiles_by_id ON lotka.profiles (id);
CREATE INDEX IF NOT EXISTS ranks_by_authors_above ON lotka.ranks (metric, above);

-- Each author's id is a key of its own, and a small tree of keys stays in the processor's cache.
SET LOCAL maintenance_work_mem = '16MB';
CREATE INDEX IF NOT EXISTS profiles_by_words ON lotka.profiles USING gin (words) WITH (fastupdate = off);
CREATE INDEX IF NOT EXISTS authorships_by_person_id ON lotka.authorships USING gin ((source_ids || orcid))
WITH (fastupdate = off) WHERE source_ids IS NOT NULL OR orcid IS NOT NULL;
