-- As `ARTICLES` in src/load/records/row.rs.
ARRAY['a', 'an', 'the']
