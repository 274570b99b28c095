//! Runs the SQL of a load, and puts what it found in the report.

use std::time::Instant;

use anyhow::{Context, Result};
use indicatif::{HumanCount, ProgressBar};
use tokio_postgres::{SimpleQueryMessage, Transaction};

use super::report::Report;
use crate::store::statement::with_definitions;

pub struct Steps<'a> {
    pub transaction: &'a Transaction<'a>,
    /// What the SQL files leave open. None of it is text from a user.
    pub settings: Vec<(&'static str, String)>,
    pub report: &'a mut Report,
    pub progress: &'a ProgressBar,
}

impl Steps<'_> {
    /// Runs some statements, and puts the tallies that they return in the report.
    pub async fn run(&mut self, step: &'static str, sql: &str) -> Result<()> {
        let sql = self.filled(sql);
        let messages = self.timed(step, async { Ok(self.transaction.simple_query(&sql).await?) }).await?;
        for message in messages {
            let SimpleQueryMessage::Row(row) = message else { continue };
            let text = |column| row.get(column).unwrap_or_default();
            let lines = text("lines").split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>()?;
            record(self.report, text("file").parse().ok(), text("what"), text("count").parse()?, &lines);
        }
        Ok(())
    }

    /// Shows and logs work that is not only SQL as a step.
    pub async fn timed<T>(&self, step: &'static str, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.progress.set_message(step);
        let began = Instant::now();
        let outcome = work.await.with_context(|| format!("the load failed while {step}"));
        tracing::debug!(step, elapsed = ?began.elapsed());
        outcome
    }

    pub fn filled(&self, sql: &str) -> String {
        self.settings.iter().fold(with_definitions(sql), |sql, (name, value)| sql.replace(name, value))
    }

    pub async fn exists(&self, query: &str) -> Result<bool> {
        Ok(self.transaction.query_one(&format!("SELECT EXISTS ({query})"), &[]).await?.get(0))
    }
}

/// Allows or rules out nested loops for the length of some work.
pub async fn nesting_loops(
    transaction: &Transaction<'_>,
    allowed: bool,
    work: impl Future<Output = Result<()>>,
) -> Result<()> {
    let set = "SELECT set_config('enable_nestloop', $1, true)";
    let before: String = transaction.query_one("SHOW enable_nestloop", &[]).await?.get(0);
    transaction.execute(set, &[&allowed.to_string()]).await?;
    work.await?;
    transaction.execute(set, &[&before]).await?;
    Ok(())
}

/// Puts into words what the SQL found, for some rows of a file or for the load as a whole.
fn record(report: &mut Report, file: Option<usize>, what: &str, count: u64, lines: &[i64]) {
    if let Some(file) = file.map(|file| &mut report.files[file]) {
        return match what {
            "added" => file.added += count,
            "updated" => file.updated += count,
            "merged" => file.merged += count,
            "filtered" => file.filtered += count,
            "repeated" => file.skip("repeats an earlier row", count, lines),
            "superseded" => file.skip("a later row gives other values for the same id", count, lines),
            "overruled" => file.skip("a later file lists others for the same article", count, lines),
            "orphaned" => file.skip("the article is not in the article table", count, lines),
            "unmatched" => file.skip("nothing in the collection has that dataset_id", count, lines),
            other => unreachable!("no wording for {other}"),
        };
    }
    let subject = match what {
        "deleted" => return report.deleted_articles += count,
        "added" | "updated" | "merged" => return,
        "matched by title" => {
            "Records that share no identifier with another, and were merged by title, year and first author"
        }
        "undescribed authors" => "Authors with no row in an author table, whose id stands in for a name",
        "undescribed journals" => "Journals with no row in a journal table, whose id stands in for a title",
        "undescribed categories" => "Categories with no row in a category table, whose domains are read from the id",
        "extrapolated" => "Datasets that took an extrapolated score",
        "over measured" => "Datasets whose extrapolated score stands in for one that was measured before",
        "agreeing publishers" => "Publishers whose sampled scores agree",
        "differing publishers" => "Publishers whose sampled scores differ, and whose median was used",
        "no publisher" => "Sampled works that are no dataset of a known publisher, whose scores were not spread",
        "idle" => "Authors with no article in the collection, who are not served",
        "unstated" => "Authors with no stored figures, whose figures were computed",
        "recomputed" => {
            "All figures were recomputed from the articles present (--keep-author-stats keeps the stored ones). \
             Authors whose stored total_pubs differs"
        }
        other => unreachable!("no wording for {other}"),
    };
    report.notes.push(format!("{subject}: {}.", HumanCount(count)));
}
