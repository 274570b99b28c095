WITH work AS (
    SELECT * FROM in_scope
    -- `IS TRUE` has `counted` hashed once, and not gone through again for each author.
    WHERE author = one.author AND (NOT $first_author_only OR (article IN (SELECT article FROM counted)) IS TRUE)
)
SELECT coauthor, weight FROM ({ties}) ties
