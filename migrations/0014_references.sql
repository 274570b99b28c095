-- References are read from their text. The next load reads those of the stored records.

-- A reference with no identifier is a node with no name. Its key is the hash of the surest key of its text.
ALTER TABLE lotka.nodes
    -- Those of `cites` that have no name.
    ADD unidentified bigint[],
    -- What references call it, the commonest first: year, first author, source and label, with tabs between.
    ADD spellings    text[] COLLATE "C",
    -- The keys of each spelling, and the articles that use it (src/load/links/spellings.rs).
    ADD spelt_by     bytea;
ALTER TABLE lotka.nodes ALTER unidentified SET STORAGE EXTERNAL, ALTER spelt_by SET STORAGE EXTERNAL;

ALTER TABLE lotka.warehouse ADD named_nodes bigint NOT NULL DEFAULT 0;
UPDATE lotka.warehouse SET named_nodes = (SELECT count(*) FROM lotka.nodes WHERE key < 0);

-- The keys that a reference to it would have, packed as in `reference_keys`. Null until its references are read.
ALTER TABLE lotka.article_details ADD reference_keys bytea;
CREATE INDEX article_details_unread ON lotka.article_details (article) WHERE reference_keys IS NULL;

-- Which articles and cited works have each key. A row holds about a hundred, in order, up to the key `last`.
CREATE TABLE lotka.reference_keys (
    last     bigint PRIMARY KEY,
    holdings bytea NOT NULL
);
ALTER TABLE lotka.reference_keys ALTER holdings SET STORAGE EXTERNAL;

-- What a key says that a cited work is: an article, or a work with a better name. Null where it is ambiguous.
CREATE TABLE lotka.text_matches (
    name bigint,
    key  bigint,
    work bigint,
    PRIMARY KEY (name, key)
);
CREATE INDEX text_matches_by_work ON lotka.text_matches (work) WHERE work < 0;

-- The kind of the least sure key that led to the work. Null where identifiers alone did.
ALTER TABLE lotka.attachments ADD matched_by integer;
