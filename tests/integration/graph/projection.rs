use std::net::TcpListener;

use serde_json::json;

use super::{BothStores, sketch};
use crate::support::{Lotka, Neo4j, Paper, eventually, paper, random_papers};

#[test]
fn following_each_load_leaves_what_a_rebuild_would() {
    let both = BothStores::serve(&random_papers(11, 60), &[]);
    let (lotka, neo4j) = (&both.lotka, &both.neo4j);
    let steps = [(12, 20, None), (13, 70, None), (14, 12, Some("--replace")), (14, 12, Some("--max-linking-byline=2"))];
    for (seed, count, flag) in steps {
        let before = neo4j.contents();
        lotka.write_papers("next", &random_papers(seed, count));
        lotka.load(&["next"].into_iter().chain(flag).collect::<Vec<_>>());
        let followed = neo4j.contents();
        assert_ne!(followed, before, "seed {seed}");
        lotka.must(&["graph", "sync"]);
        assert_eq!(followed, neo4j.contents(), "seed {seed}, {flag:?}");
    }
}

#[test]
fn following_each_decision_leaves_what_a_rebuild_would() {
    let both =
        BothStores::serve(&[paper("a", "VennO OkoroT"), paper("b", "MarskO OkoroT"), paper("c", "VennO HaleB")], &[]);
    for decision in ["merge VennO MarskO", "split OkoroT --articles b", "undo 1", "undo 2"] {
        let before = both.neo4j.contents();
        both.lotka.must(&["authors"].into_iter().chain(decision.split(' ')).collect::<Vec<_>>());
        let followed = both.neo4j.contents();
        assert_ne!(followed, before, "{decision}");
        both.lotka.must(&["graph", "sync"]);
        assert_eq!(followed, both.neo4j.contents(), "{decision}");
    }
}

#[test]
fn a_small_load_sends_only_what_changed() {
    let both = BothStores::serve(&[paper("a", "VennO OkoroT"), paper("b", "HaleB")], &[]);
    both.neo4j.run("MATCH (n:Author {id: 'HaleB'}) SET n.name = 'untouched'");
    both.lotka.write_papers("more", &[paper("c", "VennO OkoroT")]);
    both.lotka.load(&["more"]);
    assert_eq!(both.neo4j.run("MATCH ()-[tie:COAUTHORS]->() RETURN tie.weight AS value"), [2]);
    assert_eq!(both.neo4j.run("MATCH (n:Author {id: 'HaleB'}) RETURN n.name AS value"), ["untouched"]);
}

#[test]
fn cypher_for_the_classic_graph_finds_its_labels_and_properties() {
    let filed =
        Paper { categories: vec!["cs.DS".into()], ..paper("a", "VennO OkoroT").of(2020).cited(101).within("j") };
    let both = BothStores::serve(&[filed, paper("b", "VennO").cited(500)], &[]);
    let found = both.neo4j.run(
        "MATCH (c:Category)<-[:BELONGS_TO]-(a:Article)-[:PUBLISHED_IN]->(j:Journal), \
               (a)<-[:AUTHORED]-(p:Author {id: 'VennO'})-[:COAUTHORS]-(other) \
         WHERE c.subdom = 'DS' AND a.n_cites > 100 \
         RETURN [c.superdom, a.title, a.year, j.title, p.total_cites, p.hindex, other.id] AS value",
    );
    assert_eq!(found, [json!(["cs", "On a", 2020, "j", 601, 2, "OkoroT"])]);
}

#[test]
fn a_stale_graph_never_answers_and_is_caught_up_in_the_background() {
    let both = BothStores::serve(&[paper("a", "VennO OkoroT")], &[]);
    let (server, path) = (&both.on_neo4j, "/v1/authors/VennO/ego-network");
    // Holding the projection's lock keeps the server from catching up.
    let sql = both.lotka.sql();
    sql.run(&format!("SELECT pg_advisory_lock({})", (0x6c6f_746b_i64 << 32) + 2));
    both.lotka.write_papers("more", &[paper("b", "VennO HaleB")]);
    both.lotka.must_without_neo4j(&["load", "more"]);

    server.wait_for_neo4j("catching_up");
    let meanwhile = server.request(path);
    assert_eq!(meanwhile.header("x-graph-store"), "postgres");
    assert_eq!(sketch(&meanwhile.json()), "HaleB OkoroT VennO | HaleB-VennO:1 OkoroT-VennO:1");
    drop(sql);
    server.wait_for_neo4j("current");
    assert_eq!(both.get(path), meanwhile.json());

    both.neo4j.run("MATCH (n) DETACH DELETE n");
    eventually("an emptied graph is written again", || {
        let reply = server.request(path);
        assert_eq!(reply.body, meanwhile.body);
        reply.header("x-graph-store") == "neo4j"
    });
}

#[test]
fn a_graph_that_another_wrote_is_left_alone_until_it_is_replaced() {
    let neo4j = Neo4j::take_turn();
    neo4j.run("CREATE (:Author {id: 'Theirs'})");
    let lotka = neo4j.lotka();
    lotka.write_papers("tables", &[paper("a", "VennO")]);
    assert!(lotka.must(&["load", "tables"]).stderr.contains("--replace-graph"));
    assert_eq!(lotka.run(&["graph", "sync"]).code, Some(1));

    let server = lotka.serve(&[]);
    server.wait_for_neo4j("foreign");
    assert!(server.request("/readyz").text().contains("graph sync --replace-graph"));
    assert_eq!(server.request("/v1/authors/VennO/ego-network").header("x-graph-store"), "postgres");
    assert_eq!(neo4j.run("MATCH (n) RETURN n.id AS value"), ["Theirs"]);

    lotka.must(&["graph", "sync", "--replace-graph"]);
    server.wait_for_neo4j("current");
    assert_eq!(neo4j.run("MATCH (n:Author) RETURN n.id AS value"), ["VennO"]);
}

#[test]
fn a_neo4j_that_is_down_fails_no_load_and_no_request() {
    let hangs_up = TcpListener::bind("127.0.0.1:0").unwrap();
    let lotka = Lotka::new().with("NEO4J_URI", &format!("bolt://{}", hangs_up.local_addr().unwrap()));
    std::thread::spawn(move || hangs_up.incoming().for_each(drop));
    lotka.write_papers("tables", &[paper("a", "VennO OkoroT")]);
    assert!(lotka.must(&["load", "tables"]).stderr.contains("Neo4j"));
    let server = lotka.serve(&[]);
    server.wait_for_neo4j("down");
    assert_eq!(sketch(&server.get("/v1/authors/VennO/ego-network")), "OkoroT VennO | OkoroT-VennO:1");
}
