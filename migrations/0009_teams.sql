CREATE TABLE lotka.teams (
    id   text COLLATE "C" PRIMARY KEY,
    name text NOT NULL
);

-- Each team's list as it was given, which outlasts the articles. A null year sets no limit.
CREATE TABLE lotka.team_members (
    team      text COLLATE "C" NOT NULL,
    -- Any id of an author, as it was written.
    member    text COLLATE "C" NOT NULL,
    from_year integer,
    to_year   integer,
    -- Who that now is. Null while it fits nobody, or several.
    author    integer
);

-- The author that each member now is, in the years of their membership. A null year sets no limit.
-- One author's periods in one team never overlap.
CREATE TABLE lotka.team_authors (
    team      text COLLATE "C" NOT NULL,
    author    integer NOT NULL,
    from_year integer,
    to_year   integer
);
