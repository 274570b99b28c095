DELETE FROM lotka.team_authors WHERE team = ANY ($ids);
DELETE FROM lotka.team_members WHERE team = ANY ($ids);
DELETE FROM lotka.teams WHERE id = ANY ($ids);
-- One with no name is gone.
INSERT INTO lotka.teams (id, name) SELECT * FROM unnest($ids, $names) new (id, name) WHERE name IS NOT NULL;
