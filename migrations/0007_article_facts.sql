-- Each is null where no source states it. With no genre, that of the type is served.
ALTER TABLE lotka.articles
    ADD genre             text COLLATE "C",
    ADD retracted         boolean,
    ADD language          text COLLATE "C",
    ADD open_access       boolean,
    ADD container         text,
    ADD stated_references integer;

ALTER TABLE lotka.classic_originals
    ADD genre             text COLLATE "C",
    ADD retracted         boolean,
    ADD language          text COLLATE "C",
    ADD open_access       boolean,
    ADD container         text,
    ADD stated_references integer;

ALTER TABLE lotka.categories
    -- As a classic table states it, and as other sources give it.
    ADD stated_name text,
    ADD found_name  text,
    ADD name        text GENERATED ALWAYS AS (coalesce(stated_name, found_name)) STORED;
