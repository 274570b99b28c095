WITH {collection}
SELECT totals.*, w.data_version, w.synthetic, w.author_stats, w.max_linking_byline
FROM lotka.warehouse w, ({totals_of_chosen}) totals
