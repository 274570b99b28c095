//! Users' decisions about authors, organisations and duplicates: making, undoing and loading them. Later stages apply them.

mod corrections;
mod duplicates;
pub mod requests;
mod undo;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use tokio_postgres::Transaction;

use super::report::{DecisionReport, Report};
use crate::domain::correction::{AnyDecision, Correction};
use crate::domain::decision::Decision;
use crate::domain::duplicate::{ArticleDecision, Verdict};
use crate::query::decisions;
use crate::store::script::sql;

const ADD: &str = "WITH next AS (UPDATE lotka.warehouse SET last_decision = last_decision + 1 RETURNING last_decision) \
                   INSERT INTO lotka.decisions SELECT last_decision, $body FROM next RETURNING number";

pub enum Request {
    Merge { author: String, other: String },
    Split { author: String, articles: Vec<String> },
    MergeOrganizations { organization: String, other: String },
    AssignAddress { address: String, organizations: Vec<String> },
    MergeArticles { article: String, other: String },
    SplitArticles { article: String, other: String },
    Undo(i32),
}

/// The decisions in force after this load, and any that it undoes.
pub struct Curation {
    decisions: BTreeMap<i32, AnyDecision>,
    /// Made, loaded or undone by this load.
    pub changed: BTreeSet<i32>,
    pub undone: Option<i32>,
}

impl Curation {
    /// Stores the decisions that files brought, each given with the number of its file, and what the request asks for.
    pub(super) async fn update(
        transaction: &Transaction<'_>,
        loaded: Vec<(usize, AnyDecision)>,
        request: Option<&Request>,
        report: &mut Report,
    ) -> Result<Self> {
        let mut curation =
            Self { decisions: decisions::all(transaction).await?, changed: BTreeSet::new(), undone: None };
        curation.take(transaction, loaded, report).await?;
        let Some(request) = request else { return Ok(curation) };
        let made = match request {
            Request::Merge { author, other } => {
                AnyDecision::Authors(requests::merge(transaction, author, other).await?)
            }
            Request::Split { author, articles } => {
                AnyDecision::Authors(requests::split(transaction, author, articles).await?)
            }
            Request::MergeOrganizations { organization, other } => {
                AnyDecision::Organizations(corrections::merge(transaction, organization, other).await?)
            }
            Request::AssignAddress { address, organizations } => {
                AnyDecision::Organizations(corrections::assign(transaction, address, organizations).await?)
            }
            Request::MergeArticles { article, other } | Request::SplitArticles { article, other } => {
                let verdict =
                    if matches!(request, Request::MergeArticles { .. }) { Verdict::OneWork } else { Verdict::TwoWorks };
                AnyDecision::Articles(
                    duplicates::decide(transaction, verdict, [article, other], curation.about_articles()).await?,
                )
            }
            &Request::Undo(number) => {
                curation.undo(transaction, number).await?;
                return Ok(curation.reported(number, report));
            }
        };
        let number = curation.add(transaction, made).await?;
        Ok(curation.reported(number, report))
    }

    /// With one that this load undoes.
    pub fn about_authors(&self) -> BTreeMap<i32, Decision> {
        decisions::about_authors(&self.decisions)
    }

    /// The earliest first, with one that this load undoes.
    pub fn corrections(&self) -> impl Iterator<Item = (i32, &Correction)> {
        self.decisions.iter().filter_map(|(&number, decision)| match decision {
            AnyDecision::Organizations(correction) => Some((number, correction)),
            _ => None,
        })
    }

    /// Likewise.
    pub fn about_articles(&self) -> impl Iterator<Item = (i32, &ArticleDecision)> {
        self.decisions.iter().filter_map(|(&number, decision)| match decision {
            AnyDecision::Articles(decision) => Some((number, decision)),
            _ => None,
        })
    }

    fn reported(self, number: i32, report: &mut Report) -> Self {
        let summary = self.decisions[&number].summary(number);
        report.decision = Some(DecisionReport { summary, undone: self.undone.is_some() });
        self
    }

    async fn take(
        &mut self,
        transaction: &Transaction<'_>,
        loaded: Vec<(usize, AnyDecision)>,
        report: &mut Report,
    ) -> Result<()> {
        // Not by their authorships, which an undo may have revised.
        let mark = |one: &AnyDecision| match one {
            AnyDecision::Authors(one) => format!("{:?}", (one.action, &one.author, &one.other, &one.decided_at)),
            one => format!("{one:?}"),
        };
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

    async fn add(&mut self, transaction: &Transaction<'_>, decision: AnyDecision) -> Result<i32> {
        let number = sql(ADD).bind("body", serde_json::to_string(&decision)?).value(transaction).await?;
        self.decisions.insert(number, decision);
        self.changed.insert(number);
        Ok(number)
    }

    async fn undo(&mut self, transaction: &Transaction<'_>, number: i32) -> Result<()> {
        self.decisions.get(&number).with_context(|| {
            format!(
                "no decision {number} is in force; `lotka authors decisions`, `lotka organizations decisions` and `lotka articles decisions` list those that are"
            )
        })?;
        for (later, decision) in undo::revisions(&self.about_authors(), number)? {
            let update = sql("UPDATE lotka.decisions SET body = $body WHERE number = $number").bind("number", later);
            update.bind("body", serde_json::to_string(&decision)?).run(transaction).await?;
            self.decisions.insert(later, AnyDecision::Authors(decision));
        }
        sql("DELETE FROM lotka.decisions WHERE number = $number").bind("number", number).run(transaction).await?;
        self.changed.insert(number);
        self.undone = Some(number);
        Ok(())
    }
}
