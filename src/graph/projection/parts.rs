//! What the projection holds. Each part reads rows from PostgreSQL and writes them to Neo4j, safely to repeat.
//!
//! An article owns its authors, journal, categories, organisations and the `CITES` that lead to it, an author their
//! affiliations and the `COAUTHORS` to higher ids, and an organisation its `PART_OF`. So a changed node is brought up to
//! date by rewriting what it owns.

use crate::store::template::Template;

/// Ours have the label `Organization` too, but so may nodes that a user added before the graph had any, and those stay.
pub const KINDS: [&str; 5] = ["Article", "Author", "Journal", "Category", "LotkaOrganization"];

pub struct Part {
    pub name: &'static str,
    pub kind: &'static str,
    only_when_patching: bool,
    /// Gives `row`, as JSON, and its `size` in nodes and relationships.
    pub sql: Template,
    pub cypher: &'static str,
}

const CHANGED: &str = "n.id IN (SELECT id FROM lotka.changes WHERE kind = $kind AND revision > $since)";
const DELETED: &str = "SELECT to_json(id) AS row, 10 AS size FROM lotka.changes c WHERE kind = $kind AND revision > $since \
                       AND NOT EXISTS (SELECT FROM {still_served} n WHERE n.id = c.id)";

/// In the order of writing. A patch holds only what changed after the revision `$since`.
pub fn parts(patching: bool) -> impl Iterator<Item = Part> {
    let wanted = |sql| Template::new(sql).fill("wanted", if patching { CHANGED } else { "true" });
    let deletions = |kind, still_served: &'static str, cypher| Part {
        name: "deletions",
        kind,
        only_when_patching: true,
        sql: Template::new(DELETED).fill("still_served", still_served),
        cypher,
    };
    let parts = [
        deletions("article", "lotka.articles", "MATCH (n:Article {id: row}) DETACH DELETE n"),
        deletions("author", "lotka.profiles", "MATCH (n:Author {id: row}) DETACH DELETE n"),
        deletions(
            "journal",
            "(SELECT id FROM lotka.journals WHERE articles > 0)",
            "MATCH (n:Journal {id: row}) DETACH DELETE n",
        ),
        deletions(
            "category",
            "(SELECT id FROM lotka.categories WHERE articles > 0)",
            "MATCH (n:Category {id: row}) DETACH DELETE n",
        ),
        deletions("organization", "lotka.organizations", "MATCH (n:LotkaOrganization {id: row}) DETACH DELETE n"),
        Part {
            name: "organisations",
            kind: "organization",
            only_when_patching: false,
            sql: wanted(
                "SELECT json_build_object('id', id, 'name', name, 'country', country, 'city', city, 'types', types) AS row, \
                  1 AS size FROM lotka.organizations n WHERE {wanted}",
            ),
            cypher: "MERGE (n:LotkaOrganization {id: row.id}) SET n += row, n:Organization",
        },
        Part {
            name: "organisations",
            kind: "organization",
            only_when_patching: false,
            sql: wanted(
                "SELECT json_build_object('id', id, 'parents', parents) AS row, cardinality(parents) AS size \
                  FROM lotka.organizations n WHERE {wanted} AND (parents <> '{}' OR $since IS NOT NULL)",
            ),
            cypher: "MATCH (part:LotkaOrganization {id: row.id}) \
                     CALL (part) { MATCH (part)-[old:PART_OF]->(:LotkaOrganization) DELETE old } \
                     UNWIND row.parents AS id MATCH (parent:LotkaOrganization {id: id}) CREATE (part)-[:PART_OF]->(parent)",
        },
        Part {
            name: "journals",
            kind: "journal",
            only_when_patching: false,
            sql: wanted(
                "SELECT json_build_object('id', id, 'title', coalesce(title, id), 'snip', snip) AS row, 1 AS size \
                  FROM lotka.journals n WHERE articles > 0 AND {wanted}",
            ),
            cypher: "MERGE (n:Journal {id: row.id}) SET n.title = row.title, n.snip = toFloat(row.snip)",
        },
        Part {
            name: "categories",
            kind: "category",
            only_when_patching: false,
            sql: wanted(
                "SELECT json_build_object('id', id, 'name', name, 'superdom', superdomain, 'subdom', subdomain) AS row, 1 AS size \
                  FROM lotka.categories n WHERE articles > 0 AND {wanted}",
            ),
            cypher: "MERGE (n:Category {id: row.id}) SET n += row",
        },
        Part {
            name: "authors",
            kind: "author",
            only_when_patching: false,
            sql: wanted(include_str!("authors.sql")),
            // JSON does not tell 3.0 from 3.
            cypher: "MERGE (n:Author {id: row.id}) \
                     SET n += row, n.avg_cites = toFloat(row.avg_cites), n.med_coauthors = toFloat(row.med_coauthors)",
        },
        Part {
            name: "affiliations",
            kind: "author",
            only_when_patching: false,
            sql: wanted(include_str!("affiliations.sql")),
            cypher: include_str!("affiliations.cypher"),
        },
        // Each author's node repeats a name, which spares an ego network a look-up for each.
        Part {
            name: "affiliations",
            kind: "organization",
            only_when_patching: true,
            sql: wanted("SELECT to_json(id) AS row, 100 AS size FROM lotka.organizations n WHERE {wanted}"),
            cypher: "MATCH (organization:LotkaOrganization {id: row})<-[:AFFILIATED_WITH]-(author:Author {organization_id: row}) \
                     WHERE author.organization_name <> organization.name SET author.organization_name = organization.name",
        },
        Part {
            name: "articles",
            kind: "article",
            only_when_patching: false,
            sql: wanted(include_str!("articles.sql")),
            cypher: include_str!("articles.cypher"),
        },
        Part {
            name: "citations",
            kind: "article",
            only_when_patching: true,
            sql: wanted(
                "SELECT to_json(id) AS row, 1 + coalesce(links, 0) AS size \
                  FROM lotka.articles n LEFT JOIN lotka.link_counts ON article = key WHERE {wanted}",
            ),
            cypher: "MATCH (:Article {id: row})<-[old:CITES]-() DELETE old",
        },
        Part {
            name: "citations",
            kind: "article",
            only_when_patching: false,
            sql: wanted(include_str!("citations.sql")),
            cypher: "MATCH (cited:Article {id: row.id}) UNWIND row.citing AS id \
                     MATCH (citing:Article {id: id}) CREATE (citing)-[:CITES]->(cited)",
        },
        Part {
            name: "co-authorships",
            kind: "author",
            only_when_patching: false,
            sql: wanted(include_str!("coauthors.sql")),
            cypher: include_str!("coauthors.cypher"),
        },
    ];
    parts.into_iter().filter(move |part| patching || !part.only_when_patching)
}
