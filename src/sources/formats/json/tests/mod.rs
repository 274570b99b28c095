//! The readers of JSON, on invented records.

mod article_facts;
mod catalogues;
mod datasets;
mod fields;
mod layouts;
mod organizations;
mod recognition;
mod ror;

use serde_json::{Value, json};

use crate::sources::testing::invented::{arxiv, crossref, gzip, lines, openalex};
use crate::sources::testing::read::{File, Read, read, refuses};

/// The text is recognised as this format, and holds these works and nothing else.
#[track_caller]
fn assert_reads_as(text: &str, format: &str, expected: &[Value]) {
    let Read { report, works, .. } = read(text);
    assert_eq!(json!([report["format"], report["read"], works]), json!([format, expected.len(), expected]), "{text}");
}
