-- Who the author of the row `p` is.
SELECT a.inferred_gender, a.orcid, coalesce(a.variants, ARRAY[p.name]) AS name_variants, coalesce(a.basis, 'name') AS basis,
       coalesce((SELECT authors - 1 FROM lotka.namesakes WHERE block = a.block), 0) AS namesakes,
       p.lumping_risk, {split_preview} AS split
FROM lotka.authors a WHERE a.key = p.author
-- So that it stays one look-up for each row.
OFFSET 0
