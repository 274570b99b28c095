-- Each load that was stored, until it is removed or the collection is replaced.
CREATE TABLE lotka.sources (
    id               integer PRIMARY KEY,
    -- Its files are numbered from here among those of all sources, so a later source has a higher number.
    first_file       integer NOT NULL,
    next_file        integer NOT NULL,
    -- The works and classic articles in its files, and those of them that were neither skipped nor filtered out.
    identified       bigint  NOT NULL,
    records          bigint  NOT NULL,
    links            bigint  NOT NULL,
    is_mirror        boolean NOT NULL DEFAULT false,
    has_registry     boolean NOT NULL DEFAULT false,
    -- Its classic rows or its links are still to be copied from the warehouse into `source_parts`.
    lacks_parts      boolean NOT NULL DEFAULT false,
    name             text    NOT NULL,
    -- These three are null for what was loaded before loads were remembered.
    loaded_at        timestamptz,
    -- A hash of its files and of how they were read, by which the same load is known again.
    fingerprint      text,
    report           json,
    files            json    NOT NULL DEFAULT '[]',
    -- That of the result of `lotka world` which it brought.
    world_digest     text,
    -- The articles that its classic tables have a row for.
    classic_ids      text[] COLLATE "C" NOT NULL DEFAULT '{}'
);
-- Trying to compress it is slow.
ALTER TABLE lotka.sources ALTER classic_ids SET STORAGE EXTERNAL;

-- What each source said of a record. A null body is that of `record_bodies`, which all of them make together.
CREATE TABLE lotka.source_records (
    source integer NOT NULL,
    record integer NOT NULL,
    body   text
);

-- A source's rows of one classic table, or its links, compressed and in pieces: see src/load/sources/parts.rs.
CREATE TABLE lotka.source_parts (
    source integer,
    part   text COLLATE "C",
    piece  integer,
    bytes  bytea NOT NULL,
    PRIMARY KEY (source, part, piece)
);
ALTER TABLE lotka.source_parts ALTER bytes SET STORAGE EXTERNAL;

-- What is already here becomes one source for each origin.
CREATE TEMP TABLE origins ON COMMIT DROP AS
SELECT row_number() OVER (ORDER BY rank, name)::integer AS id, * FROM (
    SELECT 0 AS rank, 'classic' AS name, count(*) AS records, 0::bigint AS links, array_agg(id ORDER BY key) AS articles
    FROM lotka.articles a
    WHERE NOT EXISTS (SELECT FROM lotka.article_details WHERE article = a.key)
       OR EXISTS (SELECT FROM lotka.classic_originals WHERE key = a.key)
    HAVING count(*) > 0
    UNION ALL
    SELECT 1, split_part(namespace, '?', 1), count(*), 0, '{}' FROM lotka.records WHERE namespace <> 'classic' GROUP BY 2
    UNION ALL
    SELECT 2, 'links', 0, count(*), '{}' FROM lotka.nodes n, unnest(cites) cited
    WHERE key < 0 AND cited < 0 AND NOT EXISTS (
        SELECT FROM lotka.dataset_uses WHERE node = n.key AND kind = 'citation'
        AND cited = ('x' || encode(substr(sha256(convert_to(subject, 'UTF8')), 1, 8), 'hex'))::bit(64)::bigint | (1::bigint << 63)
    )
    HAVING count(*) > 0
) found;

INSERT INTO lotka.sources (id, first_file, next_file, identified, records, links, is_mirror, lacks_parts, name, classic_ids)
SELECT id, id - 1, id, records, records, links,
       rank = 0 AND records = (SELECT count(*) FROM lotka.mirrored_articles), rank <> 1, coalesce(title, initcap(name)), articles
FROM origins LEFT JOIN (VALUES
    ('classic', 'Classic tables'), ('links', 'Citation links'), ('wos', 'Web of Science'), ('openalex', 'OpenAlex'),
    ('pubmed', 'PubMed'), ('datacite', 'DataCite'), ('emdb', 'EMDB'), ('arxiv', 'arXiv'), ('library', 'Reference manager'),
    ('slim', 'Slim records'), ('catalogue', 'Library catalogue'), ('ieee', 'IEEE Xplore'), ('inspire', 'INSPIRE')
) titles (name, title) USING (name);

INSERT INTO lotka.source_records
SELECT origins.id, key FROM lotka.records JOIN origins ON name = split_part(namespace, '?', 1) AND rank = 1 ORDER BY 1, 2;

-- A number is not used again once its source is removed.
ALTER TABLE lotka.warehouse ADD last_source integer NOT NULL DEFAULT 0;
UPDATE lotka.warehouse SET last_source = (SELECT count(*) FROM origins), rebuild_due = revision > 0;
