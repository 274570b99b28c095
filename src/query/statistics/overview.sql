WITH {collection}
SELECT totals.*, w.data_version, w.synthetic, w.author_stats, w.max_linking_byline,
       (SELECT coalesce(sum(links), 0) FROM lotka.link_counts JOIN chosen ON key = article) AS citation_links
FROM lotka.warehouse w, ({totals_of_chosen}) totals
