MATCH (stamp:LotkaProjection)
WITH stamp.version AS version
OPTIONAL MATCH (ego:Author {id: $ego})
CALL (ego) {
  MATCH (ego)-[tie:COAUTHORS]-(near) WHERE tie.weight >= $min_weight
  WITH near ORDER BY tie.weight DESC, near.id
  RETURN collect(near) AS ranked
}
WITH version, ego, size(ranked) AS total, [ego] + ranked[..$max_coauthors] AS shown
CALL (shown) {
  UNWIND shown AS one
  MATCH (one)-[tie:COAUTHORS]->(other) WHERE tie.weight >= $min_weight AND other IN shown
  RETURN collect([one.id, other.id, tie.weight]) AS ties
}
CALL (ego, shown) {
  MATCH (ego)-[:AUTHORED]->(article) WHERE $include_articles
  RETURN collect(article {
    .id, .title, .year, citations: article.n_cites,
    authors: [(author)-[:AUTHORED]->(article) WHERE author IN shown | author.id]
  }) AS articles
}
WITH version, CASE WHEN ego IS NOT NULL THEN {
  authors: [a IN shown | {id: a.id, label: a.name, publications: a.total_pubs, citations: a.total_cites, h_index: a.hindex}],
  ties: ties, articles: articles, total_coauthors: total, skipped_articles: ego.unlinked_articles
} END AS found
