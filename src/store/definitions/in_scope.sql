-- Whether an article `a` is in the scope asked for.
($from_year IS NULL OR a.year >= $from_year) AND ($to_year IS NULL OR a.year <= $to_year)
AND ($journals IS NULL OR a.journal = ANY ($journals)) AND ($categories IS NULL OR a.categories && $categories)
AND ($type IS NULL OR a.type = $type)
