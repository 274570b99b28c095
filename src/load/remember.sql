UPDATE lotka.warehouse SET
    max_linking_byline = $max_linking_byline, split_namesakes = $split_namesakes, author_stats = $author_stats,
    pack_digest = CASE WHEN NOT $replace THEN pack_digest END,
    mirror_fingerprint = coalesce($fingerprint, CASE WHEN NOT $replace THEN mirror_fingerprint END)
