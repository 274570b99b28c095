//! Gives an organisation to every name that the changed ones could bear on, and notes the articles that this affects.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use foldhash::HashSet;
use tokio_postgres::{Row, Transaction};

use super::decided::{Decided, most_voted, name_ids};
use super::describing::{self, Group};
use super::matching::Matched;
use crate::derive::change_set::ChangeSet;
use crate::organizations::{Named, group};
use crate::query::organizations::named_in;
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

const BATCH: i32 = 10_000;
/// Past this many, the articles of changed names are found by reading them all, and not through indexes.
const MOST_LOOKED_UP: usize = 500;
const RELATED: &str = "SELECT * FROM lotka.organization_names WHERE $all OR key = ANY ($names) \
                       OR name_key = ANY ($keys) OR unified_key = ANY ($keys) OR organization = ANY ($ids)";

/// A row of `lotka.organization_names`.
struct Name {
    key: i64,
    named: Named,
    addresses: i64,
    /// Before this load.
    organization: Option<String>,
}

pub async fn update(
    tx: &Transaction<'_>,
    matched: Option<Matched>,
    is_whole: bool,
    decided: &Decided,
    changes: &mut ChangeSet,
) -> Result<()> {
    let Some(changed) = matched.map(|matched| matched.names.filter(|_| !is_whole)) else { return Ok(()) };
    let is_whole = changed.is_none();
    let (names, left): (Vec<Name>, Vec<Name>) =
        related(tx, changed, decided).await?.into_iter().partition(|name| name.addresses > 0);

    let counted: Vec<(&Named, i64)> = names.iter().map(|name| (&name.named, name.addresses)).collect();
    let grouped = group(&counted);
    let replacements = decided.replacements(&counted, &grouped);
    let ids: Vec<&String> = grouped.iter().map(|id| replacements.get(id).unwrap_or(id)).collect();
    let mut groups: BTreeMap<&str, Group> = BTreeMap::new();
    for ((&name, own_id), &id) in counted.iter().zip(&grouped).zip(&ids) {
        groups.entry(id).or_default().add(name, own_id == id);
    }

    sql("CREATE TEMP TABLE regrouped (key bigint, organization text COLLATE \"C\", is_new boolean)").run(tx).await?;
    let (mut rows, mut moved) = (Rows::of(tx, "regrouped").await?, 0);
    for (name, id) in names.iter().zip(&ids).filter(|(name, id)| name.organization.as_ref() != Some(id)) {
        rows.push(cells![key = name.key, organization = id, is_new = name.organization.is_none()])?;
        moved += usize::from(name.organization.is_some());
    }
    rows.send(tx).await?;
    let (gone, heirs): (Vec<&str>, Vec<Option<&str>>) = heirs(&names, &left, &ids, &groups).into_iter().unzip();
    let writing = sql(include_str!("regroup.sql")).bind("left", left.iter().map(|name| name.key).collect::<Vec<_>>());
    let writing = writing.bind("gone", &gone).bind("heirs", heirs).bind("is_noted", !changes.bylines.is_all());
    changes.bylines.add(writing.bind("is_bulk", is_whole && moved > MOST_LOOKED_UP).value::<Vec<i32>>(tx).await?);
    changes.organizations.add(describing::write(tx, &groups, &gone, is_whole, &replacements, decided).await?);
    Ok(())
}

/// The `changed` names, those in decisions, and all that share a key or an organisation with them, however indirectly.
async fn related(tx: &Transaction<'_>, changed: Option<Vec<i64>>, decided: &Decided) -> Result<Vec<Name>> {
    let (mut names, mut seen, mut sought) = (Vec::new(), HashSet::default(), HashSet::default());
    let (all, mut changed) = (changed.is_none(), changed.unwrap_or_default());
    let mut keys: Vec<String> = decided.name_keys().map(str::to_owned).collect();
    let mut ids: Vec<String> = decided.organizations.keys().cloned().collect();
    while all || !changed.is_empty() || !keys.is_empty() || !ids.is_empty() {
        let query = sql(RELATED).bind("all", all).bind("names", std::mem::take(&mut changed));
        let query = query.bind("keys", std::mem::take(&mut keys)).bind("ids", std::mem::take(&mut ids));
        let take = |row: &Row| {
            let name = Name {
                key: row.get("key"),
                named: named_in(row),
                addresses: row.get("addresses"),
                organization: row.get("organization"),
            };
            if !all {
                let mut is_new = |text: &&String| !text.is_empty() && sought.insert(String::clone(text));
                keys.extend([&name.named.key, &name.named.unified_key].into_iter().filter(&mut is_new).cloned());
                let by_name: Vec<String> = name_ids(&name.named).collect();
                ids.extend(by_name.iter().chain([&name.named.id]).chain(&name.organization).filter(is_new).cloned());
            }
            names.extend(seen.insert(name.key).then_some(name));
            Ok(())
        };
        Batches::of(tx, query, BATCH).await?.for_each(take).await?;
        if all {
            break;
        }
    }
    Ok(names)
}

/// Each organisation that has lost all its names, with the one that most of their addresses now have, if any does.
/// A name that is `left` with no address is followed by its key.
fn heirs<'a>(
    names: &'a [Name],
    left: &'a [Name],
    ids: &[&'a String],
    groups: &BTreeMap<&str, Group>,
) -> Vec<(&'a str, Option<&'a str>)> {
    let former = |name: &'a Name| name.organization.as_deref().filter(|id| !groups.contains_key(id));
    let mut votes: HashMap<&str, BTreeMap<&str, i64>> = HashMap::new();
    let mut by_key: HashMap<[&str; 2], Vec<&str>> = HashMap::new();
    for (gone, Named { key, country, .. }) in left.iter().filter_map(|name| Some((former(name)?, &name.named))) {
        votes.entry(gone).or_default();
        let holders = by_key.entry([key, country]).or_default();
        holders.extend((!key.is_empty() && !holders.contains(&gone)).then_some(gone));
    }
    for (name, id) in names.iter().zip(ids) {
        let alike = by_key.get(&[&*name.named.key, &name.named.country]).into_iter().flatten().copied();
        // A ROR id means that one organisation for good, so only a merge leads it elsewhere.
        for gone in former(name).into_iter().chain(alike.filter(|gone| !gone.starts_with("ror:"))) {
            *votes.entry(gone).or_default().entry(id).or_default() += name.addresses;
        }
    }
    votes.into_iter().map(|(gone, votes)| (gone, most_voted(votes))).collect()
}
