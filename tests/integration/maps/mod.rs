//! Science maps, and what a review reports beside them.

mod edges;
mod formats;
mod oracle;
mod picture;
mod reports;
mod seeded;

use serde_json::Value;

use crate::statistics::web_of_science;
use crate::support::{Lotka, Server, items};

/// Records are given as their tagged lines, and the nth has the id `wos:` and n in 15 digits.
fn serve(lotka: &Lotka, records: &[impl AsRef<str>]) -> Server {
    let records: Vec<&str> = records.iter().map(AsRef::as_ref).collect();
    lotka.folder("export", &[("savedrecs.txt", web_of_science(&records))]);
    lotka.serve(&["export", "--timeout", "2m"])
}

fn texts<'a>(rows: impl IntoIterator<Item = &'a Value>, field: &str) -> Vec<&'a str> {
    rows.into_iter().map(|row| row[field].as_str().unwrap()).collect()
}

/// Each edge, as in `kelp-reef:2`.
fn sketch(map: &Value) -> String {
    let edge = |edge: &Value| format!("{}-{}:{}", edge["source"], edge["target"], edge["weight"]).replace('"', "");
    items(&map["edges"]).map(edge).collect::<Vec<_>>().join(" ")
}
