-- Two who are on one byline are two people. Lists of co-authors have shown that, except for the longest bylines.
DELETE FROM lotka.likely_splits s
WHERE ($blocks IS NULL OR block = ANY ($blocks))
  AND CASE WHEN (SELECT unlinked_articles > 0 FROM lotka.profiles WHERE author = s.other) THEN EXISTS (
      SELECT FROM lotka.authorships one JOIN lotka.authorships two USING (article) WHERE one.author = s.other AND two.author = s.author
      OFFSET 0
  ) END;

-- So are two whom a decision has split. Its sides are its number and the negative of that.
WITH holders AS (
    SELECT DISTINCT side, author
    FROM unnest($sides, $articles, $dois, $named_blocks) named (side, id, doi, block),
    LATERAL (
        SELECT key FROM lotka.articles WHERE id = named.id
        UNION SELECT article FROM lotka.records WHERE id = named.id
        UNION SELECT work FROM lotka.identifiers WHERE (scheme, value) = ('doi', named.doi)
    ) found,
    LATERAL (
        SELECT author FROM lotka.authorships s
        WHERE article = found.key AND coalesce(s.block, (SELECT block FROM lotka.authors WHERE key = s.author)) = named.block OFFSET 0
    ) byline
    WHERE $blocks IS NULL OR named.block = ANY ($blocks)
)
DELETE FROM lotka.likely_splits s USING holders one JOIN holders two ON two.side = -one.side JOIN lotka.authors a ON a.key = one.author
WHERE (s.block, s.author, s.other) = (a.block, one.author, two.author);
