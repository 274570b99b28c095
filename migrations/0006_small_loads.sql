-- What a load needs in order to cost as much as it changes. The rebuild that follows this fills the derived tables and
-- builds the new indexes (src/derive/indexes.sql).

ALTER TABLE lotka.warehouse
    -- The derived tables must be rebuilt before anything is served. `outdated` also merges and groups afresh.
    ADD rebuild_due        boolean NOT NULL DEFAULT false,
    ADD synthetic_articles bigint  NOT NULL DEFAULT 0;
UPDATE lotka.warehouse SET rebuild_due = revision > 0;

-- It follows from the reported count and the links.
ALTER TABLE lotka.classic_originals DROP citations;

-- Each description of a journal that `article_details` has, and the journal that it was found to be.
CREATE TABLE lotka.venues (
    articles      bigint  NOT NULL,
    -- The lowest key that has it, which says which of two was seen first. Null if that has yet to be found again.
    first_article integer,
    venue         text COLLATE "C" NOT NULL,
    journal       text COLLATE "C"
);
INSERT INTO lotka.venues
SELECT count(*), min(key), venue, min(journal) FROM lotka.article_details JOIN lotka.articles ON key = article
WHERE venue IS NOT NULL GROUP BY venue;

-- How common each name and word is, in a collection too large to read for each load: see src/identity/frequencies.rs.
CREATE TABLE lotka.frequencies (
    key   bigint  PRIMARY KEY,
    count integer NOT NULL
);
-- The packed spellings of each block of names, by its hash, that `frequencies` has counted.
CREATE TABLE lotka.spellings (
    block     bigint PRIMARY KEY,
    spellings bytea  NOT NULL
);

-- Derived: what the totals and the article columns last counted of each article in a range of keys, packed as in
-- src/derive/counted.rs, so that a change can take it out again.
CREATE TABLE lotka.counted_articles (
    block    integer PRIMARY KEY,
    articles bytea   NOT NULL
);
ALTER TABLE lotka.counted_articles ALTER articles SET STORAGE EXTERNAL;

-- From here on `block` is the first key of its range, and `id` is empty in the rows of years.
TRUNCATE lotka.shelves;
DROP INDEX lotka.shelves_by_id, lotka.shelves_by_block;
ALTER TABLE lotka.shelves RENAME TO article_columns;
CREATE INDEX article_columns_by_id ON lotka.article_columns (kind, id, block);

-- The author's block when their namesakes were counted.
ALTER TABLE lotka.profiles ADD name_block text COLLATE "C";

-- A row of `ranks` now holds a run of one metric's values, the highest first. A new author then changes one number in
-- each row below theirs, and not a row for each value.
TRUNCATE lotka.ranks;
ALTER TABLE lotka.ranks RENAME value TO least_value;
ALTER TABLE lotka.ranks
    -- The authors who have a higher value than any of these.
    ADD above    bigint    NOT NULL DEFAULT 0,
    ADD "values" float8[]  NOT NULL,
    -- For each value, the authors of this row who have at least that.
    ADD at_least integer[] NOT NULL;

CREATE OR REPLACE VIEW lotka_classic.author AS
SELECT p.id AS author_id, a.last_name, a.first_name, a.middle_name, coalesce(a.gender, a.inferred_gender) AS gender,
       p.publications AS total_pubs, p.citations AS total_cites, p.avg_citations AS avg_cites,
       p.median_coauthors AS med_coauthors, p.coauthors AS n_unique_coauthors, p.h_index AS hindex,
       (SELECT above + 1 + coalesce(at_least[array_position("values", p.publications::float8) - 1], 0) FROM lotka.ranks
        WHERE metric = 'publications' AND least_value <= p.publications::float8 ORDER BY least_value DESC LIMIT 1) AS rank_total_pubs,
       (SELECT above + 1 + coalesce(at_least[array_position("values", p.citations::float8) - 1], 0) FROM lotka.ranks
        WHERE metric = 'citations' AND least_value <= p.citations::float8 ORDER BY least_value DESC LIMIT 1) AS rank_total_cites,
       (SELECT above + 1 + coalesce(at_least[array_position("values", p.avg_citations::float8) - 1], 0) FROM lotka.ranks
        WHERE metric = 'avg_citations' AND least_value <= p.avg_citations::float8 ORDER BY least_value DESC LIMIT 1) AS rank_avg_cites,
       (SELECT above + 1 + coalesce(at_least[array_position("values", p.h_index::float8) - 1], 0) FROM lotka.ranks
        WHERE metric = 'h_index' AND least_value <= p.h_index::float8 ORDER BY least_value DESC LIMIT 1) AS rank_hindex,
       a.gender IS NULL AND a.inferred_gender IS NOT NULL AS gender_inferred
FROM lotka.profiles p
LEFT JOIN lotka.authors a ON a.key = p.author;

ALTER TABLE lotka.ranks DROP rank, DROP authors;

-- An index on `stated` takes its place.
DROP INDEX IF EXISTS lotka.authorships_moved;
