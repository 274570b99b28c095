(named_nodes > 0 OR citation_links > 0)
