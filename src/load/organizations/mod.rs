//! Finds the organisations at every address that this load could bear on.
//!
//! An address gives names, by its own text and the registry alone. Names are then grouped into organisations, which is
//! where other spellings and users' decisions come in. Articles and authorships hold only the keys of their addresses,
//! so neither step rewrites them.

pub mod addresses;
mod decided;
mod describing;
mod grouping;
mod matching;
pub mod registry;

use anyhow::Result;

use super::curation::Curation;
use super::plan::Plan;
use super::report::Report;
use crate::derive::change_set::ChangeSet;
use crate::store::stages::Stages;
use addresses::NewAddresses;
use decided::Decided;

/// Runs once articles are written, and before people are grouped, for whom organisations are evidence.
pub(super) async fn update(
    stages: Stages<'_>,
    plan: &Plan,
    registry: registry::Staged,
    addresses: NewAddresses,
    curation: &Curation,
    changes: &mut ChangeSet,
    report: &mut Report,
) -> Result<()> {
    let (tx, decided) = (stages.transaction, Decided::of(curation));
    let has_new_records = stages.run("storing the registry", registry.store(tx, plan, report)).await?;
    changes.has_new_rules |= has_new_records;
    let rematches_all = has_new_records || plan.rebuilds;
    let matching = matching::update(tx, addresses, rematches_all, &decided, changes, report);
    let matched = stages.run("matching addresses", matching).await?;
    let is_whole = rematches_all || decided.has_changed;
    stages.run("grouping organisations", grouping::update(tx, matched, is_whole, &decided, changes)).await
}
