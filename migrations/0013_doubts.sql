-- How sure it is that each author is one person. The rebuild that follows this fills it in, and regroups nobody.

ALTER TABLE lotka.profiles
    ADD lumping_risk float8 NOT NULL DEFAULT 0,
    -- What speaks for it, as a packed `LumpFacts`. Only where the risk is high.
    ADD lump_facts   bytea;
CREATE INDEX profiles_of_lumps ON lotka.profiles (publications) WHERE lump_facts IS NOT NULL;

-- Derived: each family name that authors with articles have with several first initials.
CREATE TABLE lotka.family_names (
    family   text COLLATE "C" PRIMARY KEY,
    initials integer NOT NULL
);

-- Derived: two authors of one block who are probably one person. `author` has at least as many articles as `other`.
CREATE TABLE lotka.likely_splits (
    block              text COLLATE "C",
    author             integer,
    other              integer,
    publications       integer NOT NULL,
    other_publications integer NOT NULL,
    PRIMARY KEY (block, author, other)
);
CREATE INDEX likely_splits_by_publications ON lotka.likely_splits (publications);

-- Derived: what --split-namesakes would make of each classic id whose risk is high, in a small collection.
CREATE TABLE lotka.split_previews (
    author  integer PRIMARY KEY,
    authors integer NOT NULL,
    largest integer NOT NULL
);

UPDATE lotka.warehouse SET rebuild_due = revision > 0;
