SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA lotka;
CREATE SCHEMA lotka_classic;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE lotka.article_details (
    article integer NOT NULL,
    year_is_derived boolean NOT NULL,
    reference_count integer NOT NULL,
    abstract_from integer,
    venue text COLLATE pg_catalog."C",
    citation_counts json NOT NULL,
    groups json NOT NULL,
    keywords text[] NOT NULL,
    index_terms text[] NOT NULL,
    countries text[] NOT NULL COLLATE pg_catalog."C",
    publisher text,
    publisher_id text COLLATE pg_catalog."C",
    institutions text[]
);
CREATE TABLE lotka.articles (
    key integer NOT NULL,
    year integer,
    citations integer NOT NULL,
    reported_citations integer,
    stated_authors integer,
    listed_authors integer NOT NULL,
    byline_ordered boolean NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    type text COLLATE pg_catalog."C",
    journal text COLLATE pg_catalog."C",
    categories text[] NOT NULL COLLATE pg_catalog."C",
    dois text[] COLLATE pg_catalog."C",
    title text,
    words tsvector
);
CREATE TABLE lotka.attachments (
    node bigint NOT NULL,
    work bigint NOT NULL
);
CREATE TABLE lotka.authors (
    key integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    last_name text,
    first_name text,
    middle_name text,
    gender text COLLATE pg_catalog."C",
    orcid text COLLATE pg_catalog."C",
    resolved boolean DEFAULT false NOT NULL,
    found_name text,
    found_words text,
    inferred_gender text COLLATE pg_catalog."C",
    words text NOT NULL,
    block text COLLATE pg_catalog."C",
    basis text COLLATE pg_catalog."C",
    variants text[]
);
ALTER TABLE lotka.authors ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME lotka.authors_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE lotka.authorships (
    article integer NOT NULL,
    author integer NOT NULL,
    "position" integer,
    block text COLLATE pg_catalog."C",
    family text,
    given text,
    orcid text COLLATE pg_catalog."C",
    source_ids text[] COLLATE pg_catalog."C",
    classic_id text COLLATE pg_catalog."C",
    affiliations text[],
    countries text[] COLLATE pg_catalog."C",
    stated integer
);
CREATE TABLE lotka.careers (
    h_index integer NOT NULL,
    first_year integer NOT NULL,
    authors bigint NOT NULL
);
CREATE TABLE lotka.categories (
    id text NOT NULL COLLATE pg_catalog."C",
    superdomain text COLLATE pg_catalog."C",
    subdomain text COLLATE pg_catalog."C",
    resolved boolean DEFAULT false NOT NULL,
    articles bigint DEFAULT 0 NOT NULL,
    citations bigint DEFAULT 0 NOT NULL
);
CREATE TABLE lotka.changes (
    kind text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    CONSTRAINT changes_kind_check CHECK ((kind = ANY (ARRAY['article'::text, 'author'::text, 'journal'::text, 'category'::text])))
);
CREATE TABLE lotka.classic_originals (
    key integer NOT NULL,
    year integer,
    citations integer NOT NULL,
    reported_citations integer,
    stated_authors integer,
    listed_authors integer NOT NULL,
    byline_ordered boolean NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    type text COLLATE pg_catalog."C",
    journal text COLLATE pg_catalog."C",
    categories text[] NOT NULL COLLATE pg_catalog."C",
    dois text[] COLLATE pg_catalog."C",
    title text,
    words tsvector,
    authors integer[] NOT NULL,
    positions integer[] NOT NULL
);
CREATE TABLE lotka.crossref_facts (
    doi text NOT NULL COLLATE pg_catalog."C",
    body text,
    applied boolean DEFAULT false NOT NULL,
    fetched_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE lotka.dataset_topics (
    subject text NOT NULL COLLATE pg_catalog."C",
    score double precision NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE lotka.dataset_uses (
    subject text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    link text NOT NULL COLLATE pg_catalog."C",
    node bigint NOT NULL,
    weight double precision NOT NULL,
    year integer,
    date text COLLATE pg_catalog."C",
    sources text[] NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT dataset_uses_kind_check CHECK ((kind = ANY (ARRAY['citation'::text, 'mention'::text])))
);
CREATE TABLE lotka.datasets (
    article integer NOT NULL,
    extrapolated boolean NOT NULL,
    fair_score double precision,
    d_index double precision,
    topic text,
    parts text
);
CREATE TABLE lotka.decisions (
    number integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE lotka.divisors (
    subfield text NOT NULL COLLATE pg_catalog."C",
    year integer NOT NULL,
    fair double precision,
    citations double precision,
    mentions double precision
);
CREATE TABLE lotka.fair_scores (
    subject text NOT NULL COLLATE pg_catalog."C",
    measured double precision,
    extrapolated double precision
);
CREATE TABLE lotka.identifiers (
    work integer NOT NULL,
    scheme text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE lotka.journal_indicators (
    issn text NOT NULL COLLATE pg_catalog."C",
    year integer,
    snip double precision NOT NULL
);
CREATE TABLE lotka.journals (
    id text NOT NULL COLLATE pg_catalog."C",
    stated_title text,
    found_title text,
    stated_snip double precision,
    found_snip double precision,
    title text GENERATED ALWAYS AS (COALESCE(stated_title, found_title)) STORED,
    snip double precision GENERATED ALWAYS AS (COALESCE(found_snip, stated_snip)) STORED,
    resolved boolean DEFAULT false NOT NULL,
    other_issns text[] COLLATE pg_catalog."C",
    articles bigint DEFAULT 0 NOT NULL,
    citations bigint DEFAULT 0 NOT NULL
);
CREATE TABLE lotka.link_counts (
    article integer NOT NULL,
    links integer NOT NULL,
    self_cited integer NOT NULL
);
CREATE TABLE lotka.migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE lotka.mirrored_articles (
    article integer NOT NULL
);
CREATE TABLE lotka.name_genders (
    name text NOT NULL COLLATE pg_catalog."C",
    gender text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE lotka.namesakes (
    block text NOT NULL COLLATE pg_catalog."C",
    authors bigint NOT NULL
);
CREATE TABLE lotka.node_names (
    node bigint NOT NULL,
    key bigint NOT NULL,
    place integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE lotka.nodes (
    key bigint NOT NULL,
    year integer,
    name text COLLATE pg_catalog."C",
    cites bigint[],
    cited_by bigint[],
    self_citers bigint[]
);
ALTER TABLE ONLY lotka.nodes ALTER COLUMN cites SET STORAGE EXTERNAL;
ALTER TABLE ONLY lotka.nodes ALTER COLUMN cited_by SET STORAGE EXTERNAL;
ALTER TABLE ONLY lotka.nodes ALTER COLUMN self_citers SET STORAGE EXTERNAL;
CREATE TABLE lotka.profiles (
    author integer NOT NULL,
    publications integer NOT NULL,
    citations bigint NOT NULL,
    avg_citations double precision NOT NULL,
    median_coauthors double precision NOT NULL,
    fractional_publications double precision NOT NULL,
    h_index integer NOT NULL,
    g_index integer NOT NULL,
    i10_index integer NOT NULL,
    first_year integer,
    coauthors integer NOT NULL,
    articles integer NOT NULL,
    unlinked_articles integer NOT NULL,
    journal_publications integer,
    productive_publications integer,
    influential_publications integer,
    productive_citations bigint,
    influential_citations bigint,
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    top_journals text[] COLLATE pg_catalog."C",
    productive_years integer[],
    influential_years integer[],
    words tsvector NOT NULL,
    coauthor_keys integer[] NOT NULL,
    coauthor_weights integer[] NOT NULL,
    hm_index double precision,
    single_citations bigint,
    first_citations bigint,
    first_last_citations bigint,
    ordered_bylines integer DEFAULT 0 NOT NULL,
    unordered_bylines integer DEFAULT 0 NOT NULL,
    s_index double precision
);
ALTER TABLE ONLY lotka.profiles ALTER COLUMN coauthor_keys SET STORAGE EXTERNAL;
CREATE TABLE lotka.ranks (
    metric text NOT NULL COLLATE pg_catalog."C",
    value double precision NOT NULL,
    rank bigint NOT NULL,
    authors bigint NOT NULL
);
CREATE TABLE lotka.record_bodies (
    record integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE lotka.record_keys (
    key bigint NOT NULL,
    record integer NOT NULL
);
CREATE TABLE lotka.records (
    key integer NOT NULL,
    article integer,
    year integer,
    digest bigint NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    doi text COLLATE pg_catalog."C",
    leads text[] NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE lotka.redirects (
    kind text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT redirects_kind_check CHECK ((kind = ANY (ARRAY['article'::text, 'author'::text, 'journal'::text])))
);
CREATE TABLE lotka.revisions (
    revision integer NOT NULL,
    data_version text NOT NULL,
    loaded_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE lotka.self_citations (
    article integer NOT NULL,
    author integer NOT NULL,
    own integer NOT NULL
);
CREATE TABLE lotka.shelves (
    block integer NOT NULL,
    year integer,
    articles integer NOT NULL,
    citations bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    id text COLLATE pg_catalog."C",
    type text COLLATE pg_catalog."C",
    entries bytea NOT NULL,
    CONSTRAINT shelves_kind_check CHECK ((kind = ANY (ARRAY['year'::text, 'journal'::text, 'category'::text])))
);
ALTER TABLE ONLY lotka.shelves ALTER COLUMN entries SET STORAGE EXTERNAL;
CREATE TABLE lotka.stored_figures (
    author integer NOT NULL,
    publications integer,
    citations bigint,
    avg_citations double precision,
    h_index integer,
    coauthors integer,
    median_coauthors double precision
);
CREATE TABLE lotka.warehouse (
    singleton boolean DEFAULT true NOT NULL,
    id text DEFAULT gen_random_uuid() NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    data_version text DEFAULT gen_random_uuid() NOT NULL,
    changes_since integer DEFAULT 0 NOT NULL,
    max_linking_byline integer DEFAULT 100 NOT NULL,
    author_stats text DEFAULT 'computed'::text NOT NULL,
    mirror_fingerprint text,
    synthetic boolean DEFAULT false NOT NULL,
    articles bigint DEFAULT 0 NOT NULL,
    authors bigint DEFAULT 0 NOT NULL,
    authorships bigint DEFAULT 0 NOT NULL,
    journals bigint DEFAULT 0 NOT NULL,
    categories bigint DEFAULT 0 NOT NULL,
    citations bigint DEFAULT 0 NOT NULL,
    first_year integer,
    last_year integer,
    annual_growth_percent double precision,
    articles_without_year bigint DEFAULT 0 NOT NULL,
    articles_without_journal bigint DEFAULT 0 NOT NULL,
    articles_without_country bigint DEFAULT 0 NOT NULL,
    international_articles bigint DEFAULT 0 NOT NULL,
    single_authored_articles bigint DEFAULT 0 NOT NULL,
    single_authors bigint DEFAULT 0 NOT NULL,
    years integer[] DEFAULT '{}'::integer[] NOT NULL,
    yearly_articles bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    yearly_citations bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    citation_links bigint DEFAULT 0 NOT NULL,
    c_score_peaks double precision[],
    outdated boolean DEFAULT false NOT NULL,
    split_namesakes boolean DEFAULT false NOT NULL,
    last_decision integer DEFAULT 0 NOT NULL,
    changes_ungrouped bigint DEFAULT 0 NOT NULL,
    CONSTRAINT warehouse_author_stats_check CHECK ((author_stats = ANY (ARRAY['computed'::text, 'stored'::text]))),
    CONSTRAINT warehouse_singleton_check CHECK (singleton)
);
CREATE TABLE lotka.words (
    uses bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    word text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT words_kind_check CHECK ((kind = ANY (ARRAY['title'::text, 'name'::text])))
);
CREATE VIEW lotka_classic.article AS
 SELECT articles.id AS article_id,
    articles.title,
    articles.dois[1] AS doi,
    COALESCE(articles.stated_authors, articles.listed_authors) AS n_authors,
    articles.journal AS journal_issn,
    articles.type,
    articles.citations AS n_cites,
    articles.year
   FROM lotka.articles;
CREATE VIEW lotka_classic.article_category AS
 SELECT articles.id AS article_id,
    unnest(articles.categories) AS category_id
   FROM lotka.articles;
CREATE VIEW lotka_classic.author AS
 SELECT p.id AS author_id,
    a.last_name,
    a.first_name,
    a.middle_name,
    COALESCE(a.gender, a.inferred_gender) AS gender,
    p.publications AS total_pubs,
    p.citations AS total_cites,
    p.avg_citations AS avg_cites,
    p.median_coauthors AS med_coauthors,
    p.coauthors AS n_unique_coauthors,
    p.h_index AS hindex,
    pubs.rank AS rank_total_pubs,
    cites.rank AS rank_total_cites,
    mean.rank AS rank_avg_cites,
    h.rank AS rank_hindex,
    ((a.gender IS NULL) AND (a.inferred_gender IS NOT NULL)) AS gender_inferred
   FROM (((((lotka.profiles p
     LEFT JOIN lotka.authors a ON ((a.key = p.author)))
     LEFT JOIN lotka.ranks pubs ON (((pubs.metric = 'publications'::text) AND (pubs.value = (p.publications)::double precision))))
     LEFT JOIN lotka.ranks cites ON (((cites.metric = 'citations'::text) AND (cites.value = (p.citations)::double precision))))
     LEFT JOIN lotka.ranks mean ON (((mean.metric = 'avg_citations'::text) AND (mean.value = p.avg_citations))))
     LEFT JOIN lotka.ranks h ON (((h.metric = 'h_index'::text) AND (h.value = (p.h_index)::double precision))));
CREATE VIEW lotka_classic.authorship AS
 SELECT a.id AS article_id,
    p.id AS author_id,
    s."position"
   FROM ((lotka.authorships s
     JOIN lotka.articles a ON ((a.key = s.article)))
     JOIN lotka.profiles p ON ((p.author = s.author)));
CREATE VIEW lotka_classic.category AS
 SELECT categories.id AS category_id,
    categories.superdomain AS superdom,
    categories.subdomain AS subdom
   FROM lotka.categories
  WHERE (categories.articles > 0);
CREATE VIEW lotka_classic.journal AS
 SELECT journals.id AS journal_issn,
    COALESCE(journals.title, journals.id) AS journal_title,
    journals.snip AS snip_latest
   FROM lotka.journals
  WHERE (journals.articles > 0);
INSERT INTO lotka.article_details VALUES
	(16, false, 0, NULL, '{"title":"Polar notes"}', '{}', '[]', '{}', '{}', '{NO}', NULL, NULL, NULL),
	(13, false, 0, NULL, NULL, '{}', '[]', '{}', '{}', '{}', NULL, NULL, NULL),
	(2, false, 0, NULL, '{"title":"Tides & Reefs","classic_id":"0000-0019"}', '{"classic":12,"openalex":15}', '[]', '{}', '{Tides}', '{NO}', NULL, NULL, NULL),
	(12, false, 0, NULL, '{"title":"Polar Notes"}', '{"wos":2}', '[]', '{seals,"cold water"}', '{}', '{SE}', NULL, NULL, NULL),
	(14, false, 2, NULL, '{"title":"Kelp Letters","issns":["0000-0035"]}', '{"openalex":6,"scopus":4}', '[]', '{crabs}', '{}', '{PT,SE}', NULL, NULL, NULL),
	(15, false, 2, 6, '{"title":"Tides and reefs","issns":["0000-0019"]}', '{"scopus":11,"wos":9}', '[]', '{kelp,urchins}', '{Kelp,GRAZING,DRIFT}', '{NO,PT}', NULL, NULL, NULL),
	(17, false, 0, NULL, NULL, '{}', '[]', '{}', '{}', '{}', NULL, 'kelp.bank', NULL),
	(18, false, 0, NULL, NULL, '{}', '[]', '{}', '{}', '{}', NULL, 'kelp.bank', NULL),
	(19, false, 0, NULL, NULL, '{}', '[]', '{}', '{}', '{}', NULL, 'tern.trust', NULL),
	(11, false, 0, NULL, '{"title":"Polar Notes"}', '{"crossref":2}', '[]', '{}', '{}', '{}', NULL, NULL, NULL),
	(7, false, 0, NULL, '{"title":"Coasts","issns":["0000-0043"]}', '{"crossref":8}', '[]', '{}', '{}', '{}', NULL, NULL, NULL),
	(1, false, 1, 10, '{"title":"Tides & Reefs","issns":["0000-0019"],"classic_id":"0000-0019"}', '{"classic":40,"crossref":41,"wos":44}', '[{"name":"KELP Consortium","after":3}]', '{kelp,"cold water"}', '{DRIFT}', '{NO,PE}', NULL, NULL, NULL);
INSERT INTO lotka.articles VALUES
	(3, 2016, 12, 12, 2, 2, true, 'c3', 'classic', 'journal-article', '0000-0027', '{geo.DU,geo.TI}', '{10.5555/dunes}', 'Dunes, "high" and low', '''and'' ''dunes'' ''high'' ''low'''),
	(4, 2018, 5, 5, 3, 3, true, 'c4', 'classic', 'proceedings-article', '0000-0027', '{geo.DU}', NULL, 'Counting terns from a kite', '''a'' ''counting'' ''from'' ''kite'' ''terns'''),
	(5, 2019, 0, 0, 1, 1, true, 'c5', 'classic', 'journal-article', '0000-0035', '{}', '{10.5555/reefs}', 'Reefs at noon', '''at'' ''noon'' ''reefs'''),
	(6, 2019, 3, 3, 2, 2, true, 'c6', 'classic', 'journal-article', '0000-0035', '{cs.DS}', '{10.5555/pebbles}', 'Sorting pebbles in linear time', '''in'' ''linear'' ''pebbles'' ''sorting'' ''time'''),
	(8, 2021, 1, 1, 1, 1, true, 'c8', 'classic', 'book-chapter', '0000-0019', '{}', NULL, '=Eelgrass & <salt>', '''eelgrass'' ''salt'''),
	(9, 2020, 7, 7, 2, 2, true, 'c9', 'classic', 'journal-article', '0000-0019', '{geo.TI}', '{10.5555/foam}', 'Foam on the shore', '''foam'' ''on'' ''shore'' ''the'''),
	(10, 2020, 0, 0, NULL, 0, false, 'c10', 'classic', 'journal-article', '0000-0027', '{}', NULL, 'An unsigned notice', '''an'' ''notice'' ''unsigned'''),
	(2, 2016, 15, 15, 2, 2, true, 'c2', 'classic', 'journal-article', '0000-0019', '{geo.TI}', '{10.5555/tides}', 'Tides of the northern fjords', '''fjords'' ''northern'' ''of'' ''the'' ''tides'''),
	(12, 2022, 2, 2, NULL, 2, true, 'local:dd9a6ef9071f303a', 'wos', 'journal-article', 'polar-notes', '{}', NULL, 'Seals haul out on winter ice', '''haul'' ''ice'' ''on'' ''out'' ''seals'' ''winter'''),
	(13, 2017, 0, NULL, NULL, 1, true, 'local:a0399fbf5c5e0186', 'library', 'dissertation', NULL, '{}', NULL, 'The moult of the arctic tern', '''arctic'' ''moult'' ''of'' ''tern'' ''the'''),
	(14, 2020, 6, 6, NULL, 2, true, 'openalex:W1', 'scopus', 'journal-article', '0000-0035', '{}', '{10.5555/crabs}', 'Crabs under the harbour wall', '''crabs'' ''harbour'' ''the'' ''under'' ''wall'''),
	(15, 2018, 11, 11, NULL, 2, true, 'pmid:102', 'pubmed', 'journal-article', '0000-0019', '{}', '{10.5555/urchins}', 'Urchins graze the kelp forest', '''forest'' ''graze'' ''kelp'' ''the'' ''urchins'''),
	(16, 2021, 0, NULL, NULL, 2, true, 'pmid:103', 'pubmed', 'journal-article', 'polar-notes', '{}', NULL, 'Salt in the blood of terns.', '''blood'' ''in'' ''of'' ''salt'' ''terns'' ''the'''),
	(18, 2021, 0, NULL, NULL, 1, true, 'doi:10.5555/gauges', 'slim', 'dataset', NULL, '{}', '{10.5555/gauges}', 'Tide gauge readings', '''gauge'' ''readings'' ''tide'''),
	(19, 2022, 1, NULL, NULL, 1, true, 'doi:10.5555/rings', 'slim', 'dataset', NULL, '{}', '{10.5555/rings}', 'Ringed terns', '''ringed'' ''terns'''),
	(1, 2015, 44, 44, 3, 3, true, 'c1', 'classic', 'journal-article', '0000-0019', '{geo.TI}', '{10.5555/drift}', 'Kelp drift in cold water', '''cold'' ''drift'' ''in'' ''kelp'' ''water'''),
	(7, 2017, 8, 8, 2, 2, false, 'c7', 'classic', 'journal-article', '0000-0043', '{cs.LO}', '{10.5555/currents}', 'A logic of currents', '''a'' ''currents'' ''logic'' ''of'''),
	(11, 2023, 2, 2, NULL, 2, true, 'doi:10.5555/strips', 'library', 'journal-article', 'polar-notes', '{}', '{10.5555/strips}', 'Möbius strips of sea ice', '''ice'' ''mobius'' ''of'' ''sea'' ''strips'''),
	(17, 2020, 2, NULL, NULL, 2, true, 'doi:10.5555/buoys', 'slim', 'dataset', NULL, '{}', '{10.5555/buoys}', 'Buoy soundings', '''buoy'' ''soundings''');
INSERT INTO lotka.attachments VALUES
	(-6190488662839576598, 3),
	(-5955295991294781097, 1),
	(-5118123961534912753, 2),
	(-383485629045928087, 15),
	(-9220611380355809772, 6),
	(-8878377051449664520, 9),
	(-7252446787399301600, 11),
	(-5956396541087812244, 19),
	(-4819711836006718478, 5),
	(-2605991294166207305, 2),
	(-7421841079268037114, 17),
	(-624433998099435526, 14);
INSERT INTO lotka.authors OVERRIDING SYSTEM VALUE VALUES
	(2, 'OkoroT', 'Okoro', 'Tavi', NULL, NULL, NULL, false, NULL, NULL, NULL, 'tavi okoro #9 =okorot', 'okoro t', NULL, NULL),
	(4, 'OrdovezP', 'Ordóvez', 'Pía', NULL, 'female', NULL, false, NULL, NULL, NULL, 'pia ordovez #10 =ordovezp', 'ordovez p', NULL, NULL),
	(5, 'WangL', 'Wang', 'Li', NULL, NULL, NULL, false, NULL, NULL, NULL, 'li wang #6 =wangl', 'wang l', NULL, NULL),
	(6, 'BrillJ', 'Brill', 'Jonas', NULL, 'male', NULL, false, NULL, NULL, NULL, 'jonas brill #10 =brillj', 'brill j', NULL, NULL),
	(7, 'MarskO', 'Marsk', 'Orla', NULL, NULL, NULL, false, NULL, NULL, NULL, 'orla marsk #9 =marsko', 'marsk o', NULL, NULL),
	(8, 'LundF', NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, 'lund f #5 =lundf', 'lund f', NULL, NULL),
	(10, 'EkU', 'Ek', 'Ulla', NULL, NULL, NULL, true, NULL, NULL, NULL, 'ulla ek #6 =eku', 'ek u', 'evidence', NULL),
	(13, 'VanderPlaatM', 'van der Plaat', 'Mieke', NULL, NULL, NULL, true, NULL, NULL, NULL, 'mieke van der plaat vanderplaat van der plaat #16 =vanderplaatm', 'plaat m', NULL, NULL),
	(9, 'DahlV', 'Dahl', 'Vera', NULL, NULL, NULL, true, NULL, 'vera dahl #8', NULL, 'vera dahl #8 =dahlv', 'dahl v', 'evidence', '{"Vera Dahl","V. Dahl"}'),
	(3, 'HaleI', 'Hale', 'Ida', NULL, NULL, NULL, false, NULL, NULL, 'female', 'ida hale #7 =halei', 'hale i', NULL, NULL),
	(11, 'HolmT', 'Holm', 'Tova', NULL, NULL, NULL, true, NULL, NULL, 'female', 'tova holm #8 =holmt', 'holm t', 'evidence', NULL),
	(12, 'SousaR', 'Sousa', 'Rui', NULL, NULL, NULL, true, NULL, NULL, 'male', 'rui sousa #8 =sousar', 'sousa r', 'source_id', NULL),
	(1, 'VennO', 'Venn', 'Orla', 'P.', 'female', '0000-0000-0000-001X', false, NULL, 'orla p venn #9 orla marsk #9', NULL, 'orla p venn #9 =venno', 'venn o', 'curated', '{"Orla P. Venn","Orla Marsk","Orla Venn"}'),
	(14, 'WangL-2', 'Wang', 'Li', NULL, NULL, NULL, true, NULL, NULL, NULL, 'li wang #6 =wangl2', 'wang l', 'curated', NULL);
INSERT INTO lotka.authorships VALUES
	(3, 3, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 4, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(4, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(4, 4, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(5, 5, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(6, 5, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(6, 6, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(9, 2, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 1, 1, 'venn o', 'Venn', 'Orla P.', '0000-0000-0000-001X', '{openalex:A1}', 'VennO', NULL, '{NO}', NULL),
	(2, 2, 2, 'okoro t', 'Okoro', 'Tavi', NULL, '{openalex:A4}', 'OkoroT', NULL, '{NO}', NULL),
	(12, 10, 2, 'ek u', 'Ek', 'Ulla', NULL, NULL, NULL, '{"Skerry Coll, Lund, Sweden"}', '{SE}', NULL),
	(12, 11, 1, 'holm t', 'Holm', 'Tova', NULL, NULL, NULL, '{"Skerry Coll, Lund, Sweden"}', '{SE}', NULL),
	(13, 9, 1, 'dahl v', 'Dahl', 'V.', NULL, NULL, NULL, NULL, NULL, NULL),
	(14, 11, 2, 'holm t', 'Holm', 'Tova', NULL, '{scopus:571003,openalex:A3}', NULL, '{"Harbour Institute, Porto, Portugal"}', '{PT}', NULL),
	(14, 12, 1, 'sousa r', 'Sousa', 'Rui', NULL, '{scopus:571002,openalex:A2}', NULL, '{"Harbour Institute, Porto, Portugal"}', '{PT}', NULL),
	(15, 1, 1, 'venn o', 'Venn', 'Orla P.', '0000-0000-0000-001X', '{scopus:571001}', NULL, '{"Fjord Univ, Bergen, Norway"}', '{NO}', NULL),
	(15, 12, 2, 'sousa r', 'Sousa', 'Rui', NULL, '{scopus:571002,wos:A-0000-2000}', NULL, '{"Harbour Inst, Porto, Portugal"}', '{PT}', NULL),
	(16, 9, 1, 'dahl v', 'Dahl', 'Vera', NULL, NULL, NULL, '{"Shore Institute, Oslo, Norway."}', '{NO}', NULL),
	(16, 10, 2, 'ek u', 'Ek', 'Ulla', NULL, NULL, NULL, NULL, NULL, NULL),
	(17, 1, 1, 'venn o', 'Venn', 'Orla', '0000-0000-0000-001X', NULL, NULL, NULL, NULL, NULL),
	(17, 12, 2, 'sousa r', 'Sousa', 'Rui', NULL, NULL, NULL, NULL, NULL, NULL),
	(18, 1, 1, 'venn o', 'Venn', 'Orla', '0000-0000-0000-001X', NULL, NULL, NULL, NULL, NULL),
	(19, 9, 1, 'dahl v', 'Dahl', 'Vera', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 1, 1, 'venn o', 'Venn', 'Orla P.', '0000-0000-0000-001X', NULL, 'VennO', '{"Fjord Univ, Bergen, Norway"}', '{NO}', NULL),
	(1, 2, 2, 'okoro t', 'Okoro', 'Tavi', NULL, NULL, 'OkoroT', '{"Fjord Univ, Bergen, Norway"}', '{NO}', NULL),
	(1, 3, 3, 'hale i', 'Hale', 'Ida', NULL, NULL, 'HaleI', '{"Reef Inst, Lima, Peru"}', '{PE}', NULL),
	(7, 6, NULL, 'brill j', 'Brill', 'Jonas', NULL, NULL, 'BrillJ', NULL, NULL, NULL),
	(7, 8, NULL, 'lund f', 'LundF', '', NULL, NULL, 'LundF', NULL, NULL, NULL),
	(11, 11, 1, 'holm t', 'Holm', 'Tova', NULL, NULL, NULL, NULL, NULL, NULL),
	(11, 13, 2, 'plaat m', 'van der Plaat', 'Mieke', NULL, NULL, NULL, NULL, NULL, NULL),
	(8, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 7),
	(9, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 7),
	(4, 14, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 5);
INSERT INTO lotka.careers VALUES
	(3, 2015, 1),
	(2, 2018, 1),
	(1, 2017, 2),
	(1, 2023, 1),
	(5, 2015, 1),
	(1, 2018, 1),
	(2, 2020, 1),
	(2, 2015, 1),
	(1, 2021, 1),
	(1, 2019, 1),
	(2, 2016, 1),
	(2, 2017, 1);
INSERT INTO lotka.categories VALUES
	('geo.DU', 'geo', 'DU', false, 2, 17),
	('cs.DS', 'cs', 'DS', false, 1, 3),
	('geo.TI', 'geo', 'TI', false, 4, 78),
	('cs.LO', 'cs', 'LO', false, 1, 8);
INSERT INTO lotka.changes VALUES
	('article', 'doi:10.5555/rings', 4),
	('journal', '0000-0043', 4),
	('author', 'BrillJ', 4),
	('article', 'c7', 4),
	('article', 'doi:10.5555/strips', 4),
	('category', 'cs.LO', 4),
	('author', 'VanderPlaatM', 4),
	('author', 'LundF', 4),
	('journal', 'polar-notes', 4),
	('journal', '0000-0019', 5),
	('journal', '0000-0035', 5),
	('author', 'HolmT', 6),
	('author', 'HaleI', 6),
	('article', 'doi:10.5555/buoys', 7),
	('article', 'openalex:W1', 7),
	('author', 'DahlV', 11),
	('author', 'SousaR', 11),
	('author', 'MarskO', 12),
	('author', 'OkoroT', 12),
	('article', 'c1', 12),
	('article', 'c8', 12),
	('article', 'c2', 12),
	('article', 'c9', 12),
	('author', 'OrdovezP', 13),
	('author', 'WangL-2', 13),
	('author', 'WangL', 13),
	('article', 'c4', 13),
	('author', 'VennO', 13);
INSERT INTO lotka.classic_originals VALUES
	(1, 2015, 40, 40, 3, 3, true, 'c1', 'classic', 'journal-article', '0000-0019', '{geo.TI}', '{10.5555/drift}', 'Kelp drift in cold water', '''cold'' ''drift'' ''in'' ''kelp'' ''water''', '{1,2,3}', '{1,2,3}'),
	(2, 2016, 12, 12, 2, 2, true, 'c2', 'classic', 'journal-article', '0000-0019', '{geo.TI}', '{10.5555/tides}', 'Tides of the northern fjords', '''fjords'' ''northern'' ''of'' ''the'' ''tides''', '{1,2}', '{1,2}'),
	(7, NULL, 0, NULL, 2, 2, false, 'c7', 'classic', NULL, NULL, '{cs.LO}', '{10.5555/currents}', 'A logic of currents', '''a'' ''currents'' ''logic'' ''of''', '{6,8}', '{NULL,NULL}');
INSERT INTO lotka.crossref_facts VALUES
	('10.5555/buoys', NULL, true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/crabs', NULL, true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/currents', '{"source":"crossref","identifiers":[["doi","10.5555/currents"]],"year":2017,"kind":"journal-article","citations":8,"venue":{"title":"Coasts","issns":["0000-0043"]}}', true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/drift', '{"source":"crossref","identifiers":[["doi","10.5555/drift"]],"year":2015,"kind":"journal-article","citations":41}', true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/dunes', NULL, true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/foam', NULL, true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/gauges', NULL, true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/pebbles', NULL, true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/reefs', NULL, true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/rings', NULL, true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/strips', '{"source":"crossref","identifiers":[["doi","10.5555/strips"]],"year":2023,"kind":"journal-article","citations":2}', true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/tides', NULL, true, '2026-12-29 23:10:39.734908+00'),
	('10.5555/urchins', NULL, true, '2026-12-29 23:10:39.734908+00');
INSERT INTO lotka.dataset_topics VALUES
	('doi:10.5555/buoys', 0.9, '{"id":"T1","name":"Waves","score":0.9,"source":null,"subfield_id":"1104","subfield_name":"Oceans","field_id":null,"field_name":null,"domain_id":null,"domain_name":null}');
INSERT INTO lotka.dataset_uses VALUES
	('doi:10.5555/buoys', 'citation', 'doi:10.5555/crabs', -624433998099435526, 1.25, 2020, '2020-06-01', '{datacite}'),
	('doi:10.5555/buoys', 'citation', 'doi:10.5555/outside.1', -7266437054717363556, 1, NULL, NULL, '{openalex}'),
	('doi:10.5555/buoys', 'mention', 'url:https://example.org/kelp', -1267267470752694183, 2.5, 2021, '2021-02-03', '{}');
INSERT INTO lotka.datasets VALUES
	(17, false, 61.5, 1.8805555555555555, '{"id":"T1","name":"Waves","score":0.9,"source":null,"subfield_id":"1104","subfield_name":"Oceans","field_id":null,"field_name":null,"domain_id":null,"domain_name":null}', '{"citations" : 2.25, "mentions" : 2.5, "fair_divisor" : 20, "citation_divisor" : 2.5, "mention_divisor" : 1.5}'),
	(18, true, 61.5, 0.41, NULL, '{"citations" : 0, "mentions" : 0, "fair_divisor" : 50, "citation_divisor" : 4, "mention_divisor" : 2}'),
	(19, false, NULL, 0.08333333333333333, NULL, '{"citations" : 1, "mentions" : 0, "fair_divisor" : 50, "citation_divisor" : 4, "mention_divisor" : 2}');
INSERT INTO lotka.decisions VALUES
	(1, '{"lotka_decision":"merge","author":"VennO","other":"MarskO","decided_at":"2026-12-29T23:10:41Z","kept":[{"article":"c1","doi":"10.5555/drift","position":1,"family":"Venn","given":"Orla P.","orcid":"0000-0000-0000-001X","classic_id":"VennO"},{"article":"c2","doi":"10.5555/tides","position":1,"family":"Venn","given":"Orla P.","orcid":"0000-0000-0000-001X","source_ids":["openalex:A1"],"classic_id":"VennO"},{"article":"c4","position":2,"family":"Venn","given":"Orla P.","classic_id":"VennO"},{"article":"doi:10.5555/buoys","doi":"10.5555/buoys","position":1,"family":"Venn","given":"Orla","orcid":"0000-0000-0000-001X"},{"article":"doi:10.5555/gauges","doi":"10.5555/gauges","position":1,"family":"Venn","given":"Orla","orcid":"0000-0000-0000-001X"},{"article":"pmid:102","doi":"10.5555/urchins","position":1,"family":"Venn","given":"Orla P.","orcid":"0000-0000-0000-001X","source_ids":["scopus:571001"]}],"moved":[{"article":"c8","position":1,"family":"Marsk","given":"Orla","classic_id":"MarskO"},{"article":"c9","doi":"10.5555/foam","position":1,"family":"Marsk","given":"Orla","classic_id":"MarskO"}]}'),
	(2, '{"lotka_decision":"split","author":"WangL","other":"WangL-2","decided_at":"2026-12-29T23:10:42Z","kept":[{"article":"c5","doi":"10.5555/reefs","position":1,"family":"Wang","given":"Li","classic_id":"WangL"},{"article":"c6","doi":"10.5555/pebbles","position":1,"family":"Wang","given":"Li","classic_id":"WangL"}],"moved":[{"article":"c4","position":3,"family":"Wang","given":"Li","classic_id":"WangL"}]}');
INSERT INTO lotka.divisors VALUES
	('', 0, 50, 4, 2),
	('1104', 2020, 20, 2.5, 1.5);
INSERT INTO lotka.fair_scores VALUES
	('doi:10.5555/buoys', 61.5, NULL),
	('doi:10.5555/gauges', NULL, 61.5);
INSERT INTO lotka.identifiers VALUES
	(3, 'doi', '10.5555/dunes'),
	(5, 'doi', '10.5555/reefs'),
	(6, 'doi', '10.5555/pebbles'),
	(9, 'doi', '10.5555/foam'),
	(16, 'pmid', '103'),
	(2, 'openalex', 'W2'),
	(2, 'local', 'c2'),
	(12, 'wos', '000000000000003'),
	(14, 'scopus', '2-s2.0-85002'),
	(14, 'openalex', 'W1'),
	(15, 'pmid', '102'),
	(15, 'scopus', '2-s2.0-85001'),
	(15, 'wos', '000000000000002'),
	(2, 'doi', '10.5555/tides'),
	(14, 'doi', '10.5555/crabs'),
	(15, 'doi', '10.5555/urchins'),
	(17, 'doi', '10.5555/buoys'),
	(18, 'doi', '10.5555/gauges'),
	(19, 'doi', '10.5555/rings'),
	(7, 'local', 'c7'),
	(1, 'wos', '000000000000001'),
	(1, 'local', 'c1'),
	(1, 'doi', '10.5555/drift'),
	(7, 'doi', '10.5555/currents'),
	(11, 'doi', '10.5555/strips');
INSERT INTO lotka.journal_indicators VALUES
	('0000-0019', 2022, 1.75),
	('0000-0035', 2021, 0.75);
INSERT INTO lotka.journals VALUES
	('0000-0027', 'Shore Birds', NULL, 0.25, NULL, DEFAULT, DEFAULT, false, NULL, 3, 17),
	('polar-notes', NULL, 'Polar Notes', NULL, NULL, DEFAULT, DEFAULT, true, '{}', 3, 4),
	('0000-0043', NULL, 'Coasts', NULL, NULL, DEFAULT, DEFAULT, true, '{}', 1, 8),
	('0000-0019', 'Tides & Reefs', 'Tides & Reefs', 1.5, 1.75, DEFAULT, DEFAULT, false, '{}', 5, 78),
	('0000-0035', 'Kelp Letters', 'Kelp Letters', NULL, 0.75, DEFAULT, DEFAULT, false, '{}', 3, 9);
INSERT INTO lotka.link_counts VALUES
	(3, 2, 0),
	(5, 1, 1),
	(15, 2, 1),
	(19, 1, 0),
	(17, 2, 1),
	(1, 5, 4),
	(2, 3, 1);
INSERT INTO lotka.migrations VALUES
	(1, 'warehouse', '2026-12-29 23:10:38.777048+00', true, '\x136f85e811fee40203a16e15c04d4e8502c200daab1dbc3884de9a748256029acdbf9976224aace91ca55116060a854e', 32579545),
	(2, 'links and datasets', '2026-12-29 23:10:38.810373+00', true, '\x40c9f1ea664ff4daabca2f7260340a7531b0689f7366bea8fdb9ebab6117569fc2cddae41ac21cbdd89e7c9a113bb8f9', 17089433),
	(3, 'identity', '2026-12-29 23:10:38.827934+00', true, '\x97259395a60f8499d5ada71557f6f5ee6728118feda118ddb3b27217d694f8add2e9282415ca7a35735d6a04ac43b33e', 5082414),
	(4, 'shelves', '2026-12-29 23:10:38.833228+00', true, '\xa3c39dbeb89ba2b14b8a24c5e263ca55363c4804c0b1908eedc7bd6ebc9eb4146ba99630bfbdbea42808a8a88c2af493', 2275343),
	(5, 'words', '2026-12-29 23:10:38.83566+00', true, '\xc81e5aba44b66a67709327c93616c1e1cad58fcde049bad16a26c8c883648706af35ed4ca637a53d99306bd55afbeeca', 2754613);
INSERT INTO lotka.name_genders VALUES
	('ida', 'female'),
	('rui', 'male'),
	('tova', 'female');
INSERT INTO lotka.namesakes VALUES
	('wang l', 2);
INSERT INTO lotka.nodes VALUES
	(-5118123961534912753, NULL, 'openalex:W2', NULL, '{14}', NULL),
	(-339695760622439821, NULL, 'openalex:W9', NULL, '{14}', NULL),
	(14, NULL, NULL, '{-5118123961534912753,-383485629045928087,-339695760622439821}', NULL, NULL),
	(15, NULL, NULL, '{-6190488662839576598,-5955295991294781097}', NULL, NULL),
	(-9220611380355809772, 2019, 'doi:10.5555/pebbles', '{-6190488662839576598,-4819711836006718478}', NULL, NULL),
	(-8878377051449664520, 2020, 'doi:10.5555/foam', '{-5955295991294781097,-2605991294166207305}', NULL, NULL),
	(-8309215325390799650, NULL, 'doi:10.5555/outside.3', NULL, '{-4819711836006718478}', NULL),
	(-7324192810486615447, NULL, 'doi:10.5555/outside.2', '{-2605991294166207305}', NULL, NULL),
	(-7252446787399301600, 2023, 'doi:10.5555/strips', '{-5956396541087812244}', NULL, NULL),
	(-6190488662839576598, 2016, 'doi:10.5555/dunes', '{-5955295991294781097}', '{-9220611380355809772,15}', NULL),
	(-5956396541087812244, NULL, 'doi:10.5555/rings', NULL, '{-7252446787399301600}', NULL),
	(-5955295991294781097, NULL, 'doi:10.5555/drift', NULL, '{-8878377051449664520,-7266437054717363556,-6190488662839576598,-2605991294166207305,15}', NULL),
	(-4819711836006718478, 2019, 'doi:10.5555/reefs', '{-8309215325390799650}', '{-9220611380355809772}', NULL),
	(-2605991294166207305, 2016, 'doi:10.5555/tides', '{-5955295991294781097}', '{-8878377051449664520,-7324192810486615447}', NULL),
	(-383485629045928087, NULL, 'doi:10.5555/urchins', NULL, '{-7266437054717363556,14}', NULL),
	(-7421841079268037114, NULL, 'doi:10.5555/buoys', NULL, '{-7266437054717363556,-624433998099435526}', NULL),
	(-7266437054717363556, 2021, 'doi:10.5555/outside.1', '{-7421841079268037114,-5955295991294781097,-383485629045928087}', NULL, NULL),
	(-624433998099435526, 2020, 'doi:10.5555/crabs', '{-7421841079268037114}', NULL, NULL);
INSERT INTO lotka.profiles VALUES
	(10, 2, 2, 1, 1, 1, 1, 1, 0, 2021, 2, 2, 0, 2, 1, 1, 2, 2, 'EkU', 'Ulla Ek', '{polar-notes}', '{2022,2021}', '{2022}', '''#6'' ''=eku'' ''ek'' ''ulla''', '{9,11}', '{1,1}', 0.5, 0, 0, 2, 2, 0, NULL),
	(6, 2, 11, 5.5, 1, 1, 2, 2, 0, 2017, 2, 2, 0, 1, 1, 1, 8, 8, 'BrillJ', 'Jonas Brill', '{0000-0043,0000-0035}', '{2017,2019}', '{2017}', '''#10'' ''=brillj'' ''brill'' ''jonas''', '{5,8}', '{1,1}', 1, 0, 0, 3, 1, 1, NULL),
	(8, 1, 8, 8, 1, 0.5, 1, 1, 0, 2017, 1, 1, 0, 1, 1, 1, 8, 8, 'LundF', 'LundF', '{0000-0043}', '{2017}', '{2017}', '''#5'' ''=lundf'' ''f'' ''lund''', '{6}', '{1}', 0.5, 0, 0, 0, 0, 1, NULL),
	(13, 1, 2, 2, 1, 0.5, 1, 1, 0, 2023, 1, 1, 0, 1, 1, 1, 2, 2, 'VanderPlaatM', 'Mieke van der Plaat', '{polar-notes}', '{2023}', '{2023}', '''#16'' ''=vanderplaatm'' ''der'' ''mieke'' ''plaat'' ''van'' ''vanderplaat''', '{11}', '{1}', 0.5, 0, 0, 2, 1, 0, NULL),
	(3, 2, 56, 28, 1.5, 0.8333333333333334, 2, 2, 2, 2015, 3, 2, 0, 1, 1, 1, 44, 44, 'HaleI', 'Ida Hale', '{0000-0019,0000-0027}', '{2015,2016}', '{2015}', '''#7'' ''=halei'' ''hale'' ''ida''', '{1,2,4}', '{1,1,1}', 0.833333333333, 0, 12, 56, 2, 0, NULL),
	(11, 3, 10, 3.3333333333333335, 1, 1.5, 2, 3, 0, 2020, 3, 3, 0, 2, 1, 1, 6, 6, 'HolmT', 'Tova Holm', '{polar-notes}', '{2020,2022,2023}', '{2020}', '''#8'' ''=holmt'' ''holm'' ''tova''', '{10,12,13}', '{1,1,1}', 1.5, 0, 4, 10, 3, 0, NULL),
	(9, 3, 1, 0.3333333333333333, 0, 2.5, 1, 1, 0, 2017, 1, 3, 0, 1, 1, 1, 1, 1, 'DahlV', 'Vera Dahl', '{polar-notes}', '{2022,2017,2021}', '{2022}', '''#8'' ''=dahlv'' ''dahl'' ''vera''', '{10}', '{1}', 1, 1, 1, 1, 1, 0, 0.0833333333333333),
	(12, 3, 19, 6.333333333333333, 1, 1.5, 2, 3, 1, 2018, 2, 3, 0, 1, 2, 1, 8, 11, 'SousaR', 'Rui Sousa', '{0000-0019,0000-0035}', '{2020}', '{2018}', '''#8'' ''=sousar'' ''rui'' ''sousa''', '{1,11}', '{2,1}', 1.5, 0, 6, 19, 3, 0, 1.88055555555556),
	(2, 3, 66, 22, 1, 1.3333333333333333, 3, 3, 2, 2015, 2, 3, 0, 3, 1, 1, 44, 44, 'OkoroT', 'Tavi Okoro', '{0000-0019}', '{2015,2016,2020}', '{2015}', '''#9'' ''=okorot'' ''okoro'' ''tavi''', '{1,3}', '{3,1}', 1.333333333333, 0, 0, 22, 3, 0, NULL),
	(1, 8, 85, 10.625, 1, 4.666666666666667, 5, 8, 3, 2015, 5, 8, 0, 5, 2, 1, 16, 44, 'VennO', 'Orla P. Venn', '{0000-0019}', '{2018,2020,2021}', '{2015}', '''#9'' ''=venno'' ''marsk'' ''orla'' ''p'' ''venn''', '{2,3,4,12,14}', '{3,1,1,2,1}', 2.166666666667, 1, 80, 80, 6, 0, 2.29055555555556),
	(4, 2, 17, 8.5, 1.5, 0.8333333333333334, 2, 2, 1, 2016, 3, 2, 0, 2, 1, 1, 12, 12, 'OrdovezP', 'Pía Ordóvez', '{0000-0027}', '{2016,2018}', '{2016}', '''#10'' ''=ordovezp'' ''ordovez'' ''pia''', '{1,3,14}', '{1,1,1}', 0.833333333333, 0, 5, 17, 2, 0, NULL),
	(5, 2, 3, 1.5, 0.5, 1.5, 1, 1, 0, 2019, 1, 2, 0, 2, 2, 2, 3, 3, 'WangL', 'Li Wang', '{0000-0035}', '{2019}', '{2019}', '''#6'' ''=wangl'' ''li'' ''wang''', '{6}', '{1}', 0.5, 0, 3, 3, 1, 0, NULL),
	(14, 1, 5, 5, 2, 0.3333333333333333, 1, 1, 0, 2018, 2, 1, 0, 1, 1, 1, 5, 5, 'WangL-2', 'Li Wang', '{0000-0027}', '{2018}', '{2018}', '''#6'' ''=wangl2'' ''li'' ''wang''', '{1,4}', '{1,1}', 0.333333333333, 0, 0, 5, 1, 0, NULL);
INSERT INTO lotka.ranks VALUES
	('avg_citations', 28, 1, 1),
	('avg_citations', 22, 2, 1),
	('avg_citations', 10.625, 3, 1),
	('avg_citations', 8.5, 4, 1),
	('avg_citations', 8, 5, 1),
	('avg_citations', 6.333333333333333, 6, 1),
	('avg_citations', 5.5, 7, 1),
	('avg_citations', 5, 8, 1),
	('avg_citations', 3.3333333333333335, 9, 1),
	('avg_citations', 2, 10, 1),
	('avg_citations', 1.5, 11, 1),
	('avg_citations', 1, 12, 1),
	('avg_citations', 0.3333333333333333, 13, 1),
	('c_score', 6, 1, 1),
	('c_score', 3.5503760466515613, 2, 1),
	('c_score', 3.205130004863761, 3, 1),
	('c_score', 3.1662386846104233, 4, 1),
	('c_score', 2.8583044986996904, 5, 1),
	('c_score', 2.853349279274094, 6, 1),
	('c_score', 2.4592646371149582, 7, 1),
	('c_score', 2.0878086341063646, 8, 1),
	('c_score', 1.6807640975510136, 9, 1),
	('c_score', 1.4464116648398457, 10, 1),
	('c_score', 1.235249781232564, 11, 2),
	('citations', 85, 1, 1),
	('citations', 66, 2, 1),
	('citations', 56, 3, 1),
	('citations', 19, 4, 1),
	('citations', 17, 5, 1),
	('citations', 11, 6, 1),
	('citations', 10, 7, 1),
	('citations', 8, 8, 1),
	('citations', 5, 9, 1),
	('citations', 3, 10, 1),
	('citations', 2, 11, 2),
	('citations', 1, 13, 1),
	('fractional_publications', 4.666666666666667, 1, 1),
	('fractional_publications', 2.5, 2, 1),
	('fractional_publications', 1.5, 3, 3),
	('fractional_publications', 1.3333333333333333, 6, 1),
	('fractional_publications', 1, 7, 2),
	('fractional_publications', 0.8333333333333334, 9, 2),
	('fractional_publications', 0.5, 11, 2),
	('fractional_publications', 0.3333333333333333, 13, 1),
	('g_index', 8, 1, 1),
	('g_index', 3, 2, 3),
	('g_index', 2, 5, 3),
	('g_index', 1, 8, 6),
	('h_index', 5, 1, 1),
	('h_index', 3, 2, 1),
	('h_index', 2, 3, 5),
	('h_index', 1, 8, 6),
	('i10_index', 3, 1, 1),
	('i10_index', 2, 2, 2),
	('i10_index', 1, 4, 2),
	('i10_index', 0, 6, 8),
	('m_index 2026', 0.4166666666666667, 1, 1),
	('m_index 2026', 0.2857142857142857, 2, 1),
	('m_index 2026', 0.25, 3, 2),
	('m_index 2026', 0.2222222222222222, 5, 1),
	('m_index 2026', 0.2, 6, 1),
	('m_index 2026', 0.18181818181818182, 7, 1),
	('m_index 2026', 0.16666666666666666, 8, 2),
	('m_index 2026', 0.125, 10, 1),
	('m_index 2026', 0.1111111111111111, 11, 1),
	('m_index 2026', 0.1, 12, 2),
	('m_index 2027', 0.38461538461538464, 1, 1),
	('m_index 2027', 0.25, 2, 1),
	('m_index 2027', 0.23076923076923078, 3, 1),
	('m_index 2027', 0.2, 4, 2),
	('m_index 2027', 0.18181818181818182, 6, 1),
	('m_index 2027', 0.16666666666666666, 7, 1),
	('m_index 2027', 0.15384615384615385, 8, 1),
	('m_index 2027', 0.14285714285714285, 9, 1),
	('m_index 2027', 0.1111111111111111, 10, 1),
	('m_index 2027', 0.1, 11, 1),
	('m_index 2027', 0.09090909090909091, 12, 2),
	('publications', 8, 1, 1),
	('publications', 3, 2, 4),
	('publications', 2, 6, 5),
	('publications', 1, 11, 3),
	('s_index', 2.29055555555556, 1, 1),
	('s_index', 1.88055555555556, 2, 1),
	('s_index', 0.0833333333333333, 3, 1);
INSERT INTO lotka.record_bodies VALUES
	(1, '{"identifiers":[["doi","10.5555/strips"]],"title":"Möbius strips of sea ice","year":2023,"kind":"journal-article","venue":{"title":"Polar Notes"},"authors":[{"name":{"family":"Holm","given":"Tova"}},{"name":{"family":"van der Plaat","given":"Mieke"}}]}'),
	(2, '{"title":"Seals haul out on winter ice","year":2022,"kind":"journal-article","venue":{"title":"Polar Notes"},"authors":[{"name":{"family":"Holm","given":"Tova"}},{"name":{"family":"Ek","given":"Ulla"}}]}'),
	(3, '{"title":"The moult of the arctic tern","year":2017,"kind":"dissertation","authors":[{"name":{"family":"Dahl","given":"V."}}]}'),
	(4, '{"source":"openalex","identifiers":[["openalex","W1"],["doi","10.5555/crabs"]],"title":"Crabs under the harbour wall","year":2020,"kind":"journal-article","citations":6,"venue":{"title":"Kelp Letters","issns":["0000-0035"]},"authors":[{"name":{"family":"Sousa","given":"Rui"},"source_ids":["openalex:A2"],"countries":["PT"]},{"name":{"family":"Holm","given":"Tova"},"source_ids":["openalex:A3"],"countries":["SE"]}],"countries":["PT","SE"],"references":[{"identifiers":[["openalex","W2"]]},{"identifiers":[["openalex","W9"]]}]}'),
	(5, '{"source":"openalex","identifiers":[["openalex","W2"],["doi","10.5555/tides"]],"title":"Tides of the northern fjords","year":2016,"kind":"journal-article","citations":15,"authors":[{"name":{"family":"Venn","given":"Orla"},"orcid":"0000-0000-0000-001X","source_ids":["openalex:A1"],"countries":["NO"]},{"name":{"family":"Okoro","given":"Tavi"},"source_ids":["openalex:A4"],"countries":["NO"]}],"countries":["NO"],"index_terms":["Tides"]}'),
	(6, '{"source":"pubmed","identifiers":[["pmid","102"]],"title":"Urchins graze the kelp forest.","abstract":"Urchins graze, and the forest thins.","year":2018,"kind":"journal-article","venue":{"title":"Tides and reefs","issns":["0000-0019"]},"authors":[{"name":{"family":"Venn","given":"Orla P."}},{"name":{"family":"Sousa","given":"Rui"}}],"index_terms":["Kelp"]}'),
	(7, '{"source":"pubmed","identifiers":[["pmid","103"]],"title":"Salt in the blood of terns.","year":2021,"kind":"journal-article","venue":{"title":"Polar notes"},"authors":[{"name":{"family":"Dahl","given":"Vera"},"affiliations":["Shore Institute, Oslo, Norway."],"countries":["NO"]},{"name":{"family":"Ek","given":"Ulla"}}],"affiliations":["Shore Institute, Oslo, Norway."],"countries":["NO"]}'),
	(8, '{"source":"scopus","identifiers":[["scopus","2-s2.0-85001"],["doi","10.5555/urchins"]],"title":"Urchins graze the kelp forest","year":2018,"kind":"journal-article","citations":11,"venue":{"title":"Tides & Reefs","issns":["0000-0019"]},"authors":[{"name":{"family":"Venn","given":"O. P."},"source_ids":["scopus:571001"]},{"name":{"family":"Sousa","given":"R."},"source_ids":["scopus:571002"]}],"affiliations":["Fjord University, Bergen, Norway","Harbour Institute, Porto, Portugal"],"countries":["NO","PT"],"keywords":["kelp","urchins"]}'),
	(9, '{"source":"scopus","identifiers":[["scopus","2-s2.0-85002"],["doi","10.5555/crabs"]],"title":"Crabs under the harbour wall","year":2020,"kind":"journal-article","citations":4,"venue":{"title":"Kelp Letters","issns":["0000-0035"]},"authors":[{"name":{"family":"Sousa","given":"R."},"source_ids":["scopus:571002"],"affiliations":["Harbour Institute, Porto, Portugal"],"countries":["PT"]},{"name":{"family":"Holm","given":"T."},"source_ids":["scopus:571003"],"affiliations":["Harbour Institute, Porto, Portugal"],"countries":["PT"]}],"affiliations":["Harbour Institute, Porto, Portugal"],"countries":["PT"],"keywords":["crabs"],"references":[{"text":"Venn, O., Urchins graze the kelp forest (2018) Tides & Reefs, 11, pp. 959-975. , https://doi.org/10.5555/urchins","identifiers":[["doi","10.5555/urchins"]]}]}'),
	(10, '{"source":"wos","identifiers":[["doi","10.5555/drift"],["wos","000000000000001"]],"title":"Kelp drift in cold water","abstract":"Kelp drifts where the water is cold.","year":2015,"kind":"journal-article","citations":44,"venue":{"title":"TIDES & REEFS","issns":["0000-0019"]},"authors":[{"name":{"family":"Venn","given":"Orla P."},"orcid":"0000-0000-0000-001X","affiliations":["Fjord Univ, Bergen, Norway"],"countries":["NO"]},{"name":{"family":"Okoro","given":"Tavi"},"affiliations":["Fjord Univ, Bergen, Norway"],"countries":["NO"]},{"name":{"family":"Hale","given":"Ida"},"affiliations":["Reef Inst, Lima, Peru"],"countries":["PE"]}],"groups":[{"name":"KELP Consortium","after":3}],"affiliations":["Fjord Univ, Bergen, Norway","Reef Inst, Lima, Peru"],"countries":["NO","PE"],"keywords":["kelp","cold water"],"index_terms":["DRIFT"],"references":[{"text":"Lund F, 1990, TIDES, V2, P3"}]}'),
	(11, '{"source":"wos","identifiers":[["doi","10.5555/urchins"],["pmid","102"],["wos","000000000000002"]],"title":"Urchins graze the kelp forest","year":2018,"kind":"journal-article","citations":9,"venue":{"title":"TIDES & REEFS","issns":["0000-0019"]},"volume":"11","first_page":"959","last_page":"975","authors":[{"name":{"family":"Venn","given":"Orla P."},"orcid":"0000-0000-0000-001X","affiliations":["Fjord Univ, Bergen, Norway"],"countries":["NO"]},{"name":{"family":"Sousa","given":"Rui"},"source_ids":["wos:A-0000-2000"],"affiliations":["Harbour Inst, Porto, Portugal"],"countries":["PT"]}],"affiliations":["Fjord Univ, Bergen, Norway","Harbour Inst, Porto, Portugal"],"countries":["NO","PT"],"keywords":["kelp","urchins"],"index_terms":["GRAZING","DRIFT"],"references":[{"text":"Venn OP, 2015, TIDES REEFS, V1, P1, DOI 10.5555/drift","identifiers":[["doi","10.5555/drift"]]},{"text":"Hale I, 2016, SHORE BIRDS, V4, P5, DOI 10.5555/dunes","identifiers":[["doi","10.5555/dunes"]]}]}'),
	(12, '{"source":"wos","identifiers":[["wos","000000000000003"]],"title":"Seals haul out on winter ice","year":2022,"year_is_derived":true,"kind":"journal-article","citations":2,"venue":{"title":"POLAR NOTES"},"authors":[{"name":{"family":"Holm","given":"Tova"},"affiliations":["Skerry Coll, Lund, Sweden"],"countries":["SE"]},{"name":{"family":"Ek","given":"Ulla"},"affiliations":["Skerry Coll, Lund, Sweden"],"countries":["SE"]}],"affiliations":["Skerry Coll, Lund, Sweden"],"countries":["SE"],"keywords":["seals","cold water"]}'),
	(14, '{"source":"classic","identifiers":[["local","c1"],["doi","10.5555/drift"]],"title":"Kelp drift in cold water","year":2015,"kind":"journal-article","citations":40,"venue":{"title":"Tides & Reefs","classic_id":"0000-0019"},"authors":[{"name":{"family":"Venn","given":"Orla P."},"classic_id":"VennO"},{"name":{"family":"Okoro","given":"Tavi"},"classic_id":"OkoroT"},{"name":{"family":"Hale","given":"Ida"},"classic_id":"HaleI"}],"stated_authors":3,"categories":["geo.TI"]}'),
	(13, '{"source":"classic","identifiers":[["local","c2"],["doi","10.5555/tides"]],"title":"Tides of the northern fjords","year":2016,"kind":"journal-article","citations":12,"venue":{"title":"Tides & Reefs","classic_id":"0000-0019"},"authors":[{"name":{"family":"Venn","given":"Orla P."},"classic_id":"VennO"},{"name":{"family":"Okoro","given":"Tavi"},"classic_id":"OkoroT"}],"stated_authors":2,"categories":["geo.TI"]}'),
	(15, '{"source":"slim","identifiers":[["doi","10.5555/buoys"]],"title":"Buoy soundings","year":2020,"kind":"dataset","authors":[{"name":{"family":"Venn","given":"Orla"},"orcid":"0000-0000-0000-001X"},{"name":{"family":"Sousa","given":"Rui"}}],"publisher_id":"kelp.bank"}'),
	(16, '{"source":"slim","identifiers":[["doi","10.5555/gauges"]],"title":"Tide gauge readings","year":2021,"kind":"dataset","authors":[{"name":{"family":"Venn","given":"Orla"},"orcid":"0000-0000-0000-001X"}],"publisher_id":"kelp.bank"}'),
	(17, '{"source":"slim","identifiers":[["doi","10.5555/rings"]],"title":"Ringed terns","year":2022,"kind":"dataset","authors":[{"name":{"family":"Dahl","given":"Vera"}}],"publisher_id":"tern.trust"}'),
	(18, '{"source":"classic","identifiers":[["local","c7"],["doi","10.5555/currents"]],"title":"A logic of currents","authors":[{"name":{"family":"Brill","given":"Jonas"},"classic_id":"BrillJ"},{"name":{"family":"LundF"},"classic_id":"LundF"}],"stated_authors":2,"byline_is_unordered":true,"categories":["cs.LO"]}');
INSERT INTO lotka.record_keys VALUES
	(4905015309757393276, 1),
	(6199932717158117528, 1),
	(784746522562867034, 1),
	(6777122092481941796, 2),
	(896612649029381078, 2),
	(6871204591123124948, 3),
	(837777843379213437, 3),
	(3963615848714162692, 4),
	(4669691884992531898, 4),
	(5931152678326153731, 4),
	(368797526307361364, 4),
	(3520858661912862304, 5),
	(4714398965413628467, 5),
	(6772000251437781723, 5),
	(472138435747208025, 5),
	(1275675877518097787, 6),
	(6880727675902483196, 6),
	(470328385596612057, 6),
	(1222885412331623963, 7),
	(5897785973946712682, 7),
	(918067628635936603, 7),
	(3770008372909927607, 8),
	(5229463843311577044, 8),
	(6880727675902483196, 8),
	(797317334509502768, 8),
	(4535608217444421732, 9),
	(4669691884992531898, 9),
	(5931152678326153731, 9),
	(70689213392259809, 9),
	(4776337118110176181, 10),
	(3581353213023645170, 10),
	(6234962248188904324, 10),
	(186374385577830442, 10),
	(5229463843311577044, 11),
	(1275675877518097787, 11),
	(4493175832043367458, 11),
	(6880727675902483196, 11),
	(519434662096655299, 11),
	(3678804249869719509, 12),
	(6777122092481941796, 12),
	(455637798363683608, 12),
	(4776337118110176181, 14),
	(6234962248188904324, 14),
	(636987848825281817, 14),
	(4714398965413628467, 13),
	(6772000251437781723, 13),
	(465008979850551810, 13),
	(5385943881516838218, 15),
	(694755138650014816, 15),
	(5578087837659956089, 16),
	(901265453306679277, 16),
	(4651446652511416086, 17),
	(215814765000642451, 17),
	(4747120512222624470, 18),
	(6416639907375356312, 18),
	(848846525954924559, 18);
INSERT INTO lotka.records VALUES
	(5, 2, 2016, -7805329670429539411, 'openalex', 'openalex:W2', '10.5555/tides', '{venn}'),
	(4, 14, 2020, 4540081320092559353, 'openalex', 'openalex:W1', '10.5555/crabs', '{sousa}'),
	(2, 12, 2022, -6154761970008147859, 'library?local', 'local:dd9a6ef9071f303a', NULL, '{holm}'),
	(6, 15, 2018, -4051424882772317716, 'pubmed', 'pmid:102', NULL, '{venn}'),
	(14, 1, 2015, -6871441162959391137, 'classic', 'c1', '10.5555/drift', '{venn}'),
	(12, 12, 2022, 6256834855394154540, 'wos', 'wos:000000000000003', NULL, '{holm}'),
	(3, 13, 2017, -1620874156423128634, 'library?local', 'local:a0399fbf5c5e0186', NULL, '{dahl}'),
	(11, 15, 2018, -2188690104727200781, 'wos', 'wos:000000000000002', '10.5555/urchins', '{venn}'),
	(8, 15, 2018, -3211210853854325065, 'scopus', 'scopus:2-s2.0-85001', '10.5555/urchins', '{venn}'),
	(13, 2, 2016, 5298895165264937028, 'classic', 'c2', '10.5555/tides', '{venn}'),
	(10, 1, 2015, 412758695642187915, 'wos', 'wos:000000000000001', '10.5555/drift', '{venn}'),
	(9, 14, 2020, 3482815450473173491, 'scopus', 'scopus:2-s2.0-85002', '10.5555/crabs', '{sousa}'),
	(7, 16, 2021, 4493385352491593111, 'pubmed', 'pmid:103', NULL, '{dahl}'),
	(1, 11, 2023, -2526772114553555595, 'library?doi', 'doi:10.5555/strips', '10.5555/strips', '{holm}'),
	(15, 17, 2020, -2887671439415827525, 'slim', 'doi:10.5555/buoys', '10.5555/buoys', '{venn}'),
	(16, 18, 2021, -8180291895786813549, 'slim', 'doi:10.5555/gauges', '10.5555/gauges', '{venn}'),
	(17, 19, 2022, 6941480307110551219, 'slim', 'doi:10.5555/rings', '10.5555/rings', '{dahl}'),
	(18, 7, NULL, 7345074306058020912, 'classic', 'c7', '10.5555/currents', '{brill,lund}');
INSERT INTO lotka.redirects VALUES
	('author', 'MarskO', 'VennO');
INSERT INTO lotka.revisions VALUES
	(1, 'e1fd8f28-d3ad-4b3f-bad0-ecb521e143e8', '2026-12-29 23:10:39.010217+00'),
	(2, 'd3645463-e279-4801-b7ae-2987e03d4668', '2026-12-29 23:10:39.340675+00'),
	(3, 'dd978372-aebf-42f6-8595-9d8284f1b7b5', '2026-12-29 23:10:39.656423+00'),
	(4, '0a9020a0-1958-481e-88b5-d45a1a1f77a7', '2026-12-29 23:10:39.943248+00'),
	(5, 'fc68a4ec-6487-4242-a3e5-71b8f80079a5', '2026-12-29 23:10:40.144554+00'),
	(6, 'ad898872-df61-425c-9bd6-63d69634a585', '2026-12-29 23:10:40.372221+00'),
	(7, '8c9ceed1-9224-45bf-9ce1-c3c9a9c4881d', '2026-12-29 23:10:40.730639+00'),
	(8, '78f2ff5e-8c9c-4ee1-b909-7a9c894b007c', '2026-12-29 23:10:40.977407+00'),
	(9, '77c45754-329b-4541-836f-d93d68d81539', '2026-12-29 23:10:41.214222+00'),
	(10, 'ec32cdea-30e7-429c-8a93-77b5ea2023c2', '2026-12-29 23:10:41.465132+00'),
	(11, '5908c42d-72fd-434f-8de0-bd7cafe92a68', '2026-12-29 23:10:41.681362+00'),
	(12, '4cec69ec-86a0-4a42-8846-840fcd87fe78', '2026-12-29 23:10:41.947846+00'),
	(13, '7e343856-74a6-4cff-a2ad-9a4da45eb91e', '2026-12-29 23:10:42.185688+00');
INSERT INTO lotka.self_citations VALUES
	(5, 5, 1),
	(15, 12, 1),
	(17, 12, 1),
	(1, 1, 3),
	(1, 2, 2),
	(1, 3, 1),
	(2, 1, 1),
	(2, 2, 1);
INSERT INTO lotka.shelves VALUES
	(0, NULL, 1, 3, 'category', 'cs.DS', 'journal-article', '\x0c01c61f0109303030302d3030333506000001040400020a0102000c010400'),
	(0, NULL, 1, 8, 'category', 'cs.LO', 'journal-article', '\x0e01c21f0109303030302d3030343310000001040400020c0000100000'),
	(0, NULL, 1, 12, 'category', 'geo.DU', 'journal-article', '\x0601c01f0109303030302d3030323718040001040400020601020008010400'),
	(0, NULL, 1, 5, 'category', 'geo.DU', 'proceedings-article', '\x0801c41f0109303030302d303032370a0000010606000302010400080102001c010600'),
	(0, NULL, 4, 78, 'category', 'geo.TI', 'journal-article', '\x0601c01f0109303030302d30303237180400010404000206010200080104001201c81f0109303030302d303031390e0000010404000204010400020102000401c01f0109303030302d303031391e0602010404000202010202040104020201be1f0109303030302d30303139580a080106060003020102060401040406010602'),
	(0, NULL, 1, 1, 'journal', '0000-0019', 'book-chapter', '\x1001ca1f0109303030302d30303139020000010202000102010200'),
	(0, NULL, 4, 77, 'journal', '0000-0019', 'journal-article', '\x1201c81f0109303030302d303031390e0000010404000204010400020102000401c01f0109303030302d303031391e0602010404000202010202040104021e01c41f0109303030302d303031391604020004000202010200180104020201be1f0109303030302d30303139580a080106060003020102060401040406010602'),
	(0, NULL, 2, 12, 'journal', '0000-0027', 'journal-article', '\x0601c01f0109303030302d30303237180400010404000206010200080104001401c81f0109303030302d3030323700000000000000'),
	(0, NULL, 1, 5, 'journal', '0000-0027', 'proceedings-article', '\x0801c41f0109303030302d303032370a0000010606000302010400080102001c010600'),
	(0, NULL, 3, 9, 'journal', '0000-0035', 'journal-article', '\x0a01c61f0109303030302d3030333500020201020200010a0102020c01c61f0109303030302d3030333506000001040400020a0102000c0104001c01c81f0109303030302d303033350c0000000400021601040018010200'),
	(0, NULL, 1, 8, 'journal', '0000-0043', 'journal-article', '\x0e01c21f0109303030302d3030343310000001040400020c0000100000'),
	(0, NULL, 3, 4, 'journal', 'polar-notes', 'journal-article', '\x1801cc1f010b706f6c61722d6e6f7465730400000004000214010400160102002001ca1f010b706f6c61722d6e6f7465730000000004000212010200140104001601ce1f010b706f6c61722d6e6f74657304000000040002160102001a010400'),
	(0, 2015, 1, 44, 'year', NULL, 'journal-article', '\x0201be1f0109303030302d30303139580a080106060003020102060401040406010602'),
	(0, 2016, 2, 27, 'year', NULL, 'journal-article', '\x0601c01f0109303030302d30303237180400010404000206010200080104000401c01f0109303030302d303031391e060201040400020201020204010402'),
	(0, 2017, 1, 0, 'year', NULL, 'dissertation', '\x1a01c21f000000000002000112010200'),
	(0, 2017, 1, 8, 'year', NULL, 'journal-article', '\x0e01c21f0109303030302d3030343310000001040400020c0000100000'),
	(0, 2018, 1, 11, 'year', NULL, 'journal-article', '\x1e01c41f0109303030302d30303139160402000400020201020018010402'),
	(0, 2018, 1, 5, 'year', NULL, 'proceedings-article', '\x0801c41f0109303030302d303032370a0000010606000302010400080102001c010600'),
	(0, 2019, 2, 3, 'year', NULL, 'journal-article', '\x0a01c61f0109303030302d3030333500020201020200010a0102020c01c61f0109303030302d3030333506000001040400020a0102000c010400'),
	(0, 2020, 1, 2, 'year', NULL, 'dataset', '\x2201c81f000404020004016cc1166cc116fe3f020201020018010402'),
	(0, 2020, 3, 13, 'year', NULL, 'journal-article', '\x1201c81f0109303030302d303031390e0000010404000204010400020102001401c81f0109303030302d30303237000000000000001c01c81f0109303030302d303033350c0000000400021601040018010200'),
	(0, 2021, 1, 1, 'year', NULL, 'book-chapter', '\x1001ca1f0109303030302d30303139020000010202000102010200'),
	(0, 2021, 1, 0, 'year', NULL, 'dataset', '\x2401ca1f000000000002013d0ad7a3703dda3f0102010200'),
	(0, 2021, 1, 0, 'year', NULL, 'journal-article', '\x2001ca1f010b706f6c61722d6e6f746573000000000400021201020014010400'),
	(0, 2022, 1, 1, 'year', NULL, 'dataset', '\x2601cc1f00020200000201555555555555b53f0112010200'),
	(0, 2022, 1, 2, 'year', NULL, 'journal-article', '\x1801cc1f010b706f6c61722d6e6f746573040000000400021401040016010200'),
	(0, 2023, 1, 2, 'year', NULL, 'journal-article', '\x1601ce1f010b706f6c61722d6e6f74657304000000040002160102001a010400');
INSERT INTO lotka.warehouse VALUES
	(true, '824d9106-512c-4117-bb23-798509ea96ee', 13, '7e343856-74a6-4cff-a2ad-9a4da45eb91e', 3, 100, 'computed', NULL, false, 19, 13, 33, 5, 4, 119, 2015, 2023, 0, 0, 4, 13, 3, 5, 3, '{2015,2016,2017,2018,2019,2020,2021,2022,2023}', '{1,2,2,2,2,4,3,2,1}', '{44,27,8,16,3,15,1,3,2}', 16, '{4.454347296253507,1.791759469228055,1.1526795099384908,0.6931471805599453,4.394449154672439,4.394449154672439}', false, false, 2, 0);
INSERT INTO lotka.words VALUES
	(1, 'title', 'an'),
	(1, 'title', 'and'),
	(1, 'title', 'at'),
	(1, 'title', 'dunes'),
	(1, 'title', 'high'),
	(1, 'title', 'linear'),
	(1, 'title', 'low'),
	(1, 'title', 'noon'),
	(1, 'title', 'notice'),
	(1, 'title', 'pebbles'),
	(1, 'title', 'reefs'),
	(1, 'title', 'sorting'),
	(1, 'title', 'time'),
	(1, 'title', 'unsigned'),
	(1, 'name', 'ek'),
	(3, 'name', 'dahl'),
	(2, 'title', 'logic'),
	(2, 'title', 'mobius'),
	(1, 'name', 'ulla'),
	(8, 'title', 'of'),
	(1, 'title', 'arctic'),
	(1, 'title', 'blood'),
	(7, 'name', 'rui'),
	(1, 'title', 'crabs'),
	(7, 'name', 'sousa'),
	(2, 'title', 'fjords'),
	(1, 'title', 'forest'),
	(1, 'title', 'graze'),
	(1, 'title', 'harbour'),
	(1, 'title', 'haul'),
	(3, 'name', 'vera'),
	(1, 'title', 'moult'),
	(2, 'title', 'northern'),
	(1, 'title', 'out'),
	(1, 'title', 'seals'),
	(1, 'title', 'tern'),
	(2, 'title', 'sea'),
	(2, 'title', 'tides'),
	(1, 'title', 'under'),
	(1, 'title', 'urchins'),
	(1, 'title', 'wall'),
	(4, 'name', 'okoro'),
	(1, 'title', 'winter'),
	(4, 'name', 'tavi'),
	(2, 'title', 'eelgrass'),
	(1, 'title', 'buoy'),
	(1, 'title', 'gauge'),
	(1, 'title', 'readings'),
	(1, 'title', 'ringed'),
	(1, 'title', 'soundings'),
	(1, 'title', 'tide'),
	(2, 'name', 'brill'),
	(2, 'name', 'der'),
	(2, 'name', 'f'),
	(2, 'title', 'foam'),
	(3, 'title', 'on'),
	(3, 'title', 'salt'),
	(2, 'name', 'jonas'),
	(2, 'name', 'lund'),
	(2, 'name', 'mieke'),
	(2, 'title', 'shore'),
	(8, 'title', 'the'),
	(2, 'name', 'plaat'),
	(3, 'name', 'li'),
	(2, 'name', 'van'),
	(2, 'name', 'vanderplaat'),
	(3, 'name', 'marsk'),
	(3, 'title', 'cold'),
	(2, 'title', 'currents'),
	(3, 'title', 'drift'),
	(3, 'title', 'ice'),
	(5, 'title', 'in'),
	(4, 'title', 'kelp'),
	(2, 'title', 'strips'),
	(3, 'title', 'water'),
	(4, 'name', 'hale'),
	(3, 'name', 'holm'),
	(4, 'name', 'ida'),
	(2, 'name', 'ordovez'),
	(11, 'name', 'orla'),
	(3, 'name', 'tova'),
	(10, 'name', 'p'),
	(2, 'name', 'pia'),
	(10, 'name', 'venn'),
	(3, 'name', 'wang'),
	(4, 'title', 'a'),
	(2, 'title', 'counting'),
	(2, 'title', 'from'),
	(2, 'title', 'kite'),
	(4, 'title', 'terns');
SELECT pg_catalog.setval('lotka.authors_key_seq', 14, true);
ALTER TABLE ONLY lotka.article_details
    ADD CONSTRAINT article_details_pkey PRIMARY KEY (article);
ALTER TABLE ONLY lotka.articles
    ADD CONSTRAINT articles_pkey PRIMARY KEY (key);
ALTER TABLE ONLY lotka.attachments
    ADD CONSTRAINT attachments_pkey PRIMARY KEY (node);
ALTER TABLE ONLY lotka.authors
    ADD CONSTRAINT authors_pkey PRIMARY KEY (key);
ALTER TABLE ONLY lotka.authorships
    ADD CONSTRAINT authorships_pkey PRIMARY KEY (article, author);
ALTER TABLE ONLY lotka.careers
    ADD CONSTRAINT careers_pkey PRIMARY KEY (h_index, first_year);
ALTER TABLE ONLY lotka.categories
    ADD CONSTRAINT categories_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lotka.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (kind, id);
ALTER TABLE ONLY lotka.classic_originals
    ADD CONSTRAINT classic_originals_pkey PRIMARY KEY (key);
ALTER TABLE ONLY lotka.crossref_facts
    ADD CONSTRAINT crossref_facts_pkey PRIMARY KEY (doi);
ALTER TABLE ONLY lotka.dataset_topics
    ADD CONSTRAINT dataset_topics_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY lotka.dataset_uses
    ADD CONSTRAINT dataset_uses_pkey PRIMARY KEY (subject, kind, link);
ALTER TABLE ONLY lotka.datasets
    ADD CONSTRAINT datasets_pkey PRIMARY KEY (article);
ALTER TABLE ONLY lotka.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (number);
ALTER TABLE ONLY lotka.divisors
    ADD CONSTRAINT divisors_pkey PRIMARY KEY (subfield, year);
ALTER TABLE ONLY lotka.fair_scores
    ADD CONSTRAINT fair_scores_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY lotka.identifiers
    ADD CONSTRAINT identifiers_pkey PRIMARY KEY (work, scheme, value);
ALTER TABLE ONLY lotka.journal_indicators
    ADD CONSTRAINT journal_indicators_pkey PRIMARY KEY (issn);
ALTER TABLE ONLY lotka.journals
    ADD CONSTRAINT journals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lotka.link_counts
    ADD CONSTRAINT link_counts_pkey PRIMARY KEY (article);
ALTER TABLE ONLY lotka.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY lotka.mirrored_articles
    ADD CONSTRAINT mirrored_articles_pkey PRIMARY KEY (article);
ALTER TABLE ONLY lotka.name_genders
    ADD CONSTRAINT name_genders_pkey PRIMARY KEY (name);
ALTER TABLE ONLY lotka.namesakes
    ADD CONSTRAINT namesakes_pkey PRIMARY KEY (block);
ALTER TABLE ONLY lotka.node_names
    ADD CONSTRAINT node_names_pkey PRIMARY KEY (node, place);
ALTER TABLE ONLY lotka.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (key);
ALTER TABLE ONLY lotka.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (author);
ALTER TABLE ONLY lotka.ranks
    ADD CONSTRAINT ranks_pkey PRIMARY KEY (metric, value);
ALTER TABLE ONLY lotka.record_bodies
    ADD CONSTRAINT record_bodies_pkey PRIMARY KEY (record);
ALTER TABLE ONLY lotka.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (key);
ALTER TABLE ONLY lotka.redirects
    ADD CONSTRAINT redirects_pkey PRIMARY KEY (kind, id);
ALTER TABLE ONLY lotka.revisions
    ADD CONSTRAINT revisions_data_version_key UNIQUE (data_version);
ALTER TABLE ONLY lotka.revisions
    ADD CONSTRAINT revisions_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY lotka.self_citations
    ADD CONSTRAINT self_citations_pkey PRIMARY KEY (article, author);
ALTER TABLE ONLY lotka.stored_figures
    ADD CONSTRAINT stored_figures_pkey PRIMARY KEY (author);
ALTER TABLE ONLY lotka.warehouse
    ADD CONSTRAINT warehouse_pkey PRIMARY KEY (singleton);
ALTER TABLE ONLY lotka.words
    ADD CONSTRAINT words_pkey PRIMARY KEY (kind, word);
CREATE INDEX article_details_of_holdings ON lotka.article_details USING btree (article) WHERE (institutions IS NOT NULL);
CREATE INDEX articles_by_category ON lotka.articles USING gin (categories) WITH (fastupdate=off);
CREATE INDEX articles_by_citations ON lotka.articles USING btree ((((- citations))::double precision), id);
CREATE UNIQUE INDEX articles_by_id ON lotka.articles USING btree (id);
CREATE INDEX articles_by_journal ON lotka.articles USING btree (journal);
CREATE INDEX articles_by_words ON lotka.articles USING gin (words) WITH (fastupdate=off);
CREATE INDEX attachments_by_work ON lotka.attachments USING btree (work);
CREATE INDEX authors_by_block ON lotka.authors USING btree (block);
CREATE UNIQUE INDEX authors_by_id ON lotka.authors USING btree (id);
CREATE INDEX authorships_by_author ON lotka.authorships USING btree (author, article);
CREATE INDEX authorships_moved ON lotka.authorships USING btree (article) WHERE (stated IS NOT NULL);
CREATE INDEX identifiers_by_value ON lotka.identifiers USING btree (value, scheme);
CREATE INDEX node_names_by_key ON lotka.node_names USING btree (key);
CREATE INDEX profiles_by_avg_citations ON lotka.profiles USING btree (((- avg_citations)), id);
CREATE INDEX profiles_by_citations ON lotka.profiles USING btree ((((- citations))::double precision), id);
CREATE INDEX profiles_by_fractional_publications ON lotka.profiles USING btree (((- fractional_publications)), id);
CREATE INDEX profiles_by_g_index ON lotka.profiles USING btree ((((- g_index))::double precision), id);
CREATE INDEX profiles_by_h_index ON lotka.profiles USING btree ((((- h_index))::double precision), id);
CREATE INDEX profiles_by_i10_index ON lotka.profiles USING btree ((((- i10_index))::double precision), id);
CREATE UNIQUE INDEX profiles_by_id ON lotka.profiles USING btree (id);
CREATE INDEX profiles_by_publications ON lotka.profiles USING btree ((((- publications))::double precision), id);
CREATE INDEX profiles_by_s_index ON lotka.profiles USING btree (((- s_index)), id) WHERE (s_index IS NOT NULL);
CREATE INDEX profiles_by_words ON lotka.profiles USING gin (words) WITH (fastupdate=off);
CREATE INDEX ranks_by_rank ON lotka.ranks USING btree (metric, rank);
CREATE INDEX record_keys_by_key ON lotka.record_keys USING btree (key);
CREATE INDEX record_keys_by_record ON lotka.record_keys USING btree (record);
CREATE INDEX records_by_article ON lotka.records USING btree (article);
CREATE UNIQUE INDEX records_by_id ON lotka.records USING btree (id, namespace);
CREATE INDEX shelves_by_block ON lotka.shelves USING btree (block);
CREATE INDEX shelves_by_id ON lotka.shelves USING btree (kind, id);
