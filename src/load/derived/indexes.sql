-- Built by the first load once its rows are in, which is several times quicker than keeping them up row by row.
-- Building an index blocks writers only, and the load is the only writer.
CREATE UNIQUE INDEX articles_by_id ON lotka.articles (id);
CREATE INDEX articles_by_citations ON lotka.articles (((-citations)::float8), id);
CREATE INDEX articles_by_journal ON lotka.articles (journal);
CREATE INDEX articles_by_category ON lotka.articles USING gin (categories) WITH (fastupdate = off);
CREATE INDEX articles_by_words ON lotka.articles USING gin (words) WITH (fastupdate = off);
CREATE INDEX identifiers_by_value ON lotka.identifiers (value, scheme);
CREATE UNIQUE INDEX records_by_id ON lotka.records (id, namespace);
CREATE INDEX records_by_article ON lotka.records (article);
CREATE INDEX record_keys_by_key ON lotka.record_keys (key);
CREATE INDEX record_keys_by_record ON lotka.record_keys (record);
CREATE UNIQUE INDEX authors_by_id ON lotka.authors (id);
CREATE INDEX authors_by_block ON lotka.authors (block);
CREATE INDEX authorships_by_author ON lotka.authorships (author, article);
CREATE INDEX authorships_moved ON lotka.authorships (article) WHERE stated IS NOT NULL;
CREATE UNIQUE INDEX profiles_by_id ON lotka.profiles (id);
CREATE INDEX profiles_by_publications ON lotka.profiles (((-publications)::float8), id);
CREATE INDEX profiles_by_citations ON lotka.profiles (((-citations)::float8), id);
CREATE INDEX profiles_by_avg_citations ON lotka.profiles (((-avg_citations)::float8), id);
CREATE INDEX profiles_by_h_index ON lotka.profiles (((-h_index)::float8), id);
CREATE INDEX profiles_by_g_index ON lotka.profiles (((-g_index)::float8), id);
CREATE INDEX profiles_by_i10_index ON lotka.profiles (((-i10_index)::float8), id);
CREATE INDEX profiles_by_fractional_publications ON lotka.profiles (((-fractional_publications)::float8), id);
CREATE INDEX ranks_by_rank ON lotka.ranks (metric, rank);

-- Each author's id is a key of its own, and a small tree of keys stays in the processor's cache.
SET LOCAL maintenance_work_mem = '16MB';
CREATE INDEX profiles_by_words ON lotka.profiles USING gin (words) WITH (fastupdate = off);
