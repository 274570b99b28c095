-- Of an article `a` with details `d`. `genre` is a text that `Genre::from` reads.
coalesce(a.genre, a.type, '') AS genre, a.retracted IS TRUE AS retracted, a.language, a.open_access,
CASE WHEN NOT EXISTS (SELECT FROM lotka.journals WHERE id = a.journal AND lower(title) = lower(a.container)) THEN a.container END AS container,
coalesce(nullif(d.reference_count, 0), a.stated_references, 0) AS reference_count
