use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use tokio::runtime::{Builder, Runtime};

use super::{Lotka, Server, eventually, provided};

/// The Community Edition has one database, so tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// Sole use of the Neo4j, which starts empty. Declare it before any server that uses it, so that it is dropped last.
pub struct Neo4j {
    driver: neo4rs::Graph,
    runtime: Runtime,
    _turn: MutexGuard<'static, ()>,
}

impl Neo4j {
    pub fn take_turn() -> Self {
        let (uri, password) = (provided("LOTKA_TEST_NEO4J_URI"), provided("LOTKA_TEST_NEO4J_PASSWORD"));
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let driver = runtime.block_on(async { neo4rs::Graph::new(uri, "neo4j", password) }).unwrap();
        let neo4j = Self { driver, runtime, _turn };
        neo4j.run("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS");
        neo4j
    }

    /// A Lotka whose every command uses this Neo4j.
    pub fn lotka(&self) -> Lotka {
        Lotka::new()
            .with("NEO4J_URI", &provided("LOTKA_TEST_NEO4J_URI"))
            .with("NEO4J_PASSWORD", &provided("LOTKA_TEST_NEO4J_PASSWORD"))
    }

    /// Every node and relationship, with its properties.
    pub fn contents(&self) -> Vec<Value> {
        let nodes = "MATCH (n:!LotkaProjection) RETURN [labels(n), properties(n)] AS value ORDER BY labels(n), n.id";
        let links =
            "MATCH (a)-[r]->(b) RETURN [type(r), a.id, b.id, properties(r)] AS value ORDER BY type(r), a.id, b.id";
        [self.run(nodes), self.run(links)].concat()
    }

    /// The column `value` of each row.
    #[track_caller]
    pub fn run(&self, cypher: &str) -> Vec<Value> {
        let rows = self.runtime.block_on(async {
            let (mut stream, mut rows) = (self.driver.execute(cypher).await?, Vec::new());
            while let Some(row) = stream.next().await? {
                rows.push(row.get("value").unwrap());
            }
            Ok::<_, neo4rs::Error>(rows)
        });
        rows.unwrap_or_else(|error| panic!("{cypher}: {error}"))
    }
}

impl Lotka {
    #[track_caller]
    pub fn serve_without_neo4j(&self, arguments: &[&str]) -> Server {
        let mut command = self.command(&[&["serve", "--listen", "127.0.0.1:0"], arguments].concat());
        command.env_remove("NEO4J_URI");
        Server::start(command, &self.path(""))
    }

    #[track_caller]
    pub fn must_without_neo4j(&self, arguments: &[&str]) {
        let output = self.command(arguments).env_remove("NEO4J_URI").output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

impl Server {
    #[track_caller]
    pub fn wait_for_neo4j(&self, state: &str) {
        eventually(&format!("Neo4j is {state}"), || self.get("/readyz")["neo4j"]["state"] == state);
    }
}
