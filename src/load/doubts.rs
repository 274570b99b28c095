//! The part of a load's report that counts the doubtful among the top authors.

use std::fmt;

use anyhow::Result;
use indicatif::HumanCount;
use serde::Serialize;
use tokio_postgres::Transaction;

use crate::figures::Metric;
use crate::query::population::StoredPopulation;
use crate::store::script::sql;
use crate::store::stages::with_nested_loops;

const TO_CHECK: &str = "/v1/author-doubts says who and why.";
const TO_SPLIT: &str = "To divide the classic ids that are several people, load again with --split-namesakes.";

#[derive(Debug, Default, Serialize)]
pub struct Doubts {
    /// Those of `/v1/top-authors?percent=1`.
    top_authors: i64,
    /// Those of them whose lumping risk is high, and those who are in a likely split.
    lumps: i64,
    splits: i64,
    advice: Vec<&'static str>,
}

impl Doubts {
    pub(super) async fn read(transaction: &Transaction<'_>) -> Result<Self> {
        let last_in = StoredPopulation::everyone(0).last_within(Metric::Publications, "cutoff");
        let count =
            sql(include_str!("doubts.sql")).fill("last_in", last_in).fill("metric", Metric::Publications.name());
        let Some(row) = with_nested_loops(transaction, true, count.run(transaction)).await?.pop() else {
            return Ok(Self::default());
        };
        let [top_authors, lumps, splits]: [i64; 3] = ["top_authors", "lumps", "splits"].map(|column| row.get(column));
        let advice = [(lumps + splits > 0).then_some(TO_CHECK), row.get::<_, bool>("can_split").then_some(TO_SPLIT)];
        Ok(Self { top_authors, lumps, splits, advice: advice.into_iter().flatten().collect() })
    }
}

/// A whole line, or nothing if there is no doubt.
impl fmt::Display for Doubts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [(self.lumps, "may be several people"), (self.splits, "may have articles under another id")];
        let counts = counts.iter().filter(|(count, _)| *count > 0);
        let counts: Vec<String> = counts.map(|(count, what)| format!("{} {what}", HumanCount(*count as u64))).collect();
        if counts.is_empty() {
            return Ok(());
        }
        let (top, counts, advice) = (HumanCount(self.top_authors as u64), counts.join(", and "), self.advice.join(" "));
        writeln!(f, "Of the top 1% of authors by articles ({top}), {counts}. {advice}")
    }
}
