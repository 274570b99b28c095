//! What a load did, for people and for programs.

use std::fmt;

use anyhow::{Result, bail};
use indicatif::HumanCount;
use serde::Serialize;

use crate::model::decision::Summary;

pub const LINES_SHOWN: usize = 5;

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
    pub notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<DecisionReport>,
    /// The collection after the load; in a load that was rolled back, as it would have been.
    pub totals: Totals,
    pub data_version: String,
    pub seconds: f64,
}

#[derive(Debug, Serialize)]
pub struct DecisionReport {
    #[serde(flatten)]
    pub summary: Summary,
    pub undone: bool,
}

#[derive(Debug, Default, Serialize)]
pub struct Totals {
    pub articles: i64,
    pub authors: i64,
    pub authorships: i64,
    pub journals: i64,
    pub categories: i64,
}

/// Every row read is counted under exactly one of the other headings.
#[derive(Debug, Default, Serialize)]
pub struct FileReport {
    pub name: String,
    pub format: String,
    pub read: u64,
    pub added: u64,
    pub updated: u64,
    pub unchanged: u64,
    /// Into a record of a later file, or into an article that another source gave.
    pub merged: u64,
    pub skipped: u64,
    /// Left out by `--category`, `--require-doi` or `--type`.
    pub filtered: u64,
    pub skips: Vec<Remark>,
    /// On rows that were loaded, or on the whole file.
    pub notes: Vec<Remark>,
}

#[derive(Debug, Serialize)]
pub struct Remark {
    pub reason: String,
    /// 0 for a remark on the whole file.
    pub count: u64,
    /// The first few.
    pub lines: Vec<i64>,
}

#[derive(Debug, Serialize)]
pub struct SkippedFile {
    pub name: String,
    pub reason: String,
}

impl FileReport {
    pub fn skip(&mut self, reason: &str, count: u64, lines: &[i64]) {
        self.skipped += count;
        remark(&mut self.skips, reason, count, lines);
    }

    pub fn note(&mut self, reason: &str, line: Option<i64>) {
        remark(&mut self.notes, reason, line.is_some().into(), line.as_slice());
    }
}

fn remark(remarks: &mut Vec<Remark>, reason: &str, count: u64, lines: &[i64]) {
    let at = remarks.iter().position(|known| known.reason == reason).unwrap_or_else(|| {
        remarks.push(Remark { reason: reason.to_owned(), count: 0, lines: Vec::new() });
        remarks.len() - 1
    });
    let remark = &mut remarks[at];
    remark.count += count;
    remark.lines.extend(lines.iter().take(LINES_SHOWN - remark.lines.len()));
}

impl Report {
    pub(super) fn new(skipped_files: Vec<SkippedFile>) -> Self {
        Self { skipped_files, ..Self::default() }
    }

    pub(super) fn has_skips(&self) -> bool {
        !self.skipped_files.is_empty() || self.files.iter().any(|file| file.skipped > 0)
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
        let advice = self.files.is_empty().then(|| format!("\n{}", super::formats::understood()));
        let notes = self.notes.iter().map(|note| format!("\n{note}"));
        files.chain(skipped).chain(advice).chain(notes).collect()
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.lines.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        let more = if self.count > self.lines.len() as u64 { ", …" } else { "" };
        match self.count {
            0 => write!(f, "{}", self.reason),
            1 => write!(f, "1 row: {} (line {lines})", self.reason),
            count => write!(f, "{} rows: {} (lines {lines}{more})", HumanCount(count), self.reason),
        }
    }
}

impl fmt::Display for FileReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [read, added, updated, unchanged, merged, skipped] =
            [self.read, self.added, self.updated, self.unchanged, self.merged, self.skipped].map(HumanCount);
        writeln!(f, "{} ({})", self.name, self.format)?;
        writeln!(
            f,
            "  {read} read: {added} added, {updated} updated, {unchanged} unchanged, {merged} merged, {skipped} skipped"
        )?;
        if self.filtered > 0 {
            writeln!(f, "  {} left out by the filters", HumanCount(self.filtered))?;
        }
        self.skips.iter().try_for_each(|skip| writeln!(f, "  skipped {skip}"))?;
        self.notes.iter().try_for_each(|note| writeln!(f, "  note: {note}"))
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
                writeln!(f, "{summary} `lotka authors undo {}` takes it back.", summary.number)?;
            }
            None => writeln!(f)?,
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "Note: {note}"))?;
        for (what, count) in [("Articles", self.deleted_articles), ("Citation links", self.deleted_links)] {
            if count > 0 {
                writeln!(f, "{what} deleted because the sources no longer hold them: {}.", HumanCount(count))?;
            }
        }
        match self.outcome {
            Outcome::Changed if self.decision.is_some() => write!(f, "The collection holds {}.", self.totals),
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
