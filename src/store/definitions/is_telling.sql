-- Whether `word` is no number, single letter or stop word.
length(word) > 1 AND word ~ '[a-z]' AND ts_lexize('pg_catalog.english_stem', word) <> '{}'
