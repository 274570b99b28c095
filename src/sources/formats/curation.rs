//! Decisions about who is who, as `lotka export --to curation` writes them: one JSON object to a line.

use anyhow::{Context, Result, anyhow, ensure};

use super::json::lenient::fault_of;
use super::json::splitter::{Place, split_within};
use super::{FAULT_SHOWN_CHARS, Reader, Shape, Text, gauge, shortened};
use crate::domain::decision::{Action, Decision};
use crate::domain::record::Record;
use crate::sources::input::Sink;

pub const READER: Reader =
    Reader { name: "curation", title: "Lotka's decisions about authors", shape: Shape::Text { recognises, read } };

fn recognises(head: &str) -> bool {
    head.trim_start().starts_with(['{', '[']) && head.contains("\"lotka_decision\"")
}

/// Each builds on those before it, so one that is damaged fails the load.
fn read(text: Text, sink: &mut Sink) -> Result<()> {
    let mut number = 1;
    let outcome = split_within(&[], text, Place::start_of(1), |place, bytes| {
        gauge::check_json(bytes, place.line)?;
        let decision = parse(bytes).with_context(|| format!("line {}", place.line))?;
        sink.record(place.line, Record::Decision(Box::new(decision)))?;
        number += 1;
        Ok(())
    });
    let advice = "`lotka export --to curation` writes one JSON object for each";
    outcome.with_context(|| format!("decision {number} cannot be taken ({advice})"))
}

fn parse(bytes: &[u8]) -> Result<Decision> {
    let decision: Decision = serde_json::from_slice(bytes).map_err(|error| anyhow!(fault_of(&error)))?;
    ensure!(!decision.author.is_empty() && !decision.other.is_empty(), "`author` and `other` must be ids");
    ensure!(decision.author != decision.other, "`author` and `other` are the same");
    ensure!(!decision.kept.is_empty() && !decision.moved.is_empty(), "`kept` and `moved` must each have a place");
    ensure!(!serde_json::to_string(&decision)?.contains("\\u0000"), "it has a NUL character");
    let shared = decision.shared_articles();
    ensure!(
        decision.action == Action::Split || shared.is_empty(),
        "it merges two who are on one byline: {}",
        shortened(&shared.join(", "), FAULT_SHOWN_CHARS)
    );
    Ok(decision)
}
