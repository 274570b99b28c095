-- The authorships of the bylines that are being written afresh, before they are given to people.
-- `ordinal` is the order in which the source lists them, and `number` tells apart the namesakes on one byline.
CREATE TEMP TABLE mentions (
    article integer, ordinal integer, position integer, block text COLLATE "C", number integer, family text, given text,
    orcid text COLLATE "C", source_ids text[] COLLATE "C", classic_id text COLLATE "C", affiliations text[],
    countries text[] COLLATE "C", addresses bigint[], emails integer[]
);
-- Those bylines as they were before this load, and whose each mention was.
CREATE TEMP TABLE former_authorships (LIKE lotka.authorships);
CREATE TEMP TABLE inherited (article integer, block text COLLATE "C", number integer, author integer);
