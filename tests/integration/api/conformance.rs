//! Requests made up from the OpenAPI document by schemathesis, whose answers must fit it.

use std::process::Command;

use crate::statistics::web_of_science;
use crate::support::{Lotka, provided, succeed};

const CHECKS: &str = "not_a_server_error,status_code_conformance,content_type_conformance,\
                      response_headers_conformance,response_schema_conformance,negative_data_rejection,unsupported_method";
const WITH_KEYWORDS: &str =
    "AU Lund, F\nTI Kelp in winter\nDE kelp\nC1 [Lund, F] Harbour Inst, Bergen, Norway.\nPY 2020";
const AS_DATASET: &str = "article_id,type\nsyn.1,dataset\n";

#[test]
fn schemathesis_finds_no_failure_and_no_mismatch() {
    let lotka = Lotka::new();
    // It has the ids that the document's examples name.
    lotka.must(&["generate", "--articles", "300", "--out", "tables"]);
    // Generated tables have no keywords, countries or uses, whose schemas would go untried.
    lotka.folder("more", &[("savedrecs.txt", web_of_science(&[WITH_KEYWORDS])), ("article.csv", AS_DATASET.into())]);
    lotka.folder("facts", &[("uses.jsonl", r#"{"dataset_id": "10.5555/syn.1", "citation_link": "10.5555/p"}"#)]);
    lotka.load(&["tables"]);
    lotka.load(&["more/savedrecs.txt", "more/article.csv"]);
    lotka.must(&["enrich", "citations", "facts/uses.jsonl"]);
    let server = lotka.serve(&["--timeout", "5m"]);
    for list in ["stats/keywords", "stats/countries", "dataset-uses/doi:10.5555/syn.1", "authors/VennO/coauthors"] {
        assert_ne!(server.get(&format!("/v1/{list}"))["meta"]["count"], 0, "{list}");
    }

    let report = succeed(
        Command::new(provided("LOTKA_TEST_PYTHON"))
            .args(["-m", "schemathesis.cli", "run", &format!("http://{}/openapi.json", server.address)])
            .args(["--checks", CHECKS, "--phases", "examples,coverage,fuzzing", "--max-examples", "20", "--seed", "1"])
            // With two threads, Python 3.11's parser fails at random.
            .args(["--workers", "1", "--request-timeout", "240", "--generation-database", "none"])
            .args(["--suppress-health-check", "all", "--no-color"])
            .current_dir(lotka.path("tables")),
    );
    println!("{report}");
    let routes = server.get("/openapi.json")["paths"].as_object().unwrap().len();
    assert!(report.contains(&format!("Tested: {routes}")), "{report}");
}
