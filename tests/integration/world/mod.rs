//! What is loaded and served from a result of `lotka world`.

mod baseline;
mod loading;
mod ranking;
mod refusals;
pub mod result;
mod standing;

use std::process::Command;

use serde_json::Value;

use crate::support::{Lotka, Server, provided, succeed};
use result::{invented, own_papers};

/// With the invented result in the folder `world`, and the own papers in `tables`. Neither is loaded.
pub fn prepared() -> Lotka {
    let lotka = Lotka::new().with("LOTKA_TIMEOUT", "2m");
    invented().write(&lotka, "world");
    lotka.write_papers("tables", &own_papers());
    lotka
}

/// Stored answers lack impact and `world` until the server has read the collection, which this waits for.
fn ready(server: &Server) -> &Server {
    server.get("/v1/options");
    server
}

fn overview(server: &Server) -> Value {
    server.get("/v1/stats/overview")
}

fn column(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

/// Gives the problem's detail.
#[track_caller]
fn refused(server: &Server, path: &str, (status, code): (u16, &str), parameter: &str) -> String {
    let reply = server.request(path);
    let problem = reply.json();
    assert_eq!(
        (reply.status, &problem["code"], &problem["parameter"]),
        (status, &code.into(), &parameter.into()),
        "{path}"
    );
    problem["detail"].as_str().unwrap().to_owned()
}

const NEEDS_WORLD: (u16, &str) = (422, "needs_world");
const INVALID: (u16, &str) = (400, "invalid_parameter");

#[test]
fn the_answers_fit_the_openapi_document() {
    let lotka = prepared();
    let server = lotka.serve(&["tables", "world"]);
    let requests = [
        "/v1/stats/overview?baseline=world",
        "/v1/top-authors?population=world&percent=2",
        "/v1/top-authors?population=world&percent=3",
        "/v1/top-authors?by=mncs&percent=100&baseline=world&intervals=true",
        "/v1/top-journals?baseline=world",
        "/v1/authors/VennO?baseline=world",
        "/v1/authors/QuillG?from_year=2020",
        "/v1/authors/VennO/ego-network",
        "/v1/articles?baseline=world",
    ];
    let report = succeed(
        Command::new(provided("LOTKA_TEST_PYTHON"))
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/integration/world/conforms.py"))
            .arg(format!("http://{}", ready(&server).address))
            .args(requests)
            .current_dir(lotka.path("tables")),
    );
    assert_eq!(report.split_whitespace().collect::<Vec<_>>().join(" "), "200 200 422 200 200 200 200 200 200");
}
