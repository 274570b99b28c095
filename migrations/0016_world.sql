-- What `lotka world` found in a snapshot. It outlasts the articles, until another result replaces it.
ALTER TABLE lotka.warehouse ADD world json, ADD world_digest text;

-- A null category is that of the works with none. Cells by year have no category at all.
CREATE TABLE lotka.world_cells (
    is_by_field boolean NOT NULL,
    category    text,
    year        integer NOT NULL,
    genre       text    NOT NULL,
    -- Each number of citations that occurs, from the lowest up, and the weight of the works that have it.
    citations   integer[] NOT NULL,
    weights     bigint[]  NOT NULL
);

-- How many authors have each value of a metric: those of one field, or with a null field all.
CREATE TABLE lotka.world_distributions (
    metric   text NOT NULL,
    field    text,
    name     text,
    "values" bigint[] NOT NULL,
    authors  bigint[] NOT NULL
);

CREATE TABLE lotka.world_authors (
    source_id         text COLLATE "C" PRIMARY KEY,
    publications_rank bigint NOT NULL,
    citations_rank    bigint NOT NULL,
    h_index_rank      bigint NOT NULL,
    publications      bigint NOT NULL,
    citations         bigint NOT NULL,
    h_index           bigint NOT NULL,
    -- As the job wrote them.
    details           json   NOT NULL,
    -- Derived: who they are in this collection.
    author            integer
);
CREATE INDEX world_authors_by_author ON lotka.world_authors (author) WHERE author IS NOT NULL;

-- The columns now say which articles are OpenAlex's.
UPDATE lotka.warehouse SET rebuild_due = revision > 0;
