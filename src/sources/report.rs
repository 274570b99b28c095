//! What became of the rows of one file.

use std::fmt;

use indicatif::HumanCount;
use serde::Serialize;

pub const LINES_SHOWN: usize = 5;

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
