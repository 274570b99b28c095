-- Tables have plural names, so that they never shadow a user's classic tables on a search path.
-- Ids are COLLATE "C", so they sort by bytes in any database.
-- There are no foreign keys: only a load writes, in one transaction, and checking each row would triple its time.
-- The first load builds the secondary indexes in bulk: see src/ingest/sql/indexes.sql.

CREATE TABLE lotka.warehouse (
    singleton          boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    id                 text    NOT NULL DEFAULT gen_random_uuid(),
    revision           integer NOT NULL DEFAULT 0,
    data_version       text    NOT NULL DEFAULT gen_random_uuid(),
    -- `changes` is complete for every revision after this one.
    changes_since      integer NOT NULL DEFAULT 0,
    max_linking_byline integer NOT NULL DEFAULT 100,
    author_stats       text    NOT NULL DEFAULT 'computed' CHECK (author_stats IN ('computed', 'stored')),
    -- Of the classic tables in this same database, when they were last taken in.
    mirror_fingerprint text,
    synthetic          boolean NOT NULL DEFAULT false,
    articles           bigint  NOT NULL DEFAULT 0,
    authors            bigint  NOT NULL DEFAULT 0,
    authorships        bigint  NOT NULL DEFAULT 0,
    journals           bigint  NOT NULL DEFAULT 0,
    categories         bigint  NOT NULL DEFAULT 0,
    citations          bigint  NOT NULL DEFAULT 0,
    first_year         integer,
    last_year          integer,
    -- These, like the totals above, are what src/warehouse/definitions/totals.sql gives for the whole collection.
    annual_growth_percent    float8,
    articles_without_year    bigint NOT NULL DEFAULT 0,
    articles_without_journal bigint NOT NULL DEFAULT 0,
    articles_without_country bigint NOT NULL DEFAULT 0,
    international_articles   bigint NOT NULL DEFAULT 0,
    single_authored_articles bigint NOT NULL DEFAULT 0,
    single_authors           bigint NOT NULL DEFAULT 0,
    -- The years that have articles, in order, with each one's totals.
    years                    integer[] NOT NULL DEFAULT '{}',
    yearly_articles          bigint[]  NOT NULL DEFAULT '{}',
    yearly_citations         bigint[]  NOT NULL DEFAULT '{}'
);
INSERT INTO lotka.warehouse DEFAULT VALUES;

CREATE TABLE lotka.revisions (
    revision     integer     PRIMARY KEY,
    data_version text        NOT NULL UNIQUE,
    loaded_at    timestamptz NOT NULL DEFAULT clock_timestamp()
);

-- What was added, changed or deleted, so that the graph projection can follow a small load quickly.
CREATE TABLE lotka.changes (
    kind     text COLLATE "C" CHECK (kind IN ('article', 'author', 'journal', 'category')),
    id       text COLLATE "C",
    revision integer NOT NULL,
    PRIMARY KEY (kind, id)
);

-- Any work, datasets included.
CREATE TABLE lotka.articles (
    key                integer PRIMARY KEY,
    year               integer,
    citations          integer NOT NULL,
    reported_citations integer,
    -- The byline's length as the source states it, and the number of authorships that it lists.
    stated_authors     integer,
    listed_authors     integer NOT NULL,
    byline_ordered     boolean NOT NULL,
    id                 text COLLATE "C" NOT NULL,
    source             text COLLATE "C" NOT NULL,
    type               text COLLATE "C",
    journal            text COLLATE "C",
    categories         text[] COLLATE "C" NOT NULL,
    -- The first is the article's own.
    dois               text[] COLLATE "C",
    title              text,
    -- The title's search keys.
    words              tsvector
);

-- More about an article that was made from `records`. It is kept apart so that scans of `articles` stay short.
CREATE TABLE lotka.article_details (
    article         integer PRIMARY KEY,
    year_is_derived boolean NOT NULL,
    reference_count integer NOT NULL,
    -- The record that has its abstract, which is not stored twice.
    abstract_from   integer,
    -- The sources' description of its journal, as JSON, from which `articles.journal` is resolved.
    venue           text COLLATE "C",
    citation_counts json    NOT NULL,
    groups          json    NOT NULL,
    keywords        text[]  NOT NULL,
    index_terms     text[]  NOT NULL,
    countries       text[] COLLATE "C" NOT NULL
);

-- A value may name several works. A work with no row in `articles` is known by its identifier alone.
CREATE TABLE lotka.identifiers (
    work   integer,
    scheme text COLLATE "C",
    value  text COLLATE "C",
    PRIMARY KEY (work, scheme, value)
);

