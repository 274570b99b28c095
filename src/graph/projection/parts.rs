//! What the projection holds. Each part reads rows from PostgreSQL and writes them to Neo4j, safely to repeat.
//!
//! An article owns its authors, journal, categories and the `CITES` that lead to it, and an author the `COAUTHORS`
//! to higher ids, so a changed node is brought up to date by rewriting what it owns.

use crate::store::template::Template;

pub const KINDS: [&str; 4] = ["Article", "Author", "Journal", "Category"];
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
