(
    SELECT coalesce(ln(1 + citations::float8) / peak[1], 0) + coalesce(ln(1 + h_index::float8) / peak[2], 0)
         + coalesce(ln(1 + hm_index) / peak[3], 0) + coalesce(ln(1 + single_citations::float8) / peak[4], 0)
         + coalesce(ln(1 + first_citations::float8) / peak[5], 0) + coalesce(ln(1 + first_last_citations::float8) / peak[6], 0)
    FROM peaks WHERE peak IS NOT NULL AND (ordered_bylines > 0 OR unordered_bylines = 0)
)
