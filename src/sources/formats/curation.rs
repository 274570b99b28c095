//! Decisions and thesauri, as `lotka export --to curation` writes them: one JSON object to a line.

use anyhow::{Context, Result, anyhow, ensure};

use super::export::{Reader, Shape};
use super::json::lenient::fault_of;
use super::json::splitter::{Position, split};
use super::messages::{FAULT_SHOWN_CHARS, shortened};
use super::record_size;
use super::source_file::Text;
use crate::domain::correction::{AnyDecision, Correction};
use crate::domain::decision::{Action, Decision};
use crate::domain::duplicate::ArticleDecision;
use crate::domain::organization::SCHEMES;
use crate::domain::record::Record;
use crate::domain::thesaurus::{Exported, Replacement};
use crate::sources::input::Sink;

pub const READER: Reader =
    Reader { name: "curation", title: "Lotka's decisions about authors", shape: Shape::Text { recognises, read } };

fn recognises(head: &str) -> bool {
    head.trim_start().starts_with(['{', '[']) && head.contains("\"lotka_decision\"")
}

/// Each decision builds on those before it, so a damaged one fails the load.
fn read(text: Text, sink: &mut Sink) -> Result<()> {
    let mut number = 1;
    let outcome = split(&[], text, Position::start_of(1), |position, bytes| {
        record_size::check_json(bytes, position.line)?;
        let record = parse(bytes).with_context(|| format!("line {}", position.line))?;
        sink.record(position.line, record)?;
        number += 1;
        Ok(())
    });
    let advice = "`lotka export --to curation` writes one JSON object for each";
    outcome.with_context(|| format!("decision {number} cannot be taken ({advice})"))
}

fn parse(bytes: &[u8]) -> Result<Record> {
    #[derive(serde::Deserialize)]
    struct Tagged {
        lotka_decision: String,
    }
    if serde_json::from_slice(bytes).is_ok_and(|tagged: Tagged| tagged.lotka_decision == "replace_label") {
        let Exported::ReplaceLabel(rule) = serde_json::from_slice(bytes).map_err(|error| anyhow!(fault_of(&error)))?;
        let row = Replacement::new(Some(rule.vocabulary), &rule.label, &rule.replace_by.unwrap_or_default());
        return Ok(Record::Replacement(Box::new(row.map_err(anyhow::Error::msg)?)));
    }
    let decision = AnyDecision::parse(bytes).map_err(|error| anyhow!(fault_of(&error)))?;
    ensure!(!serde_json::to_string(&decision)?.contains("\\u0000"), "it has a NUL character");
    match &decision {
        AnyDecision::Authors(decision) => check_authors(decision)?,
        AnyDecision::Organizations(correction) => check_organizations(correction)?,
        AnyDecision::Articles(ArticleDecision { article, other, .. }) => {
            ensure!(!article.records.is_empty() && !other.records.is_empty(), "each side needs an id in `records`");
            ensure!(article.records[0] != other.records[0], "`article` and `other` are the same");
        }
    }
    Ok(Record::Decision(Box::new(decision)))
}

fn check_organizations(correction: &Correction) -> Result<()> {
    let named = correction.organizations();
    let is_id =
        |id: &str| id.split_once(':').is_some_and(|(scheme, rest)| SCHEMES.contains(&scheme) && !rest.is_empty());
    ensure!(named.iter().all(|one| is_id(&one.id)), "each organisation needs an `id`, as /v1/organizations gives it");
    ensure!(named.iter().all(|one| !one.name.is_empty()), "each organisation needs a `name`");
    match correction.address() {
        Some(address) => ensure!(!address.is_empty(), "`address` is empty"),
        None => ensure!(named[0].id != named[1].id, "`organization` and `other` are the same"),
    }
    Ok(())
}

fn check_authors(decision: &Decision) -> Result<()> {
    ensure!(!decision.author.is_empty() && !decision.other.is_empty(), "`author` and `other` must be ids");
    ensure!(decision.author != decision.other, "`author` and `other` are the same");
    ensure!(!decision.kept.is_empty() && !decision.moved.is_empty(), "`kept` and `moved` must each have a place");
    let shared = decision.shared_articles();
    ensure!(
        decision.action == Action::Split || shared.is_empty(),
        "it merges two who are on one byline: {}",
        shortened(&shared.join(", "), FAULT_SHOWN_CHARS)
    );
    Ok(())
}
