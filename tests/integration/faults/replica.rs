//! Two servers on one warehouse, one of them on a streaming replica.

use nix::sys::signal::Signal;

use super::editions::Edition::{New, Old};
use super::editions::{PATHS, Witness, with_editions};
use super::{PATIENT, UNCACHED};
use crate::support::{Lotka, Neo4j, Postgres, Server, Sql, eventually};

fn pause_replay(standby: &Postgres) -> Sql {
    let sql = standby.admin("postgres");
    sql.run("SELECT pg_wal_replay_pause()");
    eventually("replay pauses", || sql.run("SELECT pg_get_wal_replay_pause_state()") == ["paused"]);
    sql
}

#[track_caller]
fn assert_interchangeable(one: &Server, other: &Server) {
    for path in PATHS {
        let first = one.request(path);
        let second = other.send("GET", path, &[("if-none-match", first.header("etag"))]);
        assert_eq!((second.status, second.header("x-data-version")), (304, first.header("x-data-version")), "{path}");
    }
    assert_eq!(other.get(&second_page(one)), one.get(&second_page(other)));
}

fn second_page(server: &Server) -> String {
    format!("/v1/articles?cursor={}", server.get("/v1/articles")["meta"]["next_cursor"].as_str().unwrap())
}

#[test]
fn a_server_on_a_replica_shows_each_load_once_it_is_replayed_and_never_mixes_versions() {
    let mut primary = Postgres::start();
    let lotka = with_editions(Lotka::new()).with("DATABASE_URL", &primary.url("papers"));
    let standby = primary.standby();
    let beside = with_editions(Lotka::new()).with("DATABASE_URL", &standby.url("papers"));
    beside.run(&["serve", "--listen", "127.0.0.1:0"]).assert_fails("run this Lotka once on the primary");

    let ahead = lotka.serve(&[&["old"][..], &PATIENT].concat());
    let written = primary.admin("postgres").run("SELECT pg_current_wal_lsn()").remove(0);
    let replayed = format!("SELECT pg_last_wal_replay_lsn() >= '{written}'");
    eventually("the load is replayed", || standby.admin("postgres").run(&replayed) == ["t"]);
    let behind = beside.serve(&PATIENT);
    let (mut of_ahead, mut of_behind) = (Witness::of(&ahead), Witness::of(&behind));
    assert_interchangeable(&ahead, &behind);
    assert_eq!([&ahead, &behind].map(|server| server.get("/v1/workbench")["enabled"].clone()), [true, false]);
    beside.run(&New.load()).assert_fails("it is a standby");

    let replay = pause_replay(&standby);
    lotka.must(&New.load());
    of_ahead.wait_for(New);
    of_behind.assert_saw_only(Old);
    // Asked for the first time, so this is cached while the primary has newer data.
    let only_in_old = "/v1/authors/OkoroT";
    assert_eq!([ahead.request(only_in_old).status, behind.request(only_in_old).status], [404, 200]);
    assert_eq!(behind.request(&second_page(&ahead)).status, 410);
    replay.run("SELECT pg_wal_replay_resume()");
    of_behind.wait_for(New);
    assert_eq!(behind.request(only_in_old).status, 404);
    assert_interchangeable(&ahead, &behind);

    drop(of_ahead);
    primary.stop(Signal::SIGQUIT);
    assert_eq!(behind.get("/v1/authors/MarskO")["publications"], 2);
    assert_eq!(replay.run("SELECT pg_promote(wait_seconds => 240)"), ["t"]);
    beside.must(&Old.load());
    of_behind.wait_for(Old);
}

#[test]
fn a_server_on_a_replica_reads_the_graph_and_never_writes_it() {
    let mut primary = Postgres::start();
    let neo4j = Neo4j::take_turn();
    let lotka = with_editions(neo4j.lotka()).with("DATABASE_URL", &primary.url("papers"));
    lotka.must(&Old.load());
    let standby = primary.standby();
    let beside = neo4j.lotka().with("DATABASE_URL", &standby.url("papers"));
    let server = beside.serve(&UNCACHED);
    let mut witness = Witness::of(&server);
    witness.wait_for_graph(Old, "neo4j");

    let replay = pause_replay(&standby);
    lotka.must(&New.load());
    let stamp = "MATCH (stamp:LotkaProjection) RETURN properties(stamp) AS value";
    let written = (neo4j.run(stamp), neo4j.contents());
    eventually("the server has seen the newer graph", || server.output().contains("this standby and Neo4j"));
    witness.wait_for_graph(Old, "postgres");
    beside.run(&["graph", "sync"]).assert_fails("never written from a standby");
    assert_eq!((neo4j.run(stamp), neo4j.contents()), written);

    replay.run("SELECT pg_wal_replay_resume()");
    witness.wait_for_graph(New, "neo4j");
}
