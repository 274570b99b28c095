-- `absent` names the columns that the row's source does not have, which keep the value they had.
CREATE TEMP TABLE staged_articles (
    file integer, line bigint, id text COLLATE "C", absent text[],
    source text COLLATE "C", title text COLLATE "C", words text COLLATE "C", dois text[] COLLATE "C", stated_authors integer,
    journal text COLLATE "C", type text COLLATE "C", reported_citations integer, year integer, {fact_types}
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
    file integer, line bigint, id text COLLATE "C", absent text[], superdomain text COLLATE "C", subdomain text COLLATE "C",
    stated_name text
);
CREATE TEMP TABLE staged_authorships (
    file integer, line bigint, article text COLLATE "C", target text COLLATE "C", position integer
);
CREATE TEMP TABLE staged_classifications (file integer, line bigint, article text COLLATE "C", target text COLLATE "C");
