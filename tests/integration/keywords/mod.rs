//! The thesaurus, its suggestions, and keywords over time.

mod maps;
mod suggestions;
mod thesaurus;
mod trends;

use serde_json::Value;

use crate::statistics::web_of_science;
use crate::support::{Lotka, Server, eventually};

/// A folder `works` of articles, each given as its tagged lines but for the title.
fn with_works(works: &[impl AsRef<str>]) -> Lotka {
    let titled = |(number, lines): (usize, &_)| format!("TI Work {number}\n{}", AsRef::<str>::as_ref(lines));
    let records: Vec<String> = works.iter().enumerate().map(titled).collect();
    let lotka = Lotka::new();
    lotka.folder("works", &[("savedrecs.txt", web_of_science(&Vec::from_iter(records.iter().map(String::as_str))))]);
    lotka
}

/// Runs a command that loads, waits until the server shows it, and gives the report.
#[track_caller]
fn change(lotka: &Lotka, server: &Server, words: &[&str]) -> Value {
    let report: Value = serde_json::from_str(&lotka.must(&[words, &["--json"]].concat()).stdout).unwrap();
    eventually("it shows", || server.get("/v1/stats/overview")["data_version"] == report["data_version"]);
    report
}

/// These fields of each item of a whole list, joined by bars.
#[track_caller]
fn rows(server: &Server, path: &str, fields: &[&str]) -> Vec<String> {
    let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let row = |item: &Value| fields.iter().map(|&field| cell(&item[field])).collect::<Vec<_>>().join("|");
    server.rows(path).iter().map(row).collect()
}

#[track_caller]
fn counts(server: &Server) -> Vec<String> {
    rows(server, "/v1/stats/keywords", &["keyword", "articles"])
}
