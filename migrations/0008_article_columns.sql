DROP TABLE lotka.article_columns, lotka.counted_articles;

-- Derived: what scopes and figures need of each article in a range of keys, packed as in src/columns/entry.rs.
-- A server holds them all in memory, and reads a block again when its digest has changed.
CREATE TABLE lotka.article_columns (
    block   integer PRIMARY KEY,
    digest  bigint NOT NULL,
    entries bytea  NOT NULL
);
ALTER TABLE lotka.article_columns ALTER entries SET STORAGE EXTERNAL;

-- Derived: the search keys of an article's title, abstract and keywords, in their order, with a bar between any two
-- of those.
CREATE TABLE lotka.article_texts (
    article integer PRIMARY KEY,
    words   text COLLATE "C" NOT NULL
);

-- It follows from the yearly totals.
ALTER TABLE lotka.warehouse DROP annual_growth_percent;
UPDATE lotka.warehouse SET rebuild_due = revision > 0;
