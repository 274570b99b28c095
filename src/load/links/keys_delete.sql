WITH pages AS (DELETE FROM lotka.reference_keys WHERE last = ANY ($pages))
DELETE FROM lotka.text_matches WHERE name = ANY ($names) AND (name, key) IN (SELECT * FROM unnest($names, $keys))
