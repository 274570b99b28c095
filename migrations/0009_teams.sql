CREATE TABLE lotka.teams (
    id   text COLLATE "C" PRIMARY KEY,
    name text NOT NULL
);

-- The author that each member now is, in the years of their membership. A null year sets no limit.
CREATE TABLE lotka.team_authors (
    team      text COLLATE "C" NOT NULL,
    author    integer NOT NULL,
    from_year integer,
    to_year   integer
);
