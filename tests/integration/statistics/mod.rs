//! The statistics of a collection.

mod addresses;
mod edges;
mod keywords;
mod oracle;
mod seeded;

use serde_json::Value;

use crate::support::Server;

pub const LISTS: [&str; 7] = [
    "annual-production?",
    "average-citations?",
    "lotka?",
    "bradford?",
    "source-production?",
    "countries?",
    "keywords?field=title",
];

fn get(server: &Server, route: &str) -> Value {
    server.get(&format!("/v1/stats/{route}"))
}

/// These fields of each item of a whole list.
fn columns(server: &Server, route: &str, fields: &[&str]) -> Value {
    server.rows(&format!("/v1/stats/{route}")).iter().map(|row| pick(row, fields)).collect()
}

fn pick(object: &Value, fields: &[&str]) -> Value {
    fields.iter().map(|field| object.get(field).unwrap_or_else(|| panic!("no {field} in {object}")).clone()).collect()
}

/// A Web of Science export of records that are each given as their tagged lines.
pub fn web_of_science(records: &[&str]) -> String {
    let record = |(number, lines): (usize, &&str)| format!("PT J\n{lines}\nUT WOS:{:015}\nER\n\n", number + 1);
    let records: String = records.iter().enumerate().map(record).collect();
    format!("FN Clarivate Analytics Web of Science\nVR 1.0\n{records}EF\n")
}
