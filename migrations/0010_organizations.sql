-- The Research Organization Registry, as far as it has been loaded. It outlasts the collection.
CREATE TABLE lotka.registry (
    id       text COLLATE "C" PRIMARY KEY,
    modified text COLLATE "C" NOT NULL,
    -- A `Registered` as JSON.
    body     text NOT NULL
);
-- The hashes by which an address finds a record. One that a record has lost may stay, and does no harm.
CREATE TABLE lotka.registry_keys (
    key bigint,
    id  text COLLATE "C",
    PRIMARY KEY (key, id)
);

-- Each `Address` that some article has, by its hash, with the `organization_names` that it gives.
CREATE TABLE lotka.addresses (
    key     bigint PRIMARY KEY,
    text    text COLLATE "C" NOT NULL,
    country text COLLATE "C" NOT NULL,
    unified text COLLATE "C" NOT NULL,
    stated  text COLLATE "C" NOT NULL,
    names   bigint[] NOT NULL
);

-- Each `Named` that some address gives, by its hash, and the organisation that it was found to be.
CREATE TABLE lotka.organization_names (
    key          bigint  PRIMARY KEY,
    addresses    bigint  NOT NULL,
    is_stated    boolean NOT NULL,
    id           text COLLATE "C" NOT NULL,
    spelling     text COLLATE "C" NOT NULL,
    name_key     text COLLATE "C" NOT NULL,
    country      text COLLATE "C" NOT NULL,
    unified      text COLLATE "C" NOT NULL,
    unified_key  text COLLATE "C" NOT NULL,
    -- Null only during the load that adds it.
    organization text COLLATE "C"
);

-- Those that names were found to be, and their ancestors.
CREATE TABLE lotka.organizations (
    id           text COLLATE "C" PRIMARY KEY,
    -- That of the load which last changed the row, so that a server need read only those.
    revision     integer NOT NULL,
    has_articles boolean NOT NULL,
    latitude     float8,
    longitude    float8,
    name         text NOT NULL,
    country      text COLLATE "C",
    city         text,
    types        text[] NOT NULL,
    other_names  text[] NOT NULL,
    parents      text[] COLLATE "C" NOT NULL
);

ALTER TABLE lotka.article_details ADD addresses bigint[];
ALTER TABLE lotka.authorships ADD addresses bigint[];
-- That with most articles comes first.
ALTER TABLE lotka.profiles
    ADD organizations            text[] COLLATE "C",
    ADD organization_articles    integer[],
    ADD organization_first_years integer[],
    ADD organization_last_years  integer[];

ALTER TABLE lotka.redirects DROP CONSTRAINT redirects_kind_check,
    ADD CHECK (kind IN ('article', 'author', 'journal', 'organization'));
ALTER TABLE lotka.changes DROP CONSTRAINT changes_kind_check,
    ADD CHECK (kind IN ('article', 'author', 'journal', 'category', 'organization'));

-- The addresses that are already stored, as src/load/organizations/addresses.rs would give them.
CREATE TEMP TABLE given ON COMMIT DROP AS
SELECT *, ('x' || encode(substr(sha256(convert_to(text || E'\n' || country || E'\n\n', 'UTF8')), 1, 8), 'hex'))::bit(64)::bigint AS key
FROM (
    SELECT article, author, position, place, text COLLATE "C",
           CASE WHEN cardinality(affiliations) = 1 AND cardinality(countries) = 1 THEN countries[1] ELSE '' END AS country
    FROM lotka.authorships, unnest(affiliations) WITH ORDINALITY listed (text, place)
    UNION ALL
    SELECT article, NULL, NULL, place, text, ''
    FROM (
        SELECT DISTINCT ON (article) article, addresses, owned
        FROM lotka.records r JOIN lotka.record_bodies b ON b.record = r.key,
        LATERAL (SELECT body::jsonb AS work OFFSET 0) parsed,
        LATERAL (SELECT work -> 'affiliations' AS addresses, jsonb_path_query_array(work, '$.authors[*].affiliations[*]') AS owned) lists
        WHERE article IS NOT NULL AND strpos(body, '"affiliations":') > 0 AND addresses IS NOT NULL
        ORDER BY article, owned <> '[]' DESC, jsonb_array_length(addresses) DESC, r.id
    ) fullest, jsonb_array_elements_text(addresses) WITH ORDINALITY listed (text, place)
    WHERE NOT owned ? text
) stored;

INSERT INTO lotka.addresses SELECT DISTINCT ON (key) key, text, country, '', '', '{}' FROM given ORDER BY key;
UPDATE lotka.authorships s SET addresses = own.keys
FROM (SELECT article, author, array_agg(key ORDER BY place) AS keys FROM given GROUP BY article, author) own
WHERE (own.article, own.author) = (s.article, s.author);
UPDATE lotka.article_details d SET addresses = own.keys
FROM (
    SELECT article, array_agg(key ORDER BY position, author, place) AS keys
    FROM (SELECT DISTINCT ON (article, key) * FROM given ORDER BY article, key, position, author, place) once
    GROUP BY article
) own
WHERE own.article = d.article;

-- These counted the words of addresses. The next load that groups people counts afresh.
TRUNCATE lotka.frequencies, lotka.spellings;
UPDATE lotka.warehouse SET rebuild_due = revision > 0;

CREATE VIEW lotka_classic.organization AS
SELECT id AS organization_id, name, country, city, latitude, longitude, types FROM lotka.organizations;

CREATE VIEW lotka_classic.organization_parent AS
SELECT id AS organization_id, unnest(parents) AS parent_id FROM lotka.organizations;

CREATE VIEW lotka_classic.article_organization AS
SELECT DISTINCT a.id AS article_id, n.organization AS organization_id
FROM lotka.articles a JOIN lotka.article_details d ON d.article = a.key
CROSS JOIN unnest(d.addresses) address JOIN lotka.addresses given ON given.key = address
CROSS JOIN unnest(given.names) named JOIN lotka.organization_names n ON n.key = named;

CREATE VIEW lotka_classic.authorship_organization AS
SELECT DISTINCT a.id AS article_id, p.id AS author_id, n.organization AS organization_id
FROM lotka.authorships s JOIN lotka.articles a ON a.key = s.article JOIN lotka.profiles p ON p.author = s.author
CROSS JOIN unnest(s.addresses) address JOIN lotka.addresses given ON given.key = address
CROSS JOIN unnest(given.names) named JOIN lotka.organization_names n ON n.key = named;

CREATE VIEW lotka_classic.team_member AS
SELECT t.id AS team_id, t.name AS team_name, p.id AS author_id, from_year, to_year
FROM lotka.teams t JOIN lotka.team_authors m ON m.team = t.id JOIN lotka.profiles p ON p.author = m.author;
