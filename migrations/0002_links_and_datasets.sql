DROP TABLE lotka.citations;

-- One row for each end of any link, with both its lists: 16 bytes a link, and one look-up for a whole list.
-- A negative key is the hash of a name (src/model/link.rs). A positive one is an article's, and holds the links that
-- its own records state. Lists are sorted, and null where empty.
CREATE TABLE lotka.nodes (
    key         bigint PRIMARY KEY,
    -- The year in which it made its citations, where a link gives one.
    year        integer,
    name        text COLLATE "C",
    cites       bigint[],
    cited_by    bigint[],
    -- Those of `cited_by` that a source says share an author with it.
    self_citers bigint[]
);
-- Hashes do not compress.
ALTER TABLE lotka.nodes ALTER cites SET STORAGE EXTERNAL, ALTER cited_by SET STORAGE EXTERNAL,
                        ALTER self_citers SET STORAGE EXTERNAL;

-- The names of a node that has several, such as a reference with a DOI and a PMID. The best is in place 0.
CREATE TABLE lotka.node_names (
    node  bigint,
    key   bigint NOT NULL,
    place integer,
    name  text COLLATE "C" NOT NULL,
    PRIMARY KEY (node, place)
);
CREATE INDEX node_names_by_key ON lotka.node_names (key);

-- Derived: the work that a node stands for. That is an article's key, or else the key of the node's best name.
-- A node with no row here stands for itself.
CREATE TABLE lotka.attachments (
    node bigint PRIMARY KEY,
    work bigint NOT NULL
);
CREATE INDEX attachments_by_work ON lotka.attachments (work);

-- Derived: the works that cite an article, and how many of them share an author with it.
CREATE TABLE lotka.link_counts (
    article    integer PRIMARY KEY,
    links      integer NOT NULL,
    self_cited integer NOT NULL
);

-- Derived: how many of the works that cite an article are by one of its authors.
CREATE TABLE lotka.self_citations (
    article integer,
    author  integer,
    own     integer NOT NULL,
    PRIMARY KEY (article, author)
);

-- Enrichment of datasets. A `subject` is a name of the dataset, so that these outlast its article.

CREATE TABLE lotka.dataset_uses (
    subject  text COLLATE "C",
    kind     text COLLATE "C" CHECK (kind IN ('citation', 'mention')),
    link     text COLLATE "C",
    node     bigint NOT NULL,
    weight   float8 NOT NULL,
    year     integer,
    date     text COLLATE "C",
    sources  text[] COLLATE "C" NOT NULL,
    PRIMARY KEY (subject, kind, link)
);

CREATE TABLE lotka.dataset_topics (
    subject text COLLATE "C" PRIMARY KEY,
    score   float8 NOT NULL,
    -- A `Topic` as JSON.
    topic   text COLLATE "C" NOT NULL
);

CREATE TABLE lotka.fair_scores (
    subject      text COLLATE "C" PRIMARY KEY,
    measured     float8,
    -- It stands in for `measured` until the dataset is measured again.
    extrapolated float8
);

-- The subfield of the DEFAULT rows is empty, and a row for all years has the year 0.
CREATE TABLE lotka.divisors (
    subfield  text COLLATE "C",
    year      integer,
    fair      float8,
    citations float8,
    mentions  float8,
    PRIMARY KEY (subfield, year)
);

-- Derived: a row for each dataset, and for any other article that has a topic or a FAIR score.
CREATE TABLE lotka.datasets (
    article      integer PRIMARY KEY,
    extrapolated boolean NOT NULL,
    fair_score   float8,
    d_index      float8,
    topic        text,
    -- What `d_index` was worked out from, as JSON.
    parts        text
);

ALTER TABLE lotka.article_details
    ADD publisher    text,
    ADD publisher_id text COLLATE "C",
    ADD institutions text[];
CREATE INDEX article_details_of_holdings ON lotka.article_details (article) WHERE institutions IS NOT NULL;

ALTER TABLE lotka.profiles
    ADD hm_index             float8,
    ADD single_citations     bigint,
    ADD first_citations      bigint,
    ADD first_last_citations bigint,
    ADD ordered_bylines      integer NOT NULL DEFAULT 0,
    ADD unordered_bylines    integer NOT NULL DEFAULT 0,
    ADD s_index              float8;
CREATE INDEX profiles_by_s_index ON lotka.profiles (((-s_index)::float8), id) WHERE s_index IS NOT NULL;

ALTER TABLE lotka.warehouse
    ADD citation_links bigint NOT NULL DEFAULT 0,
    -- What src/warehouse/definitions/peaks.sql gives for the whole collection.
    ADD c_score_peaks  float8[],
    -- The next load must derive everything afresh.
    ADD outdated       boolean NOT NULL DEFAULT false;
UPDATE lotka.warehouse SET outdated = revision > 0;
