//! A scratch Lotka: its commands, its server and its database.

mod corpus;
mod http;
mod json;
mod neo4j;
mod postgres;
mod process;
mod release;
mod scripts;
mod sql;
mod template;
mod traffic;
mod works;

use std::time::{Duration, Instant};

pub use corpus::{Paper, SCOPES, paper, random_papers};
pub use http::{Reply, escaped};
pub use json::{assert_holds, entries, items};
pub use neo4j::Neo4j;
pub use postgres::{PASSWORD, Postgres, free_port};
pub use process::{Lotka, Run, Server};
pub use release::Release;
pub use scripts::{consumer, succeed};
pub use sql::Sql;
pub use traffic::Traffic;
pub use works::{COUNTRIES, Work, random_works};

/// Generous, since a deadline here only keeps a broken test from hanging.
pub const PATIENCE: Duration = Duration::from_secs(240);

/// Waits for something that another process brings about.
#[track_caller]
pub fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !happened() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(25));
    }
}

/// A variable that `tests/run` sets. Without it the test fails, and does not pass unrun.
#[track_caller]
pub fn provided(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set: run the tests with tests/run"))
}
