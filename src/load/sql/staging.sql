SET LOCAL temp_buffers = '256MB';
SET LOCAL work_mem = '128MB';
SET LOCAL maintenance_work_mem = '256MB';
-- Joins here are on keys, which need only rough statistics.
SET LOCAL default_statistics_target = 10;

-- `absent` names the columns that the row's source does not have; they keep the value they had.
CREATE TEMP TABLE staged_articles (
    file integer, line bigint, id text COLLATE "C", absent text[],
    source text COLLATE "C", title text COLLATE "C", words text COLLATE "C", dois text[] COLLATE "C", stated_authors integer,
    journal text COLLATE "C", type text COLLATE "C", reported_citations integer, year integer
);
CREATE TEMP TABLE staged_authors (
    file integer, line bigint, id text COLLATE "C", absent text[],
    last_name text, first_name text, middle_name text, words text, block text COLLATE "C", gender text COLLATE "C",
    publications integer, citations bigint, avg_citations float8,
    h_index integer, coauthors integer, median_coauthors float8,
    -- How many parts of the name `words` was made from.
    keyed_parts integer
);
CREATE TEMP TABLE staged_journals (file integer, line bigint, id text COLLATE "C", absent text[], stated_title text, stated_snip float8);
CREATE TEMP TABLE staged_categories (
    file integer, line bigint, id text COLLATE "C", absent text[], superdomain text COLLATE "C", subdomain text COLLATE "C"
);
CREATE TEMP TABLE staged_authorships (
    file integer, line bigint, article text COLLATE "C", target text COLLATE "C", position integer
);
CREATE TEMP TABLE staged_classifications (file integer, line bigint, article text COLLATE "C", target text COLLATE "C");
-- `keys` are what `lotka.record_keys` holds, before hashing. A row with no file is a classic article.
CREATE TEMP TABLE staged_records (
    file integer, line bigint, serial bigint, namespace text COLLATE "C", id text COLLATE "C", digest bigint,
    doi text COLLATE "C", year integer, type text COLLATE "C", categories text[] COLLATE "C",
    leads text[] COLLATE "C", keys text[] COLLATE "C", body text
);
-- `names` are those that `given` may stand for, the likeliest first. `number` is a weight or a score.
CREATE TEMP TABLE staged_facts (
    file integer, line bigint, serial bigint, given text COLLATE "C", names text[] COLLATE "C", number float8,
    topic text COLLATE "C", kind text COLLATE "C", link text COLLATE "C", node bigint, year integer, date text COLLATE "C",
    sources text[] COLLATE "C"
);
CREATE TEMP TABLE staged_decisions (file integer, line bigint, body text);

-- The places on the bylines that are being written afresh, before they are given to people.
-- `number` tells apart the namesakes on one byline.
CREATE TEMP TABLE mentions (
    article integer, place integer, position integer, block text COLLATE "C", number integer, family text, given text,
    orcid text COLLATE "C", source_ids text[] COLLATE "C", classic_id text COLLATE "C", affiliations text[],
    countries text[] COLLATE "C"
);
-- Those places as they were before this load, and whose each mention was.
CREATE TEMP TABLE former_places (LIKE lotka.authorships);
CREATE TEMP TABLE inherited (article integer, block text COLLATE "C", number integer, author integer);

-- What the merge has changed so far.
CREATE TEMP TABLE changed (kind text COLLATE "C", id text COLLATE "C");
CREATE TEMP TABLE relinked (article integer, author integer);
CREATE TEMP TABLE restated (author integer);
-- Records that are new or have changed, or that lost a partner; and articles that lost a record.
CREATE TEMP TABLE stirred (record integer);
CREATE TEMP TABLE vacated (article integer);
-- Articles whose records no longer state the links that they did, and those that enrichment knows more of.
CREATE TEMP TABLE unstated (article integer);
CREATE TEMP TABLE enriched (article integer);
-- Nodes whose links changed, those that stand for another work, and the articles whose links were counted again, by key and by id.
CREATE TEMP TABLE stirred_nodes (key bigint, came_or_went boolean);
CREATE TEMP TABLE moved (node bigint, work bigint);
CREATE TEMP TABLE recounted (article integer);
CREATE TEMP TABLE recited (id text COLLATE "C");
