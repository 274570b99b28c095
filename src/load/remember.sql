UPDATE lotka.warehouse SET
    max_linking_byline = $max_linking_byline, split_namesakes = $split_namesakes, author_stats = $author_stats,
    mirror_fingerprint = coalesce($fingerprint, CASE WHEN NOT $replace THEN mirror_fingerprint END)
