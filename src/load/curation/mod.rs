//! Users' decisions about who is who: making, undoing and loading them. `identity` applies them.

mod requests;
mod undo;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use indicatif::HumanCount;
use tokio_postgres::Transaction;

use super::bulk::Writer;
use super::report::DecisionReport;
use super::steps::Steps;
use crate::domain::decision::Decision;
use crate::identity::Decided;
use crate::query::decisions;

const IDS_SHOWN: usize = 10;

pub enum Request {
    Merge { author: String, other: String },
    Split { author: String, articles: Vec<String> },
    Undo(i32),
}

/// The decisions in force after this load, and any that it undoes.
pub struct Curation {
    decisions: BTreeMap<i32, Decision>,
    /// Made, loaded or undone by this load.
    changed: BTreeSet<i32>,
    undone: Option<i32>,
}

impl Curation {
    /// Stores what the request asks for, and the decisions that files brought.
    pub(super) async fn update(steps: &mut Steps<'_>, request: Option<&Request>) -> Result<Self> {
        let transaction = steps.transaction;
        let mut curation =
            Self { decisions: decisions::all(transaction).await?, changed: BTreeSet::new(), undone: None };
        curation.take_staged(steps).await?;
        let number = match request {
            None => return Ok(curation),
            Some(Request::Merge { author, other }) => {
                curation.add(transaction, requests::merge(transaction, author, other).await?).await?
            }
            Some(Request::Split { author, articles }) => {
                curation.add(transaction, requests::split(transaction, author, articles).await?).await?
            }
            Some(&Request::Undo(number)) => curation.undo(transaction, number).await?,
        };
        let (decision, undone) = (&curation.decisions[&number], curation.undone.is_some());
        steps.report.decision = Some(DecisionReport { summary: decision.summary(number), undone });
        Ok(curation)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.decisions.is_empty()
    }

    pub(super) fn has_changed(&self) -> bool {
        !self.changed.is_empty()
    }

    async fn take_staged(&mut self, steps: &mut Steps<'_>) -> Result<()> {
        let staged =
            steps.transaction.query("SELECT file, body FROM staged_decisions ORDER BY file, line", &[]).await?;
        // Not by their places, which an undo may have revised.
        let mark = |one: &Decision| (one.action, [&one.author, &one.other, &one.decided_at].map(String::clone));
        let mut held: BTreeSet<_> = self.decisions.values().map(mark).collect();
        let earlier = self.decisions.len();
        for row in staged {
            let decision: Decision = serde_json::from_str(row.get("body"))?;
            if held.insert(mark(&decision)) {
                self.add(steps.transaction, decision).await?;
                steps.report.files[row.get::<_, i32>("file") as usize].added += 1;
            }
        }
        if earlier > 0 && self.has_changed() {
            let note = "Decisions that were here already, and give way where the new ones differ";
            steps.report.notes.push(format!("{note}: {}.", HumanCount(earlier as u64)));
        }
        Ok(())
    }

    async fn add(&mut self, transaction: &Transaction<'_>, decision: Decision) -> Result<i32> {
        let insert = "WITH next AS (UPDATE lotka.warehouse SET last_decision = last_decision + 1 RETURNING last_decision) \
                      INSERT INTO lotka.decisions SELECT last_decision, $1 FROM next RETURNING number";
        let number = transaction.query_one(insert, &[&serde_json::to_string(&decision)?]).await?.get(0);
        self.decisions.insert(number, decision);
        self.changed.insert(number);
        Ok(number)
    }

    async fn undo(&mut self, transaction: &Transaction<'_>, number: i32) -> Result<i32> {
        for (later, decision) in undo::revisions(&self.decisions, number)? {
            let update = "UPDATE lotka.decisions SET body = $2 WHERE number = $1";
            transaction.execute(update, &[&later, &serde_json::to_string(&decision)?]).await?;
            self.decisions.insert(later, decision);
        }
        transaction.execute("DELETE FROM lotka.decisions WHERE number = $1", &[&number]).await?;
        self.changed.insert(number);
        self.undone = Some(number);
        Ok(number)
    }

    /// Fills `decided_places`, and finds the articles that each decision names.
    pub(super) async fn locate(self, transaction: &Transaction<'_>) -> Result<BTreeMap<i32, Decided>> {
        let mut writer = Writer::to(transaction, "decided_places").await?;
        for (number, decision) in &self.decisions {
            for (at, place) in (0_i32..).zip(decision.authorships()) {
                let (is_new, block) = (self.changed.contains(number), place.key().block());
                let (orcid, source_ids, classic_id) = (&place.orcid, &place.source_ids, &place.classic_id);
                writer
                    .row(&[number, &at, &is_new, &place.article, &place.doi, &block, orcid, source_ids, classic_id])
                    .await?;
            }
        }
        writer.finish().await?;
        transaction.batch_execute("ANALYZE decided_places").await?;
        let found = transaction.query(include_str!("locate.sql"), &[]).await?;
        let decided = self.decisions.into_iter().zip(found).map(|((number, decision), row)| {
            (number, Decided { decision, articles: row.get("articles"), is_undone: self.undone == Some(number) })
        });
        Ok(decided.collect())
    }
}

/// A decision changes the evidence, and so may move more than it names. Runs once people are written.
pub(super) async fn note_consequences(steps: &mut Steps<'_>) -> Result<()> {
    let Some(DecisionReport { summary, .. }) = &steps.report.decision else { return Ok(()) };
    let parties = [&summary.author, &summary.other];
    let rows = steps.transaction.query(include_str!("consequences.sql"), &[&summary.articles, &&parties[..]]).await?;
    let ids: Vec<&str> = rows.iter().map(|row| row.get(0)).collect();
    if !ids.is_empty() {
        steps.report.notes.push(format!("As a result, other articles also passed between {}.", some_of(&ids)));
    }
    Ok(())
}

fn some_of(ids: &[&str]) -> String {
    match ids.split_at_checked(IDS_SHOWN) {
        Some((shown, more)) if !more.is_empty() => format!("{} and {} more", shown.join(", "), more.len()),
        _ => ids.join(", "),
    }
}
