-- An article that is on neither kind of shared byline is one that they wrote alone.
WITH alike AS (
    SELECT h_index, first_year, $sign * count(*) AS authors, $sign * sum(articles) AS authorships,
           $sign * count(*) FILTER (WHERE articles > ordered_bylines + unordered_bylines) AS single_authors
    FROM lotka.profiles WHERE $authors IS NULL OR author = ANY ($authors)
    GROUP BY h_index, first_year
),
careers AS (
    INSERT INTO lotka.careers AS old (h_index, first_year, authors)
    SELECT h_index, first_year, authors FROM alike WHERE first_year IS NOT NULL
    ON CONFLICT (h_index, first_year) DO UPDATE SET authors = old.authors + excluded.authors
)
UPDATE lotka.warehouse w SET (authors, authorships, single_authors) = (
    SELECT w.authors + coalesce(sum(authors), 0), w.authorships + coalesce(sum(authorships), 0),
           w.single_authors + coalesce(sum(single_authors), 0)
    FROM alike
);

DELETE FROM lotka.careers WHERE authors = 0;
