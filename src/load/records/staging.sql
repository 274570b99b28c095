-- `keys` are what `lotka.record_keys` holds, before hashing. A row with no file is a classic article.
CREATE TEMP TABLE staged_records (
    file integer, line bigint, serial bigint, namespace text COLLATE "C", id text COLLATE "C", digest bigint,
    doi text COLLATE "C", year integer, type text COLLATE "C", categories text[] COLLATE "C",
    leads text[] COLLATE "C", keys text[] COLLATE "C", body text
);
