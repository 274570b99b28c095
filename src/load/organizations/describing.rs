//! Writes `lotka.organizations`: what each is called, and what the registry says of it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use tokio_postgres::Transaction;

use super::decided::{Decided, most_voted};
use crate::domain::organization::{Location, Registered};
use crate::domain::words::lower;
use crate::organizations::{Named, best_name};
use crate::query::organizations::registry;
use crate::store::copy::{Rows, cells, unless_empty};
use crate::store::script::sql;

/// Of the spellings in addresses, the commonest are among an organisation's other names.
const SPELLINGS: usize = 10;

/// The names of one organisation, each with its number of addresses.
#[derive(Default)]
pub struct Group<'a> {
    own: Vec<(&'a Named, i64)>,
    /// Those that a decision gave to it.
    merged: Vec<(&'a Named, i64)>,
}

impl<'a> Group<'a> {
    pub fn add(&mut self, name: (&'a Named, i64), is_own: bool) {
        if is_own { &mut self.own } else { &mut self.merged }.push(name);
    }

    /// For one that the registry lacks.
    fn record(&self, id: &str, decided: &Decided) -> Registered {
        // The names that an assignment makes say nothing of their own.
        let own: Vec<_> =
            self.own.iter().copied().filter(|(named, _)| named.is_stated || named.id.is_empty()).collect();
        let (name, country) = match decided.organizations.get(id).filter(|_| own.is_empty()) {
            Some(named) => (named.name.clone(), Some(&named.country)),
            None => {
                let names = [&own, &self.own, &self.merged].into_iter().find(|names| !names.is_empty());
                let names = names.map_or(&[][..], Vec::as_slice);
                (
                    best_name(names).to_owned(),
                    most_voted(totals(names.iter().map(|&(one, count)| (&one.country, count)))),
                )
            }
        };
        let location = Location { country: country.cloned().unwrap_or_default(), ..Location::default() };
        Registered {
            name: if name.is_empty() { id.to_owned() } else { name },
            locations: vec![location],
            ..Registered::default()
        }
    }

    /// A registry's match may rest on another part of the address, so its spelling is no name of the organisation.
    fn spellings(&self) -> impl Iterator<Item = &'a String> {
        let by_name = self.own.iter().chain(&self.merged).filter(|(named, _)| named.is_stated || named.id.is_empty());
        let both = by_name.flat_map(|&(named, count)| [(&named.unified, count), (&named.spelling, count)]);
        let mut spellings = Vec::from_iter(totals(both));
        spellings.sort_by_key(|&(_, count)| -count);
        spellings.into_iter().take(SPELLINGS).map(|(spelling, _)| spelling)
    }
}

/// Without the empty text.
fn totals<'a>(counts: impl Iterator<Item = (&'a String, i64)>) -> BTreeMap<&'a String, i64> {
    let mut totals = BTreeMap::new();
    counts.filter(|(text, _)| !text.is_empty()).for_each(|(text, count)| *totals.entry(text).or_default() += count);
    totals
}

/// Writes these organisations and their ancestors, and takes out those that are `gone`. Gives the ids that changed.
pub async fn write(
    tx: &Transaction<'_>,
    groups: &BTreeMap<&str, Group<'_>>,
    gone: &[&str],
    is_whole: bool,
    replacements: &HashMap<String, String>,
    decided: &Decided,
) -> Result<Vec<String>> {
    let ids =
        groups.keys().copied().chain(gone.iter().copied()).chain(decided.organizations.keys().map(String::as_str));
    let records =
        registry::with_relatives(tx, ids.filter(|id| id.starts_with("ror:")).map(str::to_owned).collect()).await?;
    let records: HashMap<&str, &Registered> = records.iter().map(|record| (&*record.id, record)).collect();
    let mut merged: HashMap<&str, BTreeSet<&str>> = HashMap::new();
    replacements.iter().for_each(|(other, id)| _ = merged.entry(id).or_default().insert(other));

    sql("CREATE TEMP TABLE described (LIKE lotka.organizations)").run(tx).await?;
    let revision: i32 = sql("SELECT revision + 1 FROM lotka.warehouse").value(tx).await?;
    let (mut rows, mut waiting) = (Rows::of(tx, "described").await?, Vec::from_iter(groups.keys().copied()));
    // One that has lost its own articles may still be a parent.
    waiting.extend(gone.iter().filter(|id| records.contains_key(*id)));
    let mut seen: BTreeSet<&str> = waiting.iter().copied().collect();
    while let Some(id) = waiting.pop() {
        let (group, unregistered) = (groups.get(id), || groups[id].record(id, decided));
        let record = records.get(id).map_or_else(unregistered, |&record| record.clone());
        let stated_parents = records.get(id).into_iter().flat_map(|record| &record.parents);
        let parents = stated_parents.map(|parent| replacements.get(parent).unwrap_or(parent).as_str());
        let parents: BTreeSet<&str> = parents.filter(|&parent| parent != id && records.contains_key(parent)).collect();
        waiting.extend(parents.iter().filter(|parent| seen.insert(parent)));

        let absorbed = merged.get(id).into_iter().flatten().filter_map(|other| records.get(other).copied());
        let names = [&record].into_iter().chain(absorbed);
        let names = names.flat_map(|one| [&one.name].into_iter().chain(&one.other_names).chain(&one.acronyms));
        let mut known = BTreeSet::from([lower(&record.name)]);
        let names = names.chain(group.into_iter().flat_map(Group::spellings)).filter(|name| known.insert(lower(name)));
        let place = record.locations.first().cloned().unwrap_or_default();
        rows.push(cells![
            id,
            revision,
            has_articles = group.is_some(),
            name = record.name,
            country = unless_empty(&place.country),
            city = unless_empty(&place.city),
            latitude = place.latitude,
            longitude = place.longitude,
            types = record.types,
            other_names = names.collect::<Vec<_>>(),
            parents = Vec::from_iter(parents),
        ])?;
    }
    rows.send(tx).await?;
    sql(include_str!("describe.sql")).bind("gone", gone).bind("is_whole", is_whole).column(tx).await
}
