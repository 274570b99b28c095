//! Keeps who holds each key of a reference's text, and the matches that follow from that.
//!
//! Nearly every key has one holder and says nothing, so keys are packed in pages, and only a match is a row.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::spill::{HASH_RANGES, HASH_SHIFT, Pile, Spill, range_of};
use crate::domain::matching::{self, Holding};
use crate::store::copy::{Rows, cells, send_all};
use crate::store::script::sql;

/// So many stay in their row.
const PAGE: usize = 96;
/// A small load takes several ranges in one statement.
const FEWEST_AT_ONCE: usize = 4096;

/// The holdings that a load adds and removes.
#[derive(Default)]
pub struct KeyChanges {
    piles: Vec<Pile>,
    spill: Spill,
}

/// A name, a key that it holds, and the work that the key says it is.
type Match = (i64, i64, Option<i64>);

#[derive(Default)]
struct Outcome {
    outdated_pages: Vec<i64>,
    pages: Vec<(i64, Vec<u8>)>,
    unmade: Vec<Match>,
    made: Vec<Match>,
}

impl KeyChanges {
    pub fn change(&mut self, holding: &Holding, removes: bool) -> Result<()> {
        self.piles.resize_with(HASH_RANGES as usize, Default::default);
        self.spill.write(&mut self.piles[range_of(holding.key)], &[&holding.packed(), &[removes.into()]])
    }

    pub fn change_all(&mut self, packed: &[u8], removes: bool) -> Result<()> {
        Holding::unpack(packed).try_for_each(|holding| self.change(&holding, removes))
    }
}

/// Gives the names whose matches changed.
pub async fn write(tx: &Transaction<'_>, KeyChanges { piles, spill }: KeyChanges) -> Result<Vec<i64>> {
    let (mut rematched, mut changes) = (Vec::new(), Vec::new());
    if piles.is_empty() {
        return Ok(rematched);
    }
    let has_pages = sql("SELECT FROM lotka.reference_keys").exists(tx).await?;
    let tables = [Rows::of(tx, "lotka.reference_keys").await?, Rows::of(tx, "lotka.text_matches").await?];
    for (range, pile) in (1..).zip(piles) {
        changes.extend(net_changes(&spill.read(pile)?));
        if changes.len() >= FEWEST_AT_ONCE || range == HASH_RANGES {
            let stored = if has_pages { pages_for(tx, &changes).await? } else { Vec::new() };
            let outcome = Outcome::of(stored, &std::mem::take(&mut changes));
            rematched.extend(outcome.unmade.iter().chain(&outcome.made).map(|one| one.0));
            outcome.store(tx, tables.clone()).await?;
        }
    }
    Ok(rematched)
}

/// How many more of each holding there are, in order. Two nodes may have the same one.
fn net_changes(bytes: &[u8]) -> Vec<(Holding, i32)> {
    let change = |bytes: &[u8]| Some((Holding::unpack(bytes).next()?, 1 - 2 * i32::from(*bytes.last()?)));
    summed(bytes.chunks(Holding::BYTES + 1).filter_map(change).collect())
}

fn summed(mut counts: Vec<(Holding, i32)>) -> Vec<(Holding, i32)> {
    counts.sort_unstable();
    let sums = counts.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|one| one.1).sum()));
    sums.filter(|one| one.1 != 0).collect()
}

/// The last key of the range that this is in. No page spans two ranges.
fn end_of_range(key: i64) -> i64 {
    key | ((1 << HASH_SHIFT) - 1)
}

async fn pages_for(tx: &Transaction<'_>, changes: &[(Holding, i32)]) -> Result<Vec<(i64, Vec<u8>)>> {
    let keys: Vec<i64> = changes.iter().map(|change| change.0.key).collect();
    let rows = sql(include_str!("key_pages.sql")).bind("keys", keys).bind("range", end_of_range(0)).run(tx).await?;
    Ok(rows.iter().map(|row| (row.get("last"), row.get("holdings"))).collect())
}

impl Outcome {
    /// `stored` are in order, and have all the keys of the changes that any page has.
    fn of(stored: Vec<(i64, Vec<u8>)>, mut changes: &[(Holding, i32)]) -> Self {
        let (mut outcome, mut stored) = (Self::default(), stored.into_iter().peekable());
        while let Some((first, _)) = changes.first() {
            let page = stored.next_if(|page| page.0 <= end_of_range(first.key));
            outcome.outdated_pages.extend(page.as_ref().map(|page| page.0));
            let (last, packed) = page.unwrap_or((end_of_range(first.key), Vec::new()));
            let own;
            (own, changes) = changes.split_at(changes.partition_point(|change| change.0.key <= last));
            outcome.rewrite(Holding::unpack(&packed).collect(), own);
        }
        outcome
    }

    fn rewrite(&mut self, old: Vec<Holding>, changes: &[(Holding, i32)]) {
        let counts = summed(old.iter().map(|&holding| (holding, 1)).chain(changes.iter().copied()).collect());
        let repeated = |(holding, count): (Holding, i32)| std::iter::repeat_n(holding, count.max(0) as usize);
        let new: Vec<Holding> = counts.into_iter().flat_map(repeated).collect();

        let [had, has] = [&old, &new].map(|holdings| matches(holdings));
        self.unmade.extend(had.iter().filter(|one| has.binary_search(one).is_err()));
        self.made.extend(has.iter().filter(|one| had.binary_search(one).is_err()));

        // A full page splits evenly, and the holders of a key are never parted.
        let (size, mut rest) = (new.len().div_ceil(new.len().div_ceil(PAGE).max(1)), &new[..]);
        while !rest.is_empty() {
            let (last, page) = (rest[size.min(rest.len()) - 1].key, rest);
            rest = &page[page.partition_point(|holding| holding.key <= last)..];
            self.pages.push((last, page[..page.len() - rest.len()].iter().flat_map(Holding::packed).collect()));
        }
    }

    async fn store(self, tx: &Transaction<'_>, [mut pages, mut matches]: [Rows; 2]) -> Result<()> {
        if !self.outdated_pages.is_empty() {
            let (names, keys): (Vec<i64>, Vec<i64>) = self.unmade.iter().map(|one| (one.0, one.1)).unzip();
            let delete = sql(include_str!("keys_delete.sql")).bind("pages", self.outdated_pages);
            delete.bind("names", names).bind("keys", keys).run(tx).await?;
        }
        self.pages.iter().try_for_each(|(last, holdings)| pages.push(cells![last, holdings]))?;
        self.made.iter().try_for_each(|(name, key, work)| matches.push(cells![name, key, work]))?;
        send_all(tx, [pages, matches]).await
    }
}

/// In order.
fn matches(holdings: &[Holding]) -> Vec<Match> {
    let mut all = Vec::new();
    for same in holdings.chunk_by(|a, b| a.key == b.key).filter(|same| same.len() > 1) {
        let said = matching::matches(same.iter().map(|holding| holding.holder));
        all.extend(said.into_iter().map(|(name, work)| (name, same[0].key, work)));
    }
    all.sort_unstable();
    all
}
