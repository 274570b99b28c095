-- The user's thesauri as they were given, which outlast the articles. A server applies them as it reads the columns, so
-- nothing that is stored depends on them.
CREATE TABLE lotka.thesaurus (
    vocabulary text NOT NULL,
    label      text NOT NULL,
    -- Null drops the label.
    replace_by text
);
