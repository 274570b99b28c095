//! What a load did, for people and for programs.

use std::fmt;
use std::time::Instant;

use anyhow::{Result, bail};
use indicatif::HumanCount;
use serde::{Deserialize, Serialize};
use tokio_postgres::{GenericClient, Transaction};

use super::doubts::Doubts;
use crate::domain::correction::AnySummary;
use crate::domain::team::WaitingRow;
use crate::sources::report::{FileReport, LINES_SHOWN, SkippedFile};
use crate::store::script::sql;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Changed,
    #[default]
    Unchanged,
    DryRun,
    /// By `--strict`.
    Refused,
}

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub outcome: Outcome,
    pub files: Vec<FileReport>,
    pub skipped_files: Vec<SkippedFile>,
    pub deleted_articles: u64,
    pub deleted_links: u64,
    /// The references that found an article by their text in this load.
    pub matched_by_text: u64,
    pub notes: Vec<String>,
    pub merged_by_title: Vec<TitleMerge>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub waiting_members: Vec<WaitingRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<DecisionReport>,
    /// What the load is remembered as, or the source that it removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<SourceNote>,
    /// The collection after the load; in a load that was rolled back, as it would have been.
    pub totals: Totals,
    pub doubts: Doubts,
    pub data_version: String,
    pub seconds: f64,
}

/// Two records that share no identifier, and the article that they became.
#[derive(Debug, Serialize, Deserialize)]
pub struct TitleMerge {
    article: String,
    records: [MergedRecord; 2],
}

#[derive(Debug, Serialize, Deserialize)]
struct MergedRecord {
    id: String,
    source: String,
    title: String,
    year: Option<i32>,
    journal: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct DecisionReport {
    #[serde(flatten)]
    pub summary: AnySummary,
    pub undone: bool,
}

#[derive(Debug, Serialize)]
pub struct SourceNote {
    pub id: String,
    pub name: String,
    pub removed: bool,
    /// As in its `Provenance`.
    #[serde(skip)]
    pub places: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct Totals {
    pub articles: i64,
    pub authors: i64,
    pub authorships: i64,
    pub journals: i64,
    pub categories: i64,
}

impl Totals {
    pub(super) async fn read(transaction: &Transaction<'_>) -> Result<Self> {
        let row = sql("TABLE lotka.warehouse").row(transaction).await?;
        let [articles, authors, authorships, journals, categories] =
            ["articles", "authors", "authorships", "journals", "categories"].map(|column| row.get(column));
        Ok(Self { articles, authors, authorships, journals, categories })
    }
}

impl Report {
    pub(super) async fn finish(&mut self, data: &impl GenericClient, began: Instant) -> Result<()> {
        self.data_version = data.query_one("SELECT data_version FROM lotka.warehouse", &[]).await?.get(0);
        self.seconds = began.elapsed().as_secs_f64();
        Ok(())
    }

    pub(super) fn has_skips(&self) -> bool {
        !self.skipped_files.is_empty()
            || !self.waiting_members.is_empty()
            || self.files.iter().any(|file| file.skipped > 0)
    }

    pub(super) fn check_something_was_taken(&self) -> Result<()> {
        if self.files.iter().all(|file| file.read == file.skipped + file.filtered) {
            bail!("found no record to load{}", self.why_empty());
        }
        Ok(())
    }

    fn why_empty(&self) -> String {
        let files = self.files.iter().map(|file| match file.skips.first() {
            _ if file.filtered > 0 => format!("\n  {}: the filters left out {} rows", file.name, file.filtered),
            Some(skip) => format!("\n  {}: skipped {skip}", file.name),
            None => format!("\n  {}: no rows", file.name),
        });
        let skipped = self.skipped_files.iter().map(|file| format!("\n  {}: {}", file.name, file.reason));
        let advice = self.files.is_empty().then(|| format!("\n{}", crate::sources::formats::understood()));
        let notes = self.notes.iter().map(|note| format!("\n{note}"));
        files.chain(skipped).chain(advice).chain(notes).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.files.iter().try_for_each(|file| write!(f, "{file}"))?;
        self.skipped_files.iter().try_for_each(|file| writeln!(f, "{}\n  skipped: {}", file.name, file.reason))?;
        match &self.decision {
            Some(DecisionReport { summary, undone: true }) => writeln!(f, "{summary} This is now undone.")?,
            Some(DecisionReport { summary, .. }) if self.outcome == Outcome::DryRun => writeln!(f, "{summary}")?,
            Some(DecisionReport { summary, .. }) => {
                writeln!(f, "{summary} `{}` takes it back.", summary.undo())?;
            }
            None => writeln!(f)?,
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "Note: {note}"))?;
        self.waiting_members.iter().try_for_each(|row| writeln!(f, "{row}"))?;
        for TitleMerge { records: [one, other], .. } in self.merged_by_title.iter().take(LINES_SHOWN) {
            writeln!(f, "Merged by title: {} and {}: {}", one.id, other.id, one.title)?;
        }
        if self.merged_by_title.len() > LINES_SHOWN {
            writeln!(f, "A load with --json lists all {}.", HumanCount(self.merged_by_title.len() as u64))?;
        }
        for (what, count) in [("Articles", self.deleted_articles), ("Citation links", self.deleted_links)] {
            if count > 0 {
                writeln!(f, "{what} deleted because the sources no longer hold them: {}.", HumanCount(count))?;
            }
        }
        if matches!(self.outcome, Outcome::Changed | Outcome::DryRun) && !self.files.is_empty() {
            write!(f, "{}", self.doubts)?;
        }
        let is_stored = matches!(self.outcome, Outcome::Changed | Outcome::Unchanged);
        match self.source.as_ref().filter(|_| is_stored) {
            Some(SourceNote { id, name, removed: true, .. }) => writeln!(f, "Removed source {id}, \"{name}\".")?,
            Some(SourceNote { id, name, .. }) => writeln!(f, "This is source {id}, \"{name}\".")?,
            None => {}
        }
        let is_removal = self.source.as_ref().is_some_and(|source| source.removed);
        match self.outcome {
            Outcome::Changed if self.decision.is_some() || is_removal => {
                write!(f, "The collection holds {}.", self.totals)
            }
            Outcome::Changed => write!(f, "Loaded in {:.1} s. The collection holds {}.", self.seconds, self.totals),
            Outcome::Unchanged => write!(f, "Nothing changed. The collection holds {}.", self.totals),
            Outcome::DryRun => write!(f, "Dry run: nothing was stored. The collection would hold {}.", self.totals),
            Outcome::Refused => write!(f, "Nothing was stored."),
        }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [
            (self.articles, "article", "articles"),
            (self.authors, "author", "authors"),
            (self.authorships, "authorship", "authorships"),
            (self.journals, "journal", "journals"),
            (self.categories, "category", "categories"),
        ];
        let phrases =
            counts.map(|(n, one, many)| format!("{} {}", HumanCount(n as u64), if n == 1 { one } else { many }));
        write!(f, "{}", phrases.join(", "))
    }
}
