//! A server that is still loading its sources.

use std::net::TcpStream;

use nix::sys::signal::Signal;
use serde_json::json;

use super::{Roadblock, problem};
use crate::support::{Lotka, eventually, paper};

#[test]
fn probes_and_the_explorer_are_answered_during_the_first_load_and_the_data_after_it() {
    const KEY: (&str, &str) = ("authorization", "Bearer an-invented-key-0123");
    let lotka = Lotka::new();
    let _keeps_postgres_running = lotka.serve(&[]);
    lotka.write_papers("tables", &[paper("a", "VennO")]);
    let roadblock = Roadblock::set(&lotka);

    let mut stopped = lotka.begin_to_serve(&["tables"]);
    roadblock.wait_for_queries(1);
    stopped.signal(Signal::SIGTERM);
    assert_eq!(stopped.wait().code(), Some(1));
    assert!(TcpStream::connect(&stopped.address).is_err());

    let server = lotka.begin_to_serve(&["tables", "--api-key", &KEY.1["Bearer ".len()..]]);
    assert_eq!(["/healthz", "/", "/static/main.js"].map(|path| server.request(path).status), [200; 3]);
    let readiness = server.request("/readyz");
    assert_eq!((readiness.status, &readiness.json()["postgres"]), (503, &json!({"state": "loading"})));
    problem(&server.request("/v1/authors/VennO"), 401, "unauthorized");
    for path in ["/v1/authors/VennO", "/v1/stats/overview", "/v1/articles?format=csv"] {
        let refused = server.send("GET", path, &[KEY]);
        problem(&refused, 503, "loading");
        assert_eq!(refused.header("retry-after"), "1");
    }

    drop(roadblock);
    eventually("the server is ready", || server.request("/readyz").status == 200);
    assert_eq!(server.send("GET", "/v1/authors/VennO", &[KEY]).json()["publications"], 1);
}
