//! Neo4j fails, or two write to it.

use std::fs;
use std::process::{Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use super::UNCACHED;
use super::editions::Edition::{New, Old};
use super::editions::{Witness, with_editions};
use crate::support::{Lotka, Neo4j, eventually, succeed};

/// One that no other test uses, so that it can be killed.
struct OwnNeo4j(TempDir);

impl OwnNeo4j {
    fn tool(&self, action: &str) {
        succeed(Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tools/neo4j")).arg(action).arg(self.0.path()));
    }

    fn noted(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap().trim().to_owned()
    }

    fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.noted("pid").parse().unwrap()), signal).unwrap();
    }
}

impl Drop for OwnNeo4j {
    fn drop(&mut self) {
        self.tool("stop");
    }
}

#[test]
fn a_neo4j_that_hangs_is_killed_or_comes_back_empty_fails_no_request_and_is_used_again() {
    let neo4j = OwnNeo4j(tempfile::tempdir().unwrap());
    neo4j.tool("start");
    let lotka = with_editions(Lotka::new())
        .with("NEO4J_URI", &format!("bolt://127.0.0.1:{}", neo4j.noted("port")))
        .with("NEO4J_PASSWORD", &neo4j.noted("password"));
    let server = lotka.serve(&[&["old"][..], &UNCACHED].concat());
    let mut witness = Witness::of(&server);
    witness.wait_for_graph(Old, "neo4j");

    neo4j.signal(Signal::SIGSTOP);
    server.wait_for_neo4j("down");
    assert!(witness.now().is_from("postgres"));
    lotka.must_without_neo4j(&New.load());
    witness.wait_for_graph(New, "postgres");
    // It wakes with the old graph, and with questions whose askers have given up.
    neo4j.signal(Signal::SIGCONT);
    witness.wait_for_graph(New, "neo4j");

    neo4j.signal(Signal::SIGKILL);
    witness.wait_for_graph(New, "postgres");
    assert!(lotka.must(&Old.load()).stderr.contains("Neo4j could not follow"));
    witness.wait_for_graph(Old, "postgres");
    neo4j.tool("stop");
    fs::remove_dir_all(neo4j.0.path().join("data")).unwrap();
    neo4j.tool("start");
    witness.wait_for_graph(Old, "neo4j");
}

#[test]
fn an_update_that_another_has_overtaken_writes_no_more() {
    let neo4j = Neo4j::take_turn();
    // One warehouse in two places, as after a failover, so that they share no lock.
    let [overtaken, overtaking] = [Old, New].map(|edition| {
        let lotka = with_editions(neo4j.lotka());
        let keeps_postgres_running = lotka.serve_without_neo4j(&[edition.folder()]);
        lotka.sql().run("UPDATE lotka.warehouse SET id = 'one'");
        (keeps_postgres_running, lotka)
    });
    // Journals and categories are written before authors are read.
    let gate = overtaken.1.sql();
    gate.run("BEGIN; LOCK lotka.profiles");
    let late = overtaken.1.command(&["graph", "sync"]).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    eventually("the update is held up", || !gate.run("SELECT pid FROM pg_locks WHERE NOT granted").is_empty());

    overtaking.1.must(&["graph", "sync"]);
    let written = neo4j.contents();
    drop(gate);
    let late = late.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&late.stderr).contains("taken over"), "{late:?}");
    assert_eq!(neo4j.contents(), written);
}
