//! What docs/operations.md promises: real processes fail, while requests flow.

mod backup;
mod disk;
mod downloads;
mod editions;
mod kills;
mod neo4j;
mod postgres;
mod replica;
mod roles;
mod secrets;

use crate::support::{Server, eventually};

/// Long enough that a busy machine fails no request.
const PATIENT: [&str; 2] = ["--timeout", "3m"];
/// So that every request reaches a database.
const UNCACHED: [&str; 4] = ["--timeout", "3m", "--cache-size", "0"];

#[track_caller]
fn wait_for_readiness(server: &Server, status: u16) {
    eventually(&format!("/readyz is a {status}"), || server.request("/readyz").status == status);
}

/// The block of code in the manual that begins with these words.
fn from_the_manual(beginning: &str) -> &'static str {
    let blocks = include_str!("../../../docs/operations.md").split("```").skip(1).step_by(2);
    let mut blocks = blocks.filter_map(|block| Some(block.split_once('\n')?.1));
    blocks.find(|code| code.starts_with(beginning)).unwrap_or_else(|| panic!("the manual lacks `{beginning}`"))
}
