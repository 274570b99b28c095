//! The invented sources that every release's warehouse was filled from.

use std::process::Command;

use serde_json::{Value, json};

use crate::services::mock::{Mock, answer};
use crate::support::{Lotka, succeed};

/// A Lotka with the samples in its folder, and a Crossref that knows some of their DOIs.
pub struct Samples {
    pub lotka: Lotka,
    _crossref: Mock,
}

impl Samples {
    pub fn beside(lotka: Lotka) -> Self {
        succeed(Command::new("cp").args(["-R", "tests/integration/releases/samples/."]).arg(lotka.path("")));
        let known: Vec<Value> = serde_json::from_str(include_str!("samples/facts/crossref.json")).unwrap();
        let crossref = Mock::start(u32::MAX, move |ask| {
            let is_asked = |work: &&Value| ask.get("filter").contains(work["DOI"].as_str().unwrap());
            let items: Vec<_> = known.iter().filter(is_asked).collect();
            Ok(answer(200, &[], json!({"message": {"total-results": items.len(), "items": items}})))
        });
        Self { lotka: lotka.with("LOTKA_CROSSREF_URL", &crossref.url).with("NO_PROXY", "*"), _crossref: crossref }
    }

    /// The report of a command whose arguments have no spaces.
    #[track_caller]
    pub fn run(&self, command: &str) -> Value {
        let arguments: Vec<_> = command.split(' ').chain(["--json"]).collect();
        serde_json::from_str(&self.lotka.must(&arguments).stdout).unwrap()
    }
}
