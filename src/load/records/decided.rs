//! The records that users have said are one work, or are not.

use anyhow::Result;
use foldhash::HashMap;
use tokio_postgres::Transaction;

use crate::domain::duplicate::{Side, Verdict};
use crate::load::curation::Curation;
use crate::store::script::sql;

const KEYS: &str = "SELECT id, array_agg(key ORDER BY namespace) FROM lotka.records WHERE id = ANY ($ids) GROUP BY id";

/// Pairs of records' keys. A decision about a record that is not here waits for it.
#[derive(Default)]
pub struct Decided {
    /// The earliest decision first.
    pub joined: Vec<(i32, i32)>,
    pub parted: Vec<(i32, i32)>,
    /// Those of the decisions that this load makes, loads or undoes.
    pub unsettled: Vec<i32>,
}

/// The ids that are to be merged, and so must be records even if only the classic tables have them.
pub fn ids_to_merge(curation: &Curation) -> Vec<&str> {
    let merges = curation.about_articles().filter(|(_, one)| one.verdict == Verdict::OneWork);
    merges.flat_map(|(_, one)| one.article.records.iter().chain(&one.other.records)).map(String::as_str).collect()
}

impl Decided {
    pub async fn read(tx: &Transaction<'_>, curation: &Curation) -> Result<Self> {
        let sides = curation.about_articles().flat_map(|(_, one)| [&one.article, &one.other]);
        let (ids, mut decided): (Vec<&str>, _) =
            (sides.flat_map(|side| &side.records).map(String::as_str).collect(), Self::default());
        if ids.is_empty() {
            return Ok(decided);
        }
        let rows = sql(KEYS).bind("ids", ids).run(tx).await?;
        let keys: HashMap<&str, Vec<i32>> = rows.iter().map(|row| (row.get(0), row.get(1))).collect();
        let present = |side: &Side| -> Vec<i32> {
            side.records.iter().filter_map(|id| keys.get(&**id)).flatten().copied().collect()
        };
        for (number, decision) in curation.about_articles() {
            let (ones, others) = (present(&decision.article), present(&decision.other));
            if curation.changed.contains(&number) {
                decided.unsettled.extend(ones.iter().chain(&others));
            }
            // Only the first of each, so that the other records of either article can still be told apart from it.
            let pair = ones.first().copied().zip(others.first().copied()).filter(|_| curation.undone != Some(number));
            if decision.verdict == Verdict::TwoWorks {
                decided.parted.extend(pair);
            } else if let Some(pair) = pair {
                // A file may bring a merge of what was parted here, and the later decision stands.
                let spans = |one: &i32, other: &i32| ones.contains(one) && others.contains(other);
                decided.parted.retain(|(one, other)| !spans(one, other) && !spans(other, one));
                decided.joined.push(pair);
            }
        }
        Ok(decided)
    }

    /// For each record, those that some of the pairs have it with.
    pub fn partners(pairs: &[(i32, i32)]) -> HashMap<i32, Vec<i32>> {
        let mut partners: HashMap<i32, Vec<i32>> = HashMap::default();
        for (one, other) in pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
            partners.entry(one).or_default().push(other);
        }
        partners
    }
}
