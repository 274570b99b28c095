SELECT j.id, coalesce(j.title, j.id) AS title, listed.publications, listed.citations,
       listed.publications::float8 / (SELECT count(*) FROM work) AS share,
       row_number() OVER (ORDER BY listed.publications DESC, listed.citations DESC, j.id)::float8 AS sort_value,
       j.id AS sort_id
FROM listed JOIN lotka.journals j ON j.id = listed.journal
