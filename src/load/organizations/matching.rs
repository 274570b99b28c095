//! Reads each new address, and each stored one that may now be read otherwise, into its names.

use anyhow::Result;
use foldhash::HashMap;
use indicatif::HumanCount;
use rayon::prelude::*;
use tokio_postgres::{Row, Transaction};

use super::addresses::NewAddresses;
use super::decided::Decided;
use crate::derive::change_set::ChangeSet;
use crate::domain::organization::Address;
use crate::load::report::Report;
use crate::organizations::{Named, Registry, read};
use crate::query::organizations::{address_in, registry};
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells, send_all};
use crate::store::script::sql;

const BATCH: i32 = 10_000;
/// For more addresses than this, reading the whole registry is quicker than looking up what each needs.
const MOST_LOOKED_UP: i64 = 2_000;

/// Stands for the temporary table `renamed`, of each stored address whose names have changed, with both lists.
pub struct Matched {
    /// The names that gained or lost an address, unless they are too many to list.
    pub names: Option<Vec<i64>>,
}

/// What came of a batch of addresses.
struct Outcome {
    /// Of `lotka.addresses`, `renamed` and `name_changes`.
    rows: [Rows; 3],
    /// Of those that no source states an id for: all, those that the registry has, and those that name nothing.
    counts: [u64; 3],
}

pub async fn update(
    tx: &Transaction<'_>,
    _: NewAddresses,
    rematches_all: bool,
    decided: &Decided,
    changes: &mut ChangeSet,
    report: &mut Report,
) -> Result<Option<Matched>> {
    let removed = std::mem::take(&mut changes.removed_addresses);
    let may_change = rematches_all || decided.has_changed || !removed.is_empty();
    if !may_change && !sql("TABLE new_addresses").exists(tx).await? {
        return Ok(None);
    }
    let choosing = sql(include_str!("choose.sql")).bind("is_bulk", removed.len() as i64 > MOST_LOOKED_UP);
    let choosing =
        choosing.bind("removed", removed).bind("all", rematches_all).bind("texts", &decided.changed_addresses);
    let count: i64 = choosing.value(tx).await?;

    let has_registry = sql("TABLE lotka.registry").exists(tx).await?;
    let registry = match () {
        () if !has_registry || count == 0 => Registry::default(),
        () if count > MOST_LOOKED_UP => Registry::new(registry::read(tx, None).await?),
        () => {
            let addresses: Vec<Address> = sql("TABLE to_match").run(tx).await?.iter().map(address_in).collect();
            registry::for_addresses(tx, &addresses).await?
        }
    };
    let blank =
        [Rows::of(tx, "lotka.addresses").await?, Rows::of(tx, "renamed").await?, Rows::of(tx, "name_changes").await?];
    let (decided, mut counts) = (decided.clone(), [0; 3]);
    let work = move |rows: &[Row]| {
        let names = |address: Address| {
            let names = decided.names_at(&address, read(&address, &registry, false).organizations);
            (address, names)
        };
        Outcome::of(rows, rows.par_iter().map(address_in).map(names).collect(), blank.clone())
    };
    let store = async |outcome: Outcome| {
        counts.iter_mut().zip(outcome.counts).for_each(|(count, more)| *count += more);
        send_all(tx, outcome.rows).await
    };
    Batches::of(tx, sql("TABLE to_match"), BATCH).await?.map(|_, _| false, work, store).await?;

    if has_registry && counts[0] > 0 && report.decision.is_none() {
        let [all, registered, nothing] = counts;
        let [all, registered, by_name, nothing] =
            [all, registered, all - registered - nothing, nothing].map(HumanCount);
        report.notes.push(format!(
            "Distinct addresses read: {all}. Found in the registry: {registered}. Grouped by name alone: {by_name}. \
             Naming no organisation: {nothing}."
        ));
    }
    let names = sql(include_str!("count_names.sql")).bind("most", 10 * MOST_LOOKED_UP).value(tx).await?;
    Ok(Some(Matched { names }))
}

impl Outcome {
    fn of(rows: &[Row], read: Vec<(Address, Vec<Named>)>, blank: [Rows; 3]) -> Result<Self> {
        let [mut added, mut renamed, mut name_changes] = blank;
        let (mut gains, mut counts) = (HashMap::<i64, (&Named, i64)>::default(), [0; 3]);
        for (row, (Address { text, country, unified, stated }, found)) in rows.iter().zip(&read) {
            if stated.is_empty() {
                let kinds = [true, found.iter().any(|one| one.id.starts_with("ror:")), found.is_empty()];
                counts.iter_mut().zip(kinds).for_each(|(count, is_one)| *count += u64::from(is_one));
            }
            let mut keyed: Vec<(i64, &Named)> = found.iter().map(|named| (key_of(named), named)).collect();
            keyed.sort_unstable_by_key(|one| one.0);
            keyed.dedup_by_key(|one| one.0);
            let (key, names): (i64, Vec<i64>) = (row.get("key"), keyed.iter().map(|one| one.0).collect());
            match row.get::<_, Option<Vec<i64>>>("names") {
                None => added.push(cells![key, text, country, unified, stated, names])?,
                Some(former) if former == names => continue,
                Some(former) => renamed.push(cells![key, former, names])?,
            }
            keyed.into_iter().for_each(|(key, named)| gains.entry(key).or_insert((named, 0)).1 += 1);
        }
        for (key, (Named { id, is_stated, spelling, key: name_key, country, unified, unified_key }, addresses)) in gains
        {
            name_changes.push(cells![
                key,
                addresses,
                is_stated,
                id,
                spelling,
                name_key,
                country,
                unified,
                unified_key
            ])?;
        }
        Ok(Self { rows: [added, renamed, name_changes], counts })
    }
}

fn key_of(Named { id, is_stated, spelling, key, country, unified, unified_key }: &Named) -> i64 {
    let texts = [id, spelling, key, country, unified, unified_key].map(String::as_str).join("\n");
    xxhash_rust::xxh3::xxh3_64_with_seed(texts.as_bytes(), u64::from(*is_stated)) as i64
}
