//! Backup and restore, by the manual's own commands.

use std::fs;
use std::process::Command;

use super::editions::Edition::{self, New, Old};
use super::editions::{Witness, with_editions};
use super::{PATIENT, from_the_manual};
use crate::support::{Lotka, Neo4j, Postgres, Run, eventually, succeed};

/// Runs in that Lotka's folder, where the dump is kept.
fn follow_the_manual(program: &str, lotka: &Lotka, url: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-ec", from_the_manual(program)]).env("URL", url.trim()).current_dir(lotka.path(""));
    Run::of(shell)
}

#[track_caller]
fn must_follow_the_manual(program: &str, lotka: &Lotka, url: &str) {
    let run = follow_the_manual(program, lotka, url);
    assert_eq!(run.code, Some(0), "{}", run.stderr);
}

#[test]
fn a_dump_is_restored_under_a_running_server_and_the_graph_follows() {
    let postgres = Postgres::start();
    let (neo4j, url) = (Neo4j::take_turn(), postgres.url("papers"));
    let lotka = with_editions(neo4j.lotka()).with("DATABASE_URL", &url);
    lotka.must(&Old.load());
    let graph = neo4j.contents();
    must_follow_the_manual("pg_dump", &lotka, &url);
    lotka.must(&New.load());
    let server = lotka.serve(&PATIENT);
    let mut witness = Witness::of(&server).tolerating_outages();

    let dump = fs::read(lotka.path("lotka.dump")).unwrap();
    fs::write(lotka.path("lotka.dump"), &dump[..dump.len() - 2000]).unwrap();
    assert_eq!(follow_the_manual("pg_restore", &lotka, &url).code, Some(1));
    witness.wait_for(New);
    eventually("nothing is lost", || server.request("/v1/authors/MarskO").status == 200);

    fs::write(lotka.path("lotka.dump"), dump).unwrap();
    must_follow_the_manual("pg_restore", &lotka, &url);
    witness.wait_for(Old);
    server.wait_for_neo4j("current");
    assert_eq!(neo4j.contents(), graph);
    lotka.must(&New.load());
    witness.wait_for(New);
}

#[test]
fn the_embedded_warehouse_is_restored_from_a_dump_or_a_copy_with_its_decisions() {
    let original = with_editions(Lotka::new());
    let server = original.serve(&["old"]);
    original.must(&["authors", "merge", "VennO", "HaleB"]);
    must_follow_the_manual("pg_dump", &original, &original.must(&["db", "url"]).stdout);
    drop(server);

    let [embedded, copy] = [(); 2].map(|()| Lotka::new().without_template());
    let _keeps_postgres_running = embedded.serve(&[]);
    must_follow_the_manual("pg_restore", &original, &embedded.must(&["db", "url"]).stdout);
    let postgres = Postgres::start();
    let own = Lotka::new().with("DATABASE_URL", &postgres.url("papers"));
    must_follow_the_manual("pg_restore", &original, &postgres.url("papers"));
    assert!(own.run(&["db", "url"]).stderr.contains("not the one that DATABASE_URL names"));
    // An empty URL would mean whichever database libpq finds by itself.
    for program in ["pg_dump", "pg_restore"] {
        assert!(follow_the_manual(program, &original, "").stderr.contains("URL: "));
    }
    succeed(Command::new("cp").arg("-pR").arg(original.path("data")).arg(copy.path("data")));

    for restored in [&embedded, &own, &copy] {
        restored.must(&["authors", "undo", "1"]);
        assert_eq!(Edition::served_by(&restored.serve(&PATIENT)), Old);
    }
}

#[test]
fn a_warehouse_from_a_newer_lotka_is_refused_before_anything_is_changed() {
    let postgres = Postgres::start();
    let lotka = with_editions(Lotka::new()).with("DATABASE_URL", &postgres.url("papers"));
    lotka.must(&Old.load());
    let sql = postgres.admin("papers");
    // It also lacks a step of ours, which must not be made up for.
    sql.run("UPDATE lotka.migrations SET version = 9999 WHERE version = 5; DROP TABLE lotka.words");
    let state = "SELECT xmin, t FROM lotka.warehouse t; SELECT xmin, version FROM lotka.migrations ORDER BY 2; \
                 SELECT oid FROM pg_class WHERE relnamespace = 'lotka'::regnamespace ORDER BY 1";
    let before = sql.run(state);
    for command in
        ["serve --listen 127.0.0.1:0", "load new", "authors merge VennO HaleB", "export --to classic --out x"]
    {
        lotka.run(&command.split(' ').collect::<Vec<_>>()).assert_fails("written by a newer Lotka");
    }
    assert_eq!(sql.run(state), before);
}
