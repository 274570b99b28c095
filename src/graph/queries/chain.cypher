OPTIONAL MATCH (start:Author {id: $from})
OPTIONAL MATCH (goal:Author {id: $to})
CALL (start, goal) {
  // A shortest path from a node to itself is an error, and so is one from null.
  UNWIND CASE WHEN start <> goal THEN [1] END AS once
  MATCH path = allShortestPaths((start)-[:COAUTHORS*..{max_hops}]-(goal))
  WITH nodes(path) AS people LIMIT $max_paths
  WITH people ORDER BY [one IN people | one.id]
  RETURN collect(people)[0] AS first, count(*) AS paths
}
WITH before, start, goal, paths, CASE WHEN start = goal THEN [start] ELSE coalesce(first, []) END AS people
CALL (start, goal, people) {
  UNWIND CASE WHEN size(people) = 0 AND start <> goal THEN [1] END AS once
  MATCH path = shortestPath((start)-[:COAUTHORS*]-(goal))
  RETURN min(length(path)) AS beyond
}
CALL (people) {
  UNWIND range(1, size(people) - 1) AS hop
  WITH people[hop - 1] AS one, people[hop] AS next
  RETURN collect([
    (one)-[:AUTHORED]->(article)<-[:AUTHORED]-(next) WHERE article.makes_links |
    article {.id, .title, .year, citations: article.n_cites, retracted: coalesce(article.retracted, false)}
  ]) AS articles
}
WITH before, CASE WHEN start IS NOT NULL AND goal IS NOT NULL THEN {
  paths: paths, chain: {
    authors: [one IN people | one {.id, .name}], articles: articles,
    distance: CASE WHEN size(people) > 0 THEN size(people) - 1 ELSE beyond END
  }
} END AS found
