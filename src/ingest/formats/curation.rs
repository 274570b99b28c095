//! Decisions about who is who, as `lotka export --to curation` writes them: one JSON object to a line.

use anyhow::{Context, Result, ensure};

use super::{Reader, Shape, Text};
use crate::ingest::input::Sink;
use crate::model::decision::{Action, Decision};
use crate::model::identifier::MAX_ID_BYTES;
use crate::model::record::Record;

pub const READER: Reader =
    Reader { name: "curation", title: "Lotka's decisions about authors", shape: Shape::Text { recognises, read } };

fn recognises(head: &str) -> bool {
    head.trim_start().starts_with(['{', '[']) && head.contains("\"lotka_decision\"")
}

/// Each builds on those before it, so one that is damaged fails the load.
fn read(text: Text, sink: &mut Sink) -> Result<()> {
    for (number, decision) in (1..).zip(serde_json::Deserializer::from_reader(text).into_iter::<Decision>()) {
        let checked = decision.map_err(Into::into).and_then(|decision| check(&decision).map(|()| decision));
        let advice = "`lotka export --to curation` writes one JSON object for each";
        let decision = checked.with_context(|| format!("decision {number} cannot be taken ({advice})"))?;
        sink.record(number, Record::Decision(Box::new(decision)))?;
    }
    Ok(())
}

fn check(decision: &Decision) -> Result<()> {
    let is_id = |id: &String| (1..=MAX_ID_BYTES).contains(&id.len());
    ensure!(is_id(&decision.author) && is_id(&decision.other), "`author` and `other` must be ids");
    ensure!(decision.author != decision.other, "`author` and `other` are the same");
    ensure!(!decision.kept.is_empty() && !decision.moved.is_empty(), "`kept` and `moved` must each have a place");
    ensure!(!serde_json::to_string(decision)?.contains("\\u0000"), "it has a NUL character");
    let shared = decision.shared_articles();
    ensure!(
        decision.action == Action::Split || shared.is_empty(),
        "it merges two who are on one byline: {}",
        shared.join(", ")
    );
    Ok(())
}
