//! Users' decisions about who is who: making, undoing and loading them. `identity` applies them.

pub mod requests;
mod undo;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use tokio_postgres::Transaction;

use super::report::{DecisionReport, Report};
use crate::domain::decision::Decision;
use crate::query::decisions;
use crate::store::script::sql;

const ADD: &str = "WITH next AS (UPDATE lotka.warehouse SET last_decision = last_decision + 1 RETURNING last_decision) \
                   INSERT INTO lotka.decisions SELECT last_decision, $body FROM next RETURNING number";

pub enum Request {
    Merge { author: String, other: String },
    Split { author: String, articles: Vec<String> },
    Undo(i32),
}

/// The decisions in force after this load, and any that it undoes.
pub struct Curation {
    pub decisions: BTreeMap<i32, Decision>,
    /// Made, loaded or undone by this load.
    pub changed: BTreeSet<i32>,
    pub undone: Option<i32>,
}

impl Curation {
    /// Stores the decisions that files brought, each given with the number of its file, and what the request asks for.
    pub(super) async fn update(
        transaction: &Transaction<'_>,
        loaded: Vec<(usize, Decision)>,
        request: Option<&Request>,
        report: &mut Report,
    ) -> Result<Self> {
        let mut curation =
            Self { decisions: decisions::all(transaction).await?, changed: BTreeSet::new(), undone: None };
        curation.take(transaction, loaded, report).await?;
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
        report.decision = Some(DecisionReport { summary: decision.summary(number), undone });
        Ok(curation)
    }

    async fn take(
        &mut self,
        transaction: &Transaction<'_>,
        loaded: Vec<(usize, Decision)>,
        report: &mut Report,
    ) -> Result<()> {
        // Not by their authorships, which an undo may have revised.
        let mark = |one: &Decision| (one.action, [&one.author, &one.other, &one.decided_at].map(String::clone));
        let mut held: BTreeSet<_> = self.decisions.values().map(mark).collect();
        let earlier = self.decisions.len();
        for (file, decision) in loaded.into_iter().filter(|(_, decision)| held.insert(mark(decision))) {
            self.add(transaction, decision).await?;
            report.files[file].added += 1;
        }
        if !self.changed.is_empty() {
            report
                .note_count("Decisions that were here already, and give way where the new ones differ", earlier as u64);
        }
        Ok(())
    }

    async fn add(&mut self, transaction: &Transaction<'_>, decision: Decision) -> Result<i32> {
        let number = sql(ADD).bind("body", serde_json::to_string(&decision)?).value(transaction).await?;
        self.decisions.insert(number, decision);
        self.changed.insert(number);
        Ok(number)
    }

    async fn undo(&mut self, transaction: &Transaction<'_>, number: i32) -> Result<i32> {
        for (later, decision) in undo::revisions(&self.decisions, number)? {
            let update = sql("UPDATE lotka.decisions SET body = $body WHERE number = $number").bind("number", later);
            update.bind("body", serde_json::to_string(&decision)?).run(transaction).await?;
            self.decisions.insert(later, decision);
        }
        sql("DELETE FROM lotka.decisions WHERE number = $number").bind("number", number).run(transaction).await?;
        self.changed.insert(number);
        self.undone = Some(number);
        Ok(number)
    }
}
