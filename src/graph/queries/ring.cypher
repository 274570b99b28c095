// What neighbourhood.cypher gives for an ego with at most `most` co-authors, and nothing for any other.
MATCH (ego:Author {id: $ego}) WHERE ego.degree <= $most
WITH before, ego, [ego] + [(ego)-[:COAUTHORS]-(near) | near] AS shown
WITH before, {
  authors: [one IN shown | {
    id: one.id, label: one.name, publications: one.total_pubs, citations: one.total_cites, h_index: one.hindex,
    organization: one.organization_name, organization_id: one.organization_id,
    depth: CASE WHEN one = ego THEN 0 ELSE 1 END
  }],
  ties: COLLECT {
    UNWIND shown AS one
    MATCH (one)-[tie:COAUTHORS]->(other) WHERE other IN shown
    RETURN [one.id, other.id, tie.weight]
  },
  articles: [], total_coauthors: size(shown) - 1, total_articles: 0, skipped_articles: ego.unlinked_articles
} AS found
