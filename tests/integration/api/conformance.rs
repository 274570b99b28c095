//! Requests made up from the OpenAPI document by schemathesis, whose answers must fit it.

use std::process::Command;

use crate::support::{Lotka, provided, succeed};

const CHECKS: &str = "not_a_server_error,status_code_conformance,content_type_conformance,\
                      response_headers_conformance,response_schema_conformance,negative_data_rejection,unsupported_method";

#[test]
fn schemathesis_finds_no_failure_and_no_mismatch() {
    let lotka = Lotka::new();
    let server = lotka.serve(&["--demo", "--timeout", "5m"]);
    let report = succeed(
        Command::new(provided("LOTKA_TEST_PYTHON"))
            .args(["-m", "schemathesis.cli", "run", &format!("http://{}/openapi.json", server.address)])
            .args(["--checks", CHECKS, "--phases", "examples,coverage,fuzzing", "--max-examples", "20", "--seed", "1"])
            .args(["--workers", "2", "--request-timeout", "240", "--generation-database", "none"])
            .args(["--suppress-health-check", "all", "--no-color"]),
    );
    println!("{report}");
    let routes = server.get("/openapi.json")["paths"].as_object().unwrap().len();
    assert!(report.contains(&format!("Tested: {routes}")), "{report}");
}
