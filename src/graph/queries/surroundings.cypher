CALL () { MATCH (hub:{label}) WHERE hub.id IN $ids RETURN collect(hub) AS hubs }
CALL (hubs) {
  UNWIND hubs AS hub
  MATCH (article)-[:{filed}]->(hub)
  WHERE article.n_cites >= $min_citations
  WITH DISTINCT article ORDER BY article.n_cites DESC, article.id
  RETURN collect(article)[..$max_articles] AS best, count(*) AS total_articles
}
WITH before, hubs, total_articles, best, reduce(so_far = [0, 0], one IN best | [
  edges IN [so_far[1] + CASE WHEN NOT $include_authors THEN 0 WHEN one.n_listed < $max_nodes THEN one.n_listed ELSE $max_nodes END] |
  [so_far[0] + CASE WHEN edges <= $max_edges THEN 1 ELSE 0 END, edges]
][0])[0] AS kept
WITH before, hubs, total_articles, best[..kept] AS shown
CALL (shown) {
  UNWIND CASE WHEN $include_authors THEN shown END AS article
  MATCH (author)-[:AUTHORED]->(article)
  WITH author, count(*) AS articles ORDER BY articles DESC, author.id
  RETURN collect(author)[..$max_nodes] AS authors, count(*) AS total_authors
}
CALL (shown) {
  UNWIND shown AS article
  RETURN collect(article {
    .id, .title, .year, .retracted, citations: article.n_cites,
    hubs: [(article)-[:{filed}]->(hub) WHERE hub.id IN $ids | hub.id],
    authors: CASE WHEN $include_authors THEN [(author)-[:AUTHORED]->(article) | author.id] ELSE [] END
  }) AS articles
}
WITH before, CASE WHEN size(hubs) > 0 THEN {
  hubs: [hub IN hubs | {id: hub.id, label: coalesce(hub.title, hub.name, hub.id), snip: hub.snip}],
  articles: articles,
  authors: [a IN authors | {id: a.id, label: a.name, publications: a.total_pubs, citations: a.total_cites, h_index: a.hindex}],
  total_articles: total_articles, total_authors: total_authors
} END AS found
