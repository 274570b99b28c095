//! The enrichment of datasets, and the d-index that follows from it and from their links.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::HumanCount;

use super::bulk::{Batches, Writer};
use super::steps::Steps;
use crate::domain::dataset::{Fact, Says};
use crate::domain::link::key_of;
use crate::domain::work::Identifier;
pub use crate::sources::formats::json::facts::Facts;

const BATCH: i32 = 10_000;

/// What to do with the lines in `staged_facts`.
pub struct Enriching {
    pub facts: Facts,
    pub extrapolate: bool,
    /// Where the identifiers that match nothing go. The default is written only if there are some.
    pub unmatched: Option<PathBuf>,
}

pub async fn stage(writer: &mut Writer, (file, line, serial): (i32, i64, i64), fact: &Fact) -> Result<()> {
    let text = &fact.dataset;
    let own_id = [text.clone(), text.to_lowercase()].map(|id| format!("local:{id}"));
    let names: Vec<String> = own_id.into_iter().chain(Identifier::recognise(text).map(|one| one.to_string())).collect();
    let (details, year, number, topic) = match &fact.says {
        Says::Used { year, details } => (Some(details), *year, details.weight, None),
        Says::Topic(topic) => (None, None, topic.score, Some(serde_json::to_string(topic)?)),
        Says::FairScore(score) => (None, None, *score, None),
    };
    writer
        .row(&[
            &file,
            &line,
            &serial,
            text,
            &names,
            &number,
            &topic,
            &details.map(|used| used.kind.name()),
            &details.map(|used| &used.link),
            &details.map(|used| key_of(&used.link)),
            &year,
            &details.and_then(|used| used.date.as_ref()),
            &details.map(|used| &used.sources),
        ])
        .await
}

impl Enriching {
    /// Notes in `enriched` the articles of which something new is known.
    pub(super) async fn store(&self, steps: &mut Steps<'_>) -> Result<()> {
        steps.run("finding the datasets", include_str!("match_facts.sql")).await?;
        let path = self.unmatched.clone().unwrap_or_else(|| format!("unmatched-{}.txt", self.facts.name()).into());
        // An earlier run's list must not pass for this one's.
        if self.unmatched.is_some() || path.exists() || steps.exists("SELECT FROM unmatched").await? {
            let count = write_unmatched(steps, &path).await.with_context(|| {
                format!(
                    "cannot write the unmatched identifiers to {}; choose another file with --unmatched",
                    path.display()
                )
            })?;
            let note = format!("Identifiers that match nothing, listed in {}: {}.", path.display(), HumanCount(count));
            steps.report.notes.push(note);
        }
        steps.report.check_something_was_taken()?;
        let sql = match self.facts {
            Facts::Uses(_) => include_str!("store_uses.sql"),
            Facts::Topics => include_str!("store_topics.sql"),
            Facts::FairScores => include_str!("store_scores.sql"),
        };
        steps.run("enriching", sql).await?;
        if self.extrapolate {
            steps.run("extrapolating", include_str!("extrapolate.sql")).await?;
        }
        steps.run("enriching", "ANALYZE enriched, lotka.dataset_uses, lotka.dataset_topics, lotka.fair_scores").await
    }
}

async fn write_unmatched(steps: &Steps<'_>, path: &Path) -> Result<u64> {
    let (mut file, mut count) = (BufWriter::new(File::create(path)?), 0);
    let batches = Batches::of(steps.transaction, "SELECT given FROM unmatched ORDER BY first", BATCH).await?;
    while let Some(rows) = batches.next().await? {
        rows.iter().try_for_each(|row| writeln!(file, "{}", row.get::<_, &str>(0)))?;
        count += rows.len() as u64;
    }
    file.flush()?;
    Ok(count)
}

/// Runs once links are counted, and notes in `restated` the authors whose S-index it changes.
pub async fn derive(steps: &mut Steps<'_>) -> Result<()> {
    steps.run("computing the d-index", include_str!("derive.sql")).await
}
