//! The enrichment of datasets: their citations, mentions, topics and FAIR scores.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::HumanCount;
use tokio_postgres::Transaction;

use super::report::Report;
use crate::domain::dataset::{Fact, Says};
use crate::domain::link::key_of;
use crate::domain::work::Identifier;
pub use crate::sources::formats::json::facts::Facts;
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

const BATCH: i32 = 10_000;

/// The facts about datasets that a load has read.
pub struct Staged(());

impl Staged {
    pub async fn open(transaction: &Transaction<'_>) -> Result<(Self, Rows)> {
        sql(include_str!("staging.sql")).run(transaction).await?;
        Ok((Self(()), Rows::of(transaction, "staged_facts").await?))
    }
}

/// What to do with them.
pub struct Enriching {
    pub facts: Facts,
    pub extrapolate: bool,
    /// Where the identifiers that match nothing go. The default is written only if there are some.
    pub unmatched: Option<PathBuf>,
}

pub fn push(rows: &mut Rows, (file, line, serial): (i32, i64, i64), fact: &Fact) -> Result<()> {
    let text = &fact.dataset;
    let own_id = [text.clone(), text.to_lowercase()].map(|id| format!("local:{id}"));
    let names: Vec<String> = own_id.into_iter().chain(Identifier::recognise(text).map(|one| one.to_string())).collect();
    let (details, year, number, topic) = match &fact.says {
        Says::Used { year, details } => (Some(details), *year, details.weight, None),
        Says::Topic(topic) => (None, None, topic.score, Some(serde_json::to_string(topic)?)),
        Says::FairScore(score) => (None, None, *score, None),
    };
    rows.push(cells![
        file,
        line,
        serial,
        names,
        number,
        topic,
        year,
        given = text,
        kind = details.map(|used| used.kind.name()),
        link = details.map(|used| &used.link),
        node = details.map(|used| key_of(&used.link)),
        date = details.and_then(|used| used.date.as_ref()),
        sources = details.map(|used| &used.sources),
    ])
}

impl Enriching {
    /// Gives the articles of which something new is known.
    pub(super) async fn store(
        &self,
        transaction: &Transaction<'_>,
        _: Staged,
        report: &mut Report,
    ) -> Result<Vec<i32>> {
        report.tally(transaction, sql(include_str!("match_facts.sql"))).await?;
        let path = self.unmatched.clone().unwrap_or_else(|| format!("unmatched-{}.txt", self.facts.name()).into());
        // An earlier run's list must not pass for this one's.
        if self.unmatched.is_some() || path.exists() || sql("SELECT FROM unmatched").exists(transaction).await? {
            let count = write_unmatched(transaction, &path).await.with_context(|| {
                format!(
                    "cannot write the unmatched identifiers to {}; choose another file with --unmatched",
                    path.display()
                )
            })?;
            let note = format!("Identifiers that match nothing, listed in {}: {}.", path.display(), HumanCount(count));
            report.notes.push(note);
        }
        report.check_something_was_taken()?;
        let store = match self.facts {
            Facts::Uses(_) => include_str!("store_uses.sql"),
            Facts::Topics => include_str!("store_topics.sql"),
            Facts::FairScores => include_str!("store_scores.sql"),
        };
        report.tally(transaction, sql(store).fill("tally_facts", include_str!("tally_facts.sql"))).await?;
        if self.extrapolate {
            report.tally(transaction, sql(include_str!("extrapolate.sql"))).await?;
        }
        sql("SELECT ARRAY(TABLE enriched)").value(transaction).await
    }
}

async fn write_unmatched(transaction: &Transaction<'_>, path: &Path) -> Result<u64> {
    let (mut file, mut count) = (BufWriter::new(File::create(path)?), 0);
    let write = |row: &tokio_postgres::Row| {
        count += 1;
        Ok(writeln!(file, "{}", row.get::<_, &str>(0))?)
    };
    Batches::of(transaction, sql("SELECT given FROM unmatched ORDER BY first"), BATCH).await?.for_each(write).await?;
    file.flush()?;
    Ok(count)
}
