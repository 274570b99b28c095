ANALYZE mentions (article, block, classic_id), inherited, former_places (article, author, block), changed,
        lotka.authorships (article, author, block, stated), lotka.authors (key, id, block, resolved);

-- The places on the bylines of records. Those of the classic tables alone have no name but their author's.
-- `place` is that of a row of `mentions`, which is not yet on its byline. `author` is whose it was before this load.
CREATE TEMP VIEW recorded_places AS
SELECT m.article, place, m.position, coalesce(i.author, plain.author) AS author, m.block, m.family, m.given, m.orcid,
       m.source_ids, m.affiliations, m.classic_id, a.key AS classic_author
FROM mentions m LEFT JOIN inherited i USING (article, block, number)
LEFT JOIN lotka.authors a ON a.id = m.classic_id
LEFT JOIN former_places plain ON plain.block IS NULL AND (plain.article, coalesce(plain.stated, plain.author)) = (m.article, a.key)
UNION ALL
SELECT article, NULL, position, author, s.block, family, given, s.orcid, source_ids, affiliations, classic_id, a.key
FROM lotka.authorships s LEFT JOIN lotka.authors a ON a.id = s.classic_id WHERE s.block IS NOT NULL;

CREATE TEMP VIEW named_authors AS
{named_authors};

CREATE TEMP TABLE decided_places (
    decision integer, place integer, is_new boolean, article text COLLATE "C", doi text COLLATE "C",
    block text COLLATE "C", orcid text COLLATE "C", source_ids text[] COLLATE "C", classic_id text COLLATE "C"
);
CREATE TEMP TABLE linked_blocks (block text COLLATE "C", link integer);
CREATE TEMP TABLE people (
    person integer, author integer, wanted_id text COLLATE "C", wanted_key text, base text COLLATE "C",
    block text COLLATE "C", is_named boolean, last_name text, first_name text, middle_name text, words text, variants text[],
    variant_words text, orcid text COLLATE "C", basis text COLLATE "C", absorbed text[] COLLATE "C",
    places integer, first_article integer
);
-- The places that are new, or are now someone else's.
CREATE TEMP TABLE assigned (person integer, article integer, place integer, former integer, stated integer);
