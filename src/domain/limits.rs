//! How large input may be. docs/limits.md states each of these.

use std::fmt;

const MIB: usize = 1 << 20;
const BYTES: &str = "bytes";
const DAMAGED: &str = "the file is probably damaged: export it again, or remove that record";
const CORRECT: &str = "correct it, or remove that record";

/// A row, or a record of tagged text, BibTeX or XML. A byline of 15,000 with addresses takes about 6 MiB.
pub const RECORD: Limit = Limit { most: 16 * MIB, unit: BYTES, advice: DAMAGED };
pub const JSON_RECORD: Limit = Limit { most: 64 * MIB, unit: BYTES, advice: "remove it, or close its brackets" };
/// An item may take one byte of a file and hundreds in memory, so they are counted before a record is taken apart.
pub const ITEMS: Limit = Limit { most: 2_000_000, unit: "items", advice: DAMAGED };
/// All of a record's text, once each author has the addresses that they share.
pub const WORK: Limit = Limit { most: 64 * MIB, unit: BYTES, advice: CORRECT };
pub const FIELD: Limit = Limit { most: MIB, unit: BYTES, advice: CORRECT };
/// Some sources put a whole byline in one name.
pub const NAME: Limit = Limit { most: 20_000, unit: BYTES, advice: CORRECT };
/// An id is an index key, and PostgreSQL limits those to about 2,700 bytes.
pub const ID: Limit = Limit { most: 500, unit: BYTES, advice: CORRECT };
pub const BYLINE: Limit = Limit { most: 50_000, unit: "names", advice: CORRECT };
/// Namesakes on one byline are each compared with all the others.
pub const NAMESAKES: Limit = Limit { most: 1000, unit: "with one family name and initial", advice: CORRECT };
/// A work's identifiers, ISSNs or categories, or a person's ids.
pub const LABELS: Limit = Limit { most: 1000, unit: "items", advice: CORRECT };
/// That of serde_json.
pub const NESTING: Limit = Limit { most: 127, unit: "levels", advice: DAMAGED };
pub const WRAPPERS: Limit = Limit { most: 8, unit: "levels", advice: "give one list of records, or one to a line" };
pub const GROWTH: Limit =
    Limit { most: 1000, unit: "times its size", advice: "if it really is data, unpack it or save it as plain text" };
pub const WORKBOOK: Limit = Limit { most: 1024 * MIB, unit: BYTES, advice: "save its sheets as CSV" };
pub const SHEET: Limit =
    Limit { most: 100_000_000, unit: "cells", advice: "delete what lies far outside the table, or save it as CSV" };
pub const REPLY: Limit = Limit { most: 256 * MIB, unit: BYTES, advice: "check the service's URL" };

pub struct Limit {
    pub most: usize,
    unit: &'static str,
    advice: &'static str,
}

/// What is past which limit.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Excess(String);

impl Limit {
    pub fn check(&self, what: &str, size: usize) -> Result<(), Excess> {
        if size > self.most { Err(self.excess(what)) } else { Ok(()) }
    }

    pub fn excess(&self, what: &str) -> Excess {
        Excess(format!("{what} is past the limit of {self}; {}", self.advice))
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.unit {
            BYTES if self.most >= MIB => write!(out, "{} MiB", self.most / MIB),
            unit => write!(out, "{} {unit}", indicatif::HumanCount(self.most as u64)),
        }
    }
}

impl Excess {
    pub fn at(self, line: i64) -> Self {
        Self(format!("line {line}: {self}"))
    }
}

/// For what is unpacked or expanded. The first MiB may come from any number of bytes.
pub fn check_growth(what: &str, from: usize, to: usize) -> Result<(), Excess> {
    if to > MIB.max(from.saturating_mul(GROWTH.most)) { Err(GROWTH.excess(what)) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_states_each_limit() {
        let stated = [
            ("| A row", RECORD),
            ("| A JSON record", JSON_RECORD),
            ("| Items", ITEMS),
            ("| A work's text", WORK),
            ("| A field", FIELD),
            ("| A person's name", NAME),
            ("| An id", ID),
            ("| A byline", BYLINE),
            ("| Namesakes", NAMESAKES),
            ("| A work's identifiers", LABELS),
            ("| Nesting", NESTING),
            ("| Lists and pages", WRAPPERS),
            ("| Growth", GROWTH),
            ("| A workbook", WORKBOOK),
            ("| A sheet", SHEET),
            ("| A service's reply", REPLY),
        ];
        for (start, limit) in stated {
            let row = include_str!("../../docs/limits.md").lines().find(|line| line.starts_with(start));
            assert!(row.is_some_and(|row| row.contains(&format!("| {limit}"))), "{start}: {limit}");
        }
    }
}
