MATCH (author:Author {id: row.id})
CALL (author) { MATCH (author)-[old:AFFILIATED_WITH]->(:LotkaOrganization) DELETE old }
UNWIND row.affiliations AS given
MATCH (organization:LotkaOrganization {id: given.id})
CREATE (author)-[:AFFILIATED_WITH {articles: given.articles, first_year: given.first_year, last_year: given.last_year}]->(organization)
