SELECT p.id, p.name, listed.weight, (-listed.weight)::float8 AS sort_value, p.id AS sort_id
FROM listed JOIN lotka.profiles p ON p.author = listed.coauthor
