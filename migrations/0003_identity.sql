ALTER TABLE lotka.authors
    -- That of their name. Authors who share it are namesakes.
    ADD block    text COLLATE "C",
    -- What their grouping rests on; null if on the name.
    ADD basis    text COLLATE "C",
    -- The spellings of their name, if it has several.
    ADD variants text[];

-- The classic author whom a table puts here, if the place has been given to someone else.
ALTER TABLE lotka.authorships ADD stated integer;

-- Each is a `Decision` as JSON. They outlast the articles that they are about.
CREATE TABLE lotka.decisions (
    number integer PRIMARY KEY,
    body   text NOT NULL
);

-- Derived: each block that has several authors with articles.
CREATE TABLE lotka.namesakes (
    block   text COLLATE "C" PRIMARY KEY,
    authors bigint NOT NULL
);

ALTER TABLE lotka.warehouse
    ADD split_namesakes   boolean NOT NULL DEFAULT false,
    -- A number is not used again once its decision is undone.
    ADD last_decision     integer NOT NULL DEFAULT 0,
    -- Articles and links that have changed since everyone was last regrouped.
    ADD changes_ungrouped bigint  NOT NULL DEFAULT 0;
UPDATE lotka.warehouse SET outdated = revision > 0;

-- In an empty warehouse the first load builds these.
DO $$ BEGIN
    IF (SELECT revision > 0 FROM lotka.warehouse) THEN
        CREATE INDEX authors_by_block ON lotka.authors (block);
        CREATE INDEX authorships_moved ON lotka.authorships (article) WHERE stated IS NOT NULL;
    END IF;
END $$;
