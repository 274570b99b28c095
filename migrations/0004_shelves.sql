-- Derived: what author figures need of each article, packed as in src/figures/entry.rs. An article is on the shelf of
-- its year, on that of its journal and on that of each of its categories, so a scope reads little more than it needs.
CREATE TABLE lotka.shelves (
    -- A range of keys, so that a small load rewrites few rows.
    block     integer NOT NULL,
    -- Null for articles that have none, and on the other kinds of shelf.
    year      integer,
    articles  integer NOT NULL,
    citations bigint  NOT NULL,
    kind      text COLLATE "C" NOT NULL CHECK (kind IN ('year', 'journal', 'category')),
    id        text COLLATE "C",
    type      text COLLATE "C",
    entries   bytea   NOT NULL
);
CREATE INDEX shelves_by_id ON lotka.shelves (kind, id);
CREATE INDEX shelves_by_block ON lotka.shelves (block);
-- These hardly compress, and trying is slow.
ALTER TABLE lotka.shelves ALTER entries SET STORAGE EXTERNAL;
ALTER TABLE lotka.profiles ALTER coauthor_keys SET STORAGE EXTERNAL;

-- Until the next load fills the shelves, scoped questions read the articles themselves.
UPDATE lotka.warehouse SET outdated = revision > 0;
