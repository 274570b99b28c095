//! `kill -9` at random moments.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::editions::Edition::{self, New, Old};
use super::editions::{Witness, with_editions};
use super::{PATIENT, UNCACHED};
use crate::support::{Lotka, Neo4j, eventually};

/// One from each of `count` equal parts of the time that this work takes, and of a little beyond it.
fn moments(seed: u64, count: u32, work: impl FnOnce()) -> Vec<Duration> {
    let (began, mut random) = (Instant::now(), ChaCha8Rng::seed_from_u64(seed));
    work();
    let part = began.elapsed().mul_f64(1.1) / count;
    (0..count).map(|at| part * at + part.mul_f64(random.random())).collect()
}

/// Whether it was still running.
fn kill_after(moment: Duration, mut command: Command) -> bool {
    let mut process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    std::thread::sleep(moment);
    process.kill().unwrap();
    let code = process.wait().unwrap().code();
    assert!(matches!(code, None | Some(0)), "{command:?} failed by itself");
    code.is_none()
}

#[test]
fn a_killed_load_leaves_the_old_data_or_the_new() {
    let lotka = with_editions(Lotka::new());
    let server = lotka.serve(&[&["old"][..], &UNCACHED].concat());
    let (sql, mut witness) = (lotka.sql(), Witness::of(&server));
    let (mut stored, mut killed) = (New, 0);
    for moment in moments(1, 12, || drop(lotka.must(&New.load()))) {
        killed += u32::from(kill_after(moment, lotka.command(&stored.other().load())));
        // Its commit may be on its way.
        let loading = "SELECT pid FROM pg_locks WHERE locktype = 'advisory'";
        eventually("the load has let go", || sql.run(loading).is_empty());
        stored = Edition::served_by(&server);
        assert!(witness.now().is_of(stored), "after {moment:?}");
    }
    assert!(killed > 0);
    lotka.must(&stored.other().load());
    witness.wait_for(stored.other());
}

#[test]
fn a_killed_update_of_the_graph_is_finished_by_the_next() {
    let neo4j = Neo4j::take_turn();
    let lotka = with_editions(neo4j.lotka());
    let _keeps_postgres_running = lotka.serve_without_neo4j(&[]);
    let graphs = [Old, New].map(|edition| {
        lotka.must(&edition.load());
        lotka.must(&["graph", "sync"]);
        neo4j.contents()
    });

    // A load that is killed as it patches the graph, and then a load of other data.
    for moment in moments(2, 5, || drop(lotka.must(&Old.load()))) {
        lotka.must_without_neo4j(&New.load());
        kill_after(moment, lotka.command(&New.load()));
        lotka.must(&Old.load());
        assert_eq!(neo4j.contents(), graphs[0], "after {moment:?}");
    }

    // A rebuild that is killed under a server.
    lotka.must_without_neo4j(&New.load());
    let server = lotka.serve(&UNCACHED);
    let (mut witness, mut killed) = (Witness::of(&server), 0);
    witness.wait_for_graph(New, "neo4j");
    for moment in moments(3, 5, || drop(lotka.must(&["graph", "sync"]))) {
        killed += u32::from(kill_after(moment, lotka.command(&["graph", "sync"])));
        witness.wait_for_graph(New, "neo4j");
    }
    assert!(killed > 0);
    assert_eq!(neo4j.contents(), graphs[1]);
}

#[test]
fn a_server_that_is_killed_in_its_first_start_needs_no_clean_up() {
    let unstarted = || with_editions(Lotka::new().without_template());
    let timed = unstarted();
    let mut first = None;
    for moment in moments(4, 6, || first = Some(timed.serve(&["old"]))) {
        let lotka = unstarted();
        assert!(kill_after(moment, lotka.command(&["serve", "old", "--listen", "127.0.0.1:0"])));
        let server = lotka.serve(&PATIENT);
        if server.get("/v1/stats/overview")["articles"] == 0 {
            lotka.load_beside(&server, &["old"]);
        }
        assert_eq!(Edition::served_by(&server), Old, "after {moment:?}");
        drop(server);
        assert!(!lotka.path("data/postgres/data/postmaster.pid").exists(), "after {moment:?}");
    }
}
