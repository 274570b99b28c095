//! Graph questions, each put to both stores, and the projection that Neo4j answers from.

mod analysis;
mod ego;
mod formats;
mod growth;
mod hubs;
mod paths;
mod projection;
mod units;

use serde_json::Value;

use crate::support::{Lotka, Neo4j, Paper, Server};

/// Two servers on one warehouse, only one of which has Neo4j.
struct BothStores {
    on_postgres: Server,
    on_neo4j: Server,
    lotka: Lotka,
    neo4j: Neo4j,
}

impl BothStores {
    fn serve(papers: &[Paper], load_flags: &[&str]) -> Self {
        let neo4j = Neo4j::take_turn();
        let lotka = neo4j.lotka();
        let flags = ["--timeout", "2m", "--cache-size", "0"];
        let on_neo4j = lotka.serve_papers(papers, &[load_flags, &flags].concat());
        let on_postgres = lotka.serve_without_neo4j(&flags);
        on_neo4j.wait_for_neo4j("current");
        Self { on_postgres, on_neo4j, lotka, neo4j }
    }

    /// The answer, which must be the same bytes from each store.
    #[track_caller]
    fn get(&self, path: &str) -> Value {
        self.get_from(["postgres", "neo4j"], path)
    }

    /// Neo4j knows nothing of scopes, so the server that has it must not ask it.
    #[track_caller]
    fn get_scoped(&self, path: &str) -> Value {
        self.get_from(["postgres"; 2], path)
    }

    #[track_caller]
    fn get_from(&self, stores: [&str; 2], path: &str) -> Value {
        let [postgres, neo4j] = [&self.on_postgres, &self.on_neo4j].map(|server| server.request(path));
        assert_eq!(postgres.status, 200, "{path}: {}", postgres.text());
        assert_eq!([postgres.header("x-graph-store"), neo4j.header("x-graph-store")], stores, "{path}");
        assert_eq!(postgres.text(), neo4j.text(), "{path}");
        postgres.json()
    }
}

/// Nodes and edges in their order, as in `A B | A-B:2`.
fn sketch(network: &Value) -> String {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let nodes = network["nodes"].as_array().unwrap().iter().map(|node| text(&node["id"]));
    let edges = network["edges"].as_array().unwrap().iter();
    let edges = edges.map(|edge| format!("{}-{}:{}", text(&edge["source"]), text(&edge["target"]), edge["weight"]));
    nodes.chain(["|".to_owned()]).chain(edges).collect::<Vec<_>>().join(" ")
}
