MATCH (author:Author {id: row.id})
CALL (author) { MATCH (author)-[old:COAUTHORS]->() DELETE old }
UNWIND row.ties AS tie
MATCH (other:Author {id: tie[0]})
CREATE (author)-[:COAUTHORS {weight: tie[1]}]->(other)
