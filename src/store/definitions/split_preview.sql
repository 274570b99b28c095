-- `Identity::split` for the author of the row `p`.
(SELECT jsonb_build_object('authors', authors, 'largest', largest) FROM lotka.split_previews WHERE author = p.author)
