use std::net::TcpStream;

use nix::sys::signal::Signal;

use super::{Pending, Roadblock, problem};
use crate::support::{Lotka, eventually, paper};

#[test]
fn a_query_past_its_deadline_is_a_504_and_ends_in_the_database_too() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO")], &["--timeout", "2s"]);
    let roadblock = Roadblock::set(&lotka);
    problem(&server.request("/v1/authors/VennO"), 504, "deadline_exceeded");
    roadblock.wait_for_queries(0);
    drop(roadblock);
    eventually("the author is served", || server.request("/v1/authors/VennO").status == 200);
}

#[test]
fn a_database_that_is_down_is_a_503_until_it_is_back() {
    // An empty variable is one that is not set.
    let lotka = Lotka::new().with("LOTKA_TIMEOUT", "").with("LOTKA_LOG", "");
    let server = lotka.serve_papers(&[paper("a", "VennO")], &[]);
    lotka.must(&["db", "stop"]);
    problem(&server.request("/v1/authors/VennO/years"), 503, "database_unavailable");
    eventually("the outage shows", || server.request("/readyz").status == 503);
    let refused = server.request("/v1/authors/VennO");
    problem(&refused, 503, "database_unavailable");
    assert_eq!(refused.header("retry-after"), "1");
    assert_eq!(server.get("/healthz")["status"], "ok");

    let _restarts_the_database = lotka.serve(&[]);
    eventually("the server is ready", || server.request("/readyz").status == 200);
    assert_eq!(server.get("/v1/authors/VennO")["publications"], 1);
}

#[test]
fn a_stopping_server_answers_the_requests_that_are_running() {
    let lotka = Lotka::new();
    let mut server = lotka.serve_papers(&[paper("a", "VennO")], &["--timeout", "5m"]);
    let roadblock = Roadblock::set(&lotka);
    let running = Pending::send(&server, "/v1/authors/VennO");
    roadblock.wait_for_queries(1);
    server.signal(Signal::SIGTERM);
    eventually("new connections are refused", || TcpStream::connect(&server.address).is_err());
    drop(roadblock);
    assert!(running.answer().starts_with("HTTP/1.1 200"));
    assert!(server.wait().success());
}

#[test]
fn requests_give_way_to_a_restore_in_whatever_order_it_takes_the_tables() {
    let lotka = Lotka::new();
    let papers = [paper("a", "VennO HaleB").of(2001)];
    let server = lotka.serve_papers(&papers, &["--timeout", "5m", "--cache-size", "0"]);
    let restore = lotka.sql();
    let others = restore.run("SELECT 'lotka.' || tablename FROM pg_tables WHERE schemaname = 'lotka'").join(", ");
    for first in ["articles", "profiles"] {
        restore.run(&format!("BEGIN; LOCK lotka.{first}"));
        let paths = ["authors/VennO/articles", "collaboration-path?from=VennO&to=HaleB", "authors/VennO"];
        let requests = paths.map(|path| Pending::send(&server, &format!("/v1/{path}")));
        eventually("a query waits", || !restore.run("SELECT pid FROM pg_locks WHERE NOT granted").is_empty());
        // A query looks for a deadlock only once, after a second. From then on the restore would be the one to fail.
        restore.run(&format!("SELECT pg_sleep(1.2); LOCK {others}; COMMIT"));
        for answer in requests.map(Pending::answer) {
            assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
        }
    }
}
