ANALYZE mentions (article, block, number, classic_id), inherited;

-- The authorships that come from records. Those of the classic tables alone have no name but their author's.
-- `ordinal` is that of a row of `mentions`, which is not yet on its byline. `author` is whose it was before this load.
CREATE TEMP VIEW recorded_authorships AS
SELECT m.article, ordinal, m.position, coalesce(i.author, plain.author) AS author, m.block, m.family, m.given, m.orcid,
       m.source_ids, m.affiliations, m.addresses, m.emails, m.classic_id, a.key AS classic_author
FROM mentions m LEFT JOIN inherited i USING (article, block, number)
LEFT JOIN lotka.authors a ON a.id = m.classic_id
LEFT JOIN former_authorships plain
       ON plain.block IS NULL AND (plain.article, coalesce(plain.stated, plain.author)) = (m.article, a.key)
UNION ALL
SELECT article, NULL, position, author, s.block, family, given, s.orcid, source_ids, affiliations, addresses, emails, classic_id, a.key
FROM lotka.authorships s LEFT JOIN lotka.authors a ON a.id = s.classic_id WHERE s.block IS NOT NULL;

CREATE TEMP TABLE decided_authorships (
    decision integer, ordinal integer, is_new boolean, article text COLLATE "C", doi text COLLATE "C",
    block text COLLATE "C", orcid text COLLATE "C", source_ids text[] COLLATE "C", classic_id text COLLATE "C"
);
CREATE TEMP TABLE block_sets (block text COLLATE "C", set integer);
CREATE TEMP TABLE people (
    person bigint, author integer, wanted_id text COLLATE "C", wanted_key text, base text COLLATE "C",
    block text COLLATE "C", is_named boolean, last_name text, first_name text, middle_name text, words text, variants text[],
    variant_words text, orcid text COLLATE "C", basis text COLLATE "C", absorbed text[] COLLATE "C",
    articles integer, first_article integer
);
-- The authorships that are new, or are now someone else's.
CREATE TEMP TABLE assigned (person bigint, article integer, ordinal integer, former integer, stated integer);
