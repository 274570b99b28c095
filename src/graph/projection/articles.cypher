MERGE (article:Article {id: row.properties.id})
SET article += row.properties
WITH article, row
CALL (article) { MATCH (article)-[old:AUTHORED|PUBLISHED_IN|BELONGS_TO]-() DELETE old }
CALL (article) { MATCH (article)-[old:CREDITED_TO]->(:LotkaOrganization) DELETE old }
CALL (article, row) { MATCH (journal:Journal {id: row.journal}) CREATE (article)-[:PUBLISHED_IN]->(journal) }
CALL (article, row) {
  UNWIND row.categories AS id
  MATCH (category:Category {id: id}) CREATE (article)-[:BELONGS_TO]->(category)
}
CALL (article, row) {
  UNWIND row.organizations AS id
  MATCH (organization:LotkaOrganization {id: id}) CREATE (article)-[:CREDITED_TO]->(organization)
}
CALL (article, row) {
  UNWIND row.authors AS authorship
  MATCH (author:Author {id: authorship[0]}) CREATE (author)-[:AUTHORED {position: authorship[1]}]->(article)
}
