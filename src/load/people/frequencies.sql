INSERT INTO lotka.frequencies AS old (key, count) SELECT * FROM unnest($keys, $counts)
ON CONFLICT (key) DO UPDATE SET count = old.count + excluded.count;

SELECT key, count FROM lotka.frequencies WHERE key = ANY ($wanted);
