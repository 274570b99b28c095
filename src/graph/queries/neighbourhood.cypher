OPTIONAL MATCH (ego:Author {id: $ego})
CALL (ego) {
  MATCH (ego)-[tie:COAUTHORS]-(near) WHERE tie.weight >= $min_weight
  WITH near ORDER BY tie.weight DESC, near.id
  RETURN collect(near) AS first_ring
}
CALL (ego, first_ring) {
  UNWIND CASE $depth WHEN 2 THEN first_ring END AS near
  MATCH (near)-[tie:COAUTHORS]-(far) WHERE tie.weight >= $min_weight AND far <> ego AND NOT far IN first_ring
  WITH far, sum(tie.weight) AS strength ORDER BY strength DESC, far.id
  RETURN collect(far) AS second_ring
}
WITH before, ego, size(first_ring) AS near, size(first_ring) + size(second_ring) AS total,
     (first_ring + second_ring)[..$max_coauthors] AS ranked
// Each author adds at most one edge for each author before them.
WITH before, ego, near, total, ranked, reduce(so_far = [0, 0], at IN range(1, size(ranked)) | [
  edges IN [so_far[1] + [degree IN [ranked[at - 1].degree] | CASE WHEN degree < at THEN degree ELSE at END][0]] |
  [CASE WHEN edges <= $max_edges THEN at ELSE so_far[0] END, edges]
][0])[0] AS kept
WITH before, ego, near, total, [ego] + ranked[..kept] AS shown
CALL (shown) {
  UNWIND shown AS one
  MATCH (one)-[tie:COAUTHORS]->(other) WHERE tie.weight >= $min_weight AND other IN shown
  RETURN collect([one.id, other.id, tie.weight]) AS ties
}
CALL (ego) {
  MATCH (ego)-[:AUTHORED]->(article) WHERE $include_articles
  WITH article ORDER BY article.n_cites DESC, article.id
  RETURN collect(article)[..$max_nodes] AS best, count(*) AS total_articles
}
WITH before, ego, near, total, shown, ties, best, total_articles, reduce(so_far = [0, 0], one IN best | [
  edges IN [so_far[1] + CASE WHEN one.n_listed < size(shown) THEN one.n_listed ELSE size(shown) END] |
  [so_far[0] + CASE WHEN edges <= $max_edges THEN 1 ELSE 0 END, edges]
][0])[0] AS kept
CALL (best, kept, shown) {
  UNWIND best[..kept] AS article
  RETURN collect(article {
    .id, .title, .year, .retracted, citations: article.n_cites,
    authors: [(author)-[:AUTHORED]->(article) WHERE author IN shown | author.id]
  }) AS articles
}
WITH before, CASE WHEN ego IS NOT NULL THEN {
  authors: [at IN range(0, size(shown) - 1) | {
    id: shown[at].id, label: shown[at].name, publications: shown[at].total_pubs, citations: shown[at].total_cites,
    h_index: shown[at].hindex, organization: shown[at].organization_name, organization_id: shown[at].organization_id,
    depth: CASE WHEN at = 0 THEN 0 WHEN at <= near THEN 1 ELSE 2 END
  }],
  ties: ties, articles: articles, total_coauthors: total, total_articles: total_articles,
  skipped_articles: ego.unlinked_articles
} END AS found
