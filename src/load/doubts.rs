//! The part of a load's report that counts the doubtful among the top authors.

use std::fmt;

use anyhow::Result;
use indicatif::HumanCount;
use serde::Serialize;
use tokio_postgres::Transaction;

use crate::figures::Metric;
use crate::query::population::StoredPopulation;
use crate::store::script::sql;

#[derive(Debug, Default, Serialize)]
pub struct Doubts {
    /// Those of `/v1/top-authors?percent=1`.
    top_authors: i64,
    /// Those of them whose lumping risk is high, and those who are in a likely split.
    lumps: i64,
    splits: i64,
    /// The lumps that are classic ids which have not been split.
    classic_lumps: i64,
}

impl Doubts {
    pub(super) async fn read(transaction: &Transaction<'_>) -> Result<Self> {
        let last_in = StoredPopulation::everyone(0).last_within(Metric::Publications, "cutoff");
        let count =
            sql(include_str!("doubts.sql")).fill("last_in", last_in).fill("metric", Metric::Publications.name());
        let Some(row) = count.run(transaction).await?.pop() else { return Ok(Self::default()) };
        let [top_authors, lumps, splits, classic_lumps] =
            ["top_authors", "lumps", "splits", "classic_lumps"].map(|column| row.get(column));
        Ok(Self { top_authors, lumps, splits, classic_lumps })
    }
}

/// Whole lines, and none if there is no doubt.
impl fmt::Display for Doubts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [(self.lumps, "may be several people"), (self.splits, "may have articles under another id")];
        let counts = counts.iter().filter(|(count, _)| *count > 0);
        let counts: Vec<String> = counts.map(|(count, what)| format!("{} {what}", HumanCount(*count as u64))).collect();
        if !counts.is_empty() {
            let (top, counts) = (HumanCount(self.top_authors as u64), counts.join(", and "));
            writeln!(f, "Of the top 1% of authors by articles ({top}), {counts}. /v1/author-doubts says who and why.")?;
        }
        if self.classic_lumps > 0 {
            writeln!(f, "To divide the classic ids that are several people, load again with --split-namesakes.")?;
        }
        Ok(())
    }
}
