//! Which Neo4j, and which of its databases.

use std::io::{Read, Write};
use std::net::TcpListener;

use super::FILES;
use crate::support::{Lotka, Neo4j, provided};

const AUTHORS: &str = "MATCH (a:Author) RETURN a.id AS value ORDER BY value";

/// What `graph sync` says first to a server of this scheme.
fn greeting(scheme: &str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let uri = format!("{scheme}://{}", listener.local_addr().unwrap());
    let server = std::thread::spawn(move || {
        let (mut stream, mut length) = (listener.accept().unwrap().0, [0; 2]);
        stream.read_exact(&mut [0; 20]).unwrap();
        stream.write_all(&[0, 0, 4, 4]).unwrap();
        stream.read_exact(&mut length).unwrap();
        let mut hello = vec![0; u16::from_be_bytes(length).into()];
        stream.read_exact(&mut hello).unwrap();
        String::from_utf8_lossy(&hello).into_owned()
    });
    Lotka::new().run(&["graph", "sync", "--neo4j-uri", &uri]).assert_fails(&uri);
    server.join().unwrap()
}

#[test]
fn only_the_neo4j_scheme_asks_the_server_to_route() {
    assert!(greeting("neo4j").contains("routing"));
    assert!(!greeting("bolt").contains("routing"));
}

#[test]
fn the_graph_goes_to_the_named_database_and_no_other_is_emptied() {
    let neo4j = Neo4j::take_turn();
    neo4j.run("CREATE (:Author {id: 'theirs'})");
    let lotka = neo4j.lotka().with("NEO4J_URI", &provided("LOTKA_TEST_NEO4J_URI").replace("bolt", "neo4j"));
    lotka.folder("files", &FILES);
    lotka.must_without_neo4j(&["load", "files"]);
    let lotka = lotka.with("NEO4J_DATABASE", "elsewhere");
    lotka.run(&["graph", "sync", "--replace-graph"]).assert_fails("elsewhere");
    assert_eq!(neo4j.run(AUTHORS), ["theirs"]);
    let run = lotka.must(&["graph", "sync", "--replace-graph", "--neo4j-database", "neo4j"]);
    assert_eq!(neo4j.run(AUTHORS), ["FennI", "GorseU"]);
    assert!(!run.stderr.contains("WARN"), "{}", run.stderr);
}
