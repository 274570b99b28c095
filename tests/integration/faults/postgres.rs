//! PostgreSQL goes away under a server.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::editions::Edition::{New, Old};
use super::editions::{Witness, with_editions};
use super::{UNCACHED, wait_for_readiness};
use crate::support::{Lotka, Postgres, Server, eventually};

/// Beyond the tests' patience, so that a request that waits for its deadline fails the test.
const ENDLESS: [&str; 3] = ["old", "--timeout", "1h"];

#[track_caller]
fn assert_outage(server: &Server) {
    for path in ["/v1/authors/VennO", "/v1/authors/VennO/ego-network", "/v1/articles?format=csv"] {
        let reply = server.request(path);
        assert_eq!((reply.status, reply.header("retry-after")), (503, "1"), "{path}");
        assert_eq!(reply.json()["code"], "database_unavailable");
    }
    let readiness = server.request("/readyz");
    assert_eq!((readiness.status, &readiness.json()["postgres"]["state"]), (503, &"down".into()));
    assert_eq!(server.get("/healthz")["status"], "ok");
}

#[test]
fn while_postgresql_is_stopped_cached_answers_go_on_and_a_load_that_was_missed_then_shows() {
    let mut postgres = Postgres::start();
    let lotka = with_editions(Lotka::new()).with("DATABASE_URL", &postgres.url("papers"));
    let server = lotka.serve(&ENDLESS);
    let mut witness = Witness::of(&server);
    witness.assert_saw_only(Old);

    postgres.stop(Signal::SIGQUIT);
    assert_outage(&server);
    postgres.elsewhere(|moved| lotka.must(&[&New.load()[..], &["--database-url", &moved.url("papers")]].concat()));
    witness.assert_saw_only(Old);

    let mut witness = witness.tolerating_outages();
    postgres.resume();
    wait_for_readiness(&server, 200);
    assert!(witness.now().is_of(New));
}

#[test]
fn a_postgresql_that_hangs_holds_up_no_request_and_no_shutdown() {
    let postgres = Postgres::start();
    let lotka = with_editions(Lotka::new()).with("DATABASE_URL", &postgres.url("papers"));
    let mut cached = lotka.serve(&ENDLESS);
    let uncached = lotka.serve(&[&ENDLESS[1..], &["--cache-size", "0", "--pool-size", "1"]].concat());
    let (mut of_cached, mut of_uncached) = (Witness::of(&cached), Witness::of(&uncached).tolerating_outages());
    of_cached.assert_saw_only(Old);

    postgres.signal_all(Signal::SIGSTOP);
    assert_outage(&cached);
    assert_eq!(of_uncached.now().refused, 6);
    of_cached.assert_saw_only(Old);
    drop(of_cached);
    cached.signal(Signal::SIGTERM);
    assert!(cached.wait().success());

    postgres.signal_all(Signal::SIGCONT);
    of_uncached.wait_for(Old);
    lotka.must(&New.load());
    of_uncached.wait_for(New);
}

#[test]
fn connections_that_are_cut_or_go_silent_are_replaced() {
    let postgres = Postgres::start();
    let lotka = with_editions(Lotka::new()).with("DATABASE_URL", &postgres.url("papers"));
    let server = lotka.serve(&[&ENDLESS[..], &["--cache-size", "0", "--pool-size", "1"]].concat());
    let mut witness = Witness::of(&server).tolerating_outages();
    witness.wait_for(Old);
    let (admin, ours) = (postgres.admin("postgres"), "FROM pg_stat_activity WHERE usename = 'orla'");
    assert!(!admin.run(&format!("SELECT pg_terminate_backend(pid) {ours}")).is_empty());
    witness.wait_for(Old);

    // As when an address has moved to another machine: new connections work, and the old never answer.
    let idle = format!("SELECT pid {ours}");
    eventually("both the requests and the watch have a connection", || admin.run(&idle).len() >= 2);
    for pid in admin.run(&idle) {
        kill(Pid::from_raw(pid.parse().unwrap()), Signal::SIGSTOP).ok();
    }
    eventually("the silence is noticed", || server.output().contains("PostgreSQL does not answer"));
    witness.wait_for(Old);
}

#[test]
fn the_embedded_postgresql_is_started_again_when_it_dies() {
    let lotka = with_editions(Lotka::new());
    let server = lotka.serve(&[&["old"][..], &UNCACHED].concat());
    let mut witness = Witness::of(&server).tolerating_outages();
    let noted = lotka.path("data/postgres/data/postmaster.pid");
    for (deaths, signal, edition) in [(1, Signal::SIGKILL, Old), (2, Signal::SIGQUIT, New)] {
        lotka.must(&edition.load());
        let postmaster = fs::read_to_string(&noted).unwrap().lines().next().unwrap().parse().unwrap();
        kill(Pid::from_raw(postmaster), signal).unwrap();
        eventually("it is started again", || server.output().matches("has been started again").count() == deaths);
        witness.wait_for(edition);
    }
    drop((witness, server));
    assert!(!noted.exists(), "the last command to end stops it");
}
