CASE WHEN first_year <= $as_of THEN h_index::float8 / ($as_of - first_year + 1) END
