//! Organisations in Neo4j.

use std::collections::BTreeMap;

use super::histories::{in_any_way, step};
use super::*;
use crate::support::Neo4j;

#[test]
fn the_graph_follows_organisations_and_both_stores_give_the_same_bodies() {
    let neo4j = Neo4j::take_turn();
    let (lotka, random) = (with_registry(neo4j.lotka()), &mut ChaCha8Rng::seed_from_u64(5));
    let flags = ["--timeout", "2m", "--cache-size", "0"];
    let on_neo4j = lotka.serve(&[&[write(&lotka, &random_papers(4, 1..12, in_any_way))], &flags[..]].concat());
    let (on_postgres, sql) = (lotka.serve_without_neo4j(&flags), lotka.sql());
    on_neo4j.wait_for_neo4j("current");
    neo4j.run("CREATE (:Organization {id: 'added by a user'})");
    lotka.folder("later", &[("ror.json", registry().replace("University of", "Academy of").replace("2024", "2025"))]);

    for load in ["in/ror.json", "later"] {
        lotka.load(&[load]);
        (0..3).for_each(|_| _ = step(&lotka, &sql, &mut BTreeMap::new(), random));
        let followed = neo4j.contents();
        lotka.must(&["graph", "sync"]);
        assert_eq!(followed, neo4j.contents(), "{load}");
    }
    assert_eq!(neo4j.run("MATCH (n:Organization&!LotkaOrganization) RETURN n.id AS value"), ["added by a user"]);

    on_neo4j.wait_for_neo4j("current");
    let author = on_postgres.get("/v1/top-authors")["results"][0].clone();
    for query in ["", "depth=2"] {
        let path = format!("/v1/authors/{}/ego-network?{query}", author["id"].as_str().unwrap());
        crate::support::eventually("Neo4j answers", || on_neo4j.request(&path).header("x-graph-store") == "neo4j");
        let network = on_postgres.get(&path);
        assert_eq!(network, on_neo4j.get(&path));
        let ego = items(&network["nodes"]).find(|node| node["id"] == author["id"]).unwrap();
        let main = &author["organizations"][0];
        assert!(
            main.is_object() && [&ego["organization_id"], &ego["organization"]] == [&main["id"], &main["name"]],
            "{ego}"
        );
    }

    let in_cypher = |pattern: &str| neo4j.run(&format!("{pattern} ORDER BY value"));
    let counted =
        in_cypher("MATCH (o:Organization)<-[:CREDITED_TO]-(a) WITH o, count(a) AS n RETURN o.id + ' ' + n AS value");
    assert_eq!(counted, counts(&on_postgres));
    let given =
        in_cypher("MATCH (a:Author)-[r:AFFILIATED_WITH]->(o) RETURN a.id + '|' + o.id + '|' + r.articles AS value");
    let view = "SELECT author_id, organization_id, count(*) FROM lotka_classic.authorship_organization GROUP BY 1, 2";
    assert_eq!(given, sql.run(&format!("{view} ORDER BY author_id || '|' || organization_id || '|'")));
    let parts = in_cypher("MATCH (part)-[:PART_OF]->(parent) RETURN part.id + '|' + parent.id AS value");
    assert!(!parts.is_empty() && parts == sql.run("SELECT * FROM lotka_classic.organization_parent ORDER BY 1, 2"));
}
