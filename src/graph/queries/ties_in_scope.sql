WITH work AS (
    SELECT * FROM in_scope
    WHERE author = one.author AND (NOT $first_author_only OR article = ANY (ARRAY(SELECT article FROM counted)))
)
SELECT coauthor, weight FROM ({ties}) ties
