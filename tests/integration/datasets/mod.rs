//! The enrichment of datasets, the d-index and the S-index.

mod enrichment;
mod indices;

use serde_json::{Value, json};

use crate::merging::Collection;
use crate::merging::said::File;
use crate::support::eventually;

/// Slim records of 2020, from `(suffix of the DOI, publisher, creator)`.
fn slim(datasets: &[(&str, &str, &str)]) -> File {
    let line = |(id, publisher, creator): &(&str, &str, &str)| {
        let record = json!({
            "source": "datacite", "identifiers": [{"identifier": format!("10.5555/{id}"), "identifier_type": "doi"}],
            "title": format!("Soundings {id}"), "publisher_id": publisher, "pubyear": 2020,
            "creators": [{"name": creator, "name_type": "Personal"}],
        });
        format!("{record}\n")
    };
    ("slim.ndjson", datasets.iter().map(line).collect())
}

impl Collection {
    #[track_caller]
    fn enrich_from(&self, kind: &str, text: String, flags: &[&str]) -> Value {
        self.lotka.folder("facts", &[("facts.txt", text)]);
        let run = self.lotka.must(&[&["enrich", kind, "facts/facts.txt", "--json"], flags].concat());
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        eventually("it shows", || self.server.get("/v1/stats/overview")["data_version"] == report["data_version"]);
        report
    }

    #[track_caller]
    fn enrich_with(&self, kind: &str, lines: &[Value], flags: &[&str]) -> Value {
        self.enrich_from(kind, lines.iter().map(|line| format!("{line}\n")).collect(), flags)
    }

    #[track_caller]
    fn dataset(&self, suffix: &str) -> Value {
        self.server.get(&format!("/v1/articles/doi:10.5555/{suffix}"))
    }
}

fn scores(scores: &[(&str, f64)]) -> Vec<Value> {
    scores.iter().map(|(id, score)| json!({"dataset_id": format!("10.5555/{id}"), "score": score})).collect()
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!(value.as_f64().is_some_and(|value| (value - expected).abs() < 1e-12), "{value}, not {expected}");
}
