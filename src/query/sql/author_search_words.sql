(cardinality($shared::text[]) = 0 OR NOT EXISTS (
    SELECT FROM unnest($shared::text[], $sharing::bigint[]) shared (beginning, needed)
    WHERE (SELECT count(*) FROM unnest(tsvector_to_array(words)) word WHERE starts_with(word, beginning)) < needed
))
