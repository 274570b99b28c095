-- `names` are those that `given` may stand for, the likeliest first. `number` is a weight or a score.
CREATE TEMP TABLE staged_facts (
    file integer, line bigint, serial bigint, given text COLLATE "C", names text[] COLLATE "C", number float8,
    topic text COLLATE "C", kind text COLLATE "C", link text COLLATE "C", node bigint, year integer, date text COLLATE "C",
    sources text[] COLLATE "C"
);
