-- Each author's co-authors, and the number of articles shared with each, from `work`.
SELECT work.author, other.author AS coauthor, count(*)::integer AS weight
FROM work
JOIN lotka.authorships other ON other.article = work.article AND other.author <> work.author
WHERE work.makes_links
GROUP BY work.author, other.author