-- What each source said about a work, so that merging can be redone when any source is loaded again.
-- An article that only the classic tables know has no record: it is its own.
CREATE TABLE lotka.records (
    key     integer PRIMARY KEY,
    article integer,
    year    integer,
    digest  bigint NOT NULL,
    -- Two records of one namespace are two works.
    namespace text COLLATE "C" NOT NULL,
    id      text COLLATE "C" NOT NULL,
    doi     text COLLATE "C",
    -- The family name of the first author, or of each if their order is unknown.
    leads   text[] COLLATE "C" NOT NULL
);

-- Each is a `Work` as JSON.
CREATE TABLE lotka.record_bodies (
    record integer PRIMARY KEY,
    body   text NOT NULL
);

-- Hashes of a record's identifiers and title, by which it meets others. The first hex digit is the kind.
CREATE TABLE lotka.record_keys (
    key    bigint  NOT NULL,
    record integer NOT NULL
);

-- A classic article as its own tables have it, while `articles` holds it merged with other sources.
CREATE TABLE lotka.classic_originals (
    LIKE lotka.articles,
    authors   integer[] NOT NULL,
    positions integer[] NOT NULL,
    PRIMARY KEY (key)
);

-- Enrichment, which outlasts the articles that it is about.

-- A `Work` as JSON, or null if Crossref does not know the DOI.
CREATE TABLE lotka.crossref_facts (
    doi        text COLLATE "C" PRIMARY KEY,
    body       text,
    applied    boolean     NOT NULL DEFAULT false,
    fetched_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE lotka.journal_indicators (
    issn text COLLATE "C" PRIMARY KEY,
    year integer,
    snip float8 NOT NULL
);

-- By the search key of a first name.
CREATE TABLE lotka.name_genders (
    name   text COLLATE "C" PRIMARY KEY,
    gender text COLLATE "C" NOT NULL
);

CREATE TABLE lotka.citations (
    citing integer,
    cited  integer,
    PRIMARY KEY (citing, cited)
);

-- Ids that were merged away.
CREATE TABLE lotka.redirects (
    kind   text COLLATE "C" CHECK (kind IN ('article', 'author', 'journal')),
    id     text COLLATE "C",
    target text COLLATE "C" NOT NULL,
    PRIMARY KEY (kind, id)
);

-- The articles that came from the classic tables in this same database, and go when they go from there.
CREATE TABLE lotka.mirrored_articles (
    article integer PRIMARY KEY
);

CREATE TABLE lotka.authors (
    key         integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    id          text COLLATE "C" NOT NULL,
    last_name   text,
    first_name  text,
    middle_name text,
    gender      text COLLATE "C",
    orcid       text COLLATE "C",
    -- Made by grouping names on bylines, and not given by a classic table. It is kept when its articles go.
    resolved    boolean NOT NULL DEFAULT false,
    -- What other sources call a classic author whose table gives no name, and its search keys.
    found_name  text,
    found_words text,
    inferred_gender text COLLATE "C",
    -- Search keys, folded by the loader, since a database's own case rules depend on its locale.
    words       text NOT NULL
);

-- Only people have places here. The columns from `block` on are null for an article of the classic tables alone.
CREATE TABLE lotka.authorships (
    article      integer,
    author       integer,
    position     integer,
    -- Names that could be one person's share a block.
    block        text COLLATE "C",
    family       text,
    given        text,
    orcid        text COLLATE "C",
    source_ids   text[] COLLATE "C",
    classic_id   text COLLATE "C",
    affiliations text[],
    countries    text[] COLLATE "C",
    PRIMARY KEY (article, author)
);

-- A journal or category is served only while it has articles.
CREATE TABLE lotka.journals (
    id          text COLLATE "C" PRIMARY KEY,
    -- As a classic table states them, and as other sources and enrichment give them.
    stated_title text,
    found_title text,
    stated_snip float8,
    found_snip  float8,
    title       text   GENERATED ALWAYS AS (coalesce(stated_title, found_title)) STORED,
    snip        float8 GENERATED ALWAYS AS (coalesce(found_snip, stated_snip)) STORED,
    -- Made from the venues of records, and not given by a classic table.
    resolved    boolean NOT NULL DEFAULT false,
    other_issns text[] COLLATE "C",
    articles    bigint NOT NULL DEFAULT 0,
    citations   bigint NOT NULL DEFAULT 0
);

CREATE TABLE lotka.categories (
    id          text COLLATE "C" PRIMARY KEY,
    superdomain text COLLATE "C",
    subdomain   text COLLATE "C",
    resolved    boolean NOT NULL DEFAULT false,
    articles    bigint NOT NULL DEFAULT 0,
    citations   bigint NOT NULL DEFAULT 0
);

-- Figures from a classic author table, kept while `warehouse.author_stats` is 'stored'.
CREATE TABLE lotka.stored_figures (
    author           integer PRIMARY KEY,
    publications     integer,
    citations        bigint,
    avg_citations    float8,
    h_index          integer,
    coauthors        integer,
    median_coauthors float8
);

-- Derived: one row for each person with an article, holding all that a usual request needs.
-- In the arrays of journals and years the best comes first, and those tied with it follow.
CREATE TABLE lotka.profiles (
    author                   integer PRIMARY KEY,
    publications             integer NOT NULL,
    citations                bigint  NOT NULL,
    avg_citations            float8  NOT NULL,
    median_coauthors         float8  NOT NULL,
    fractional_publications  float8  NOT NULL,
    h_index                  integer NOT NULL,
    g_index                  integer NOT NULL,
    i10_index                integer NOT NULL,
    first_year               integer,
    coauthors                integer NOT NULL,
    -- The articles present, which stored figures may exceed, and those of them too large to make links.
    articles                 integer NOT NULL,
    unlinked_articles        integer NOT NULL,
    journal_publications     integer,
    productive_publications  integer,
    influential_publications integer,
    productive_citations     bigint,
    influential_citations    bigint,
    id                       text COLLATE "C" NOT NULL,
    name                     text NOT NULL,
    top_journals             text[] COLLATE "C",
    productive_years         integer[],
    influential_years        integer[],
    words                    tsvector NOT NULL,
    coauthor_keys            integer[] NOT NULL,
    coauthor_weights         integer[] NOT NULL
);

-- Derived: the rank of each value that some author has.
CREATE TABLE lotka.ranks (
    metric  text COLLATE "C",
    value   float8,
    rank    bigint NOT NULL,
    authors bigint NOT NULL,
    PRIMARY KEY (metric, value)
);

-- Derived: how many authors have each h-index and first year. The m-index depends on the year asked about,
-- so its ranks are worked out from these.
CREATE TABLE lotka.careers (
    h_index    integer,
    first_year integer,
    authors    bigint NOT NULL,
    PRIMARY KEY (h_index, first_year)
);

CREATE SCHEMA lotka_classic;

CREATE VIEW lotka_classic.article AS
SELECT id AS article_id, title, dois[1] AS doi, coalesce(stated_authors, listed_authors) AS n_authors,
       journal AS journal_issn, type, citations AS n_cites, year
FROM lotka.articles;

CREATE VIEW lotka_classic.author AS
SELECT p.id AS author_id, a.last_name, a.first_name, a.middle_name, coalesce(a.gender, a.inferred_gender) AS gender,
       p.publications AS total_pubs, p.citations AS total_cites, p.avg_citations AS avg_cites,
       p.median_coauthors AS med_coauthors, p.coauthors AS n_unique_coauthors, p.h_index AS hindex,
       pubs.rank AS rank_total_pubs, cites.rank AS rank_total_cites,
       mean.rank AS rank_avg_cites, h.rank AS rank_hindex,
       a.gender IS NULL AND a.inferred_gender IS NOT NULL AS gender_inferred
FROM lotka.profiles p
LEFT JOIN lotka.authors a ON a.key = p.author
LEFT JOIN lotka.ranks pubs ON pubs.metric = 'publications' AND pubs.value = p.publications
LEFT JOIN lotka.ranks cites ON cites.metric = 'citations' AND cites.value = p.citations
LEFT JOIN lotka.ranks mean ON mean.metric = 'avg_citations' AND mean.value = p.avg_citations
LEFT JOIN lotka.ranks h ON h.metric = 'h_index' AND h.value = p.h_index;

CREATE VIEW lotka_classic.authorship AS
SELECT a.id AS article_id, p.id AS author_id, s.position
FROM lotka.authorships s
JOIN lotka.articles a ON a.key = s.article
JOIN lotka.profiles p ON p.author = s.author;

CREATE VIEW lotka_classic.article_category AS
SELECT id AS article_id, unnest(categories) AS category_id FROM lotka.articles;

CREATE VIEW lotka_classic.category AS
SELECT id AS category_id, superdomain AS superdom, subdomain AS subdom FROM lotka.categories WHERE articles > 0;

CREATE VIEW lotka_classic.journal AS
SELECT id AS journal_issn, coalesce(title, id) AS journal_title, snip AS snip_latest
FROM lotka.journals WHERE articles > 0;
