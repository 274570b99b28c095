//! Each load is remembered, can be asked about, and can be taken out again.

mod counts;
mod histories;
mod removal;

use serde_json::Value;

use crate::merging::Collection;
use crate::support::eventually;

/// Runs a command that changes the collection, and waits until the server shows it. Gives its report.
#[track_caller]
pub fn change(collection: &Collection, arguments: &[&str]) -> Value {
    let report: Value =
        serde_json::from_str(&collection.lotka.must(&[arguments, &["--json"]].concat()).stdout).unwrap();
    eventually("it shows", || collection.server.get("/v1/stats/overview")["data_version"] == report["data_version"]);
    report
}

#[track_caller]
pub fn remove(collection: &Collection, source: &str) -> Value {
    change(collection, &["sources", "remove", source])
}

fn column(rows: &[Value], field: &str) -> Value {
    rows.iter().map(|row| row[field].clone()).collect()
}
