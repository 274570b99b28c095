//! The registry's records, under the keys by which addresses find them.

use foldhash::HashMap;

use super::forms::Form;
use super::index::{Entry, entries, identifier_key, town_letters};
use super::scanning::letters_of;
use crate::domain::organization::Registered;

const MAX_SUCCESSIONS: usize = 5;

/// Some records of the registry. An address is read the same by any that has those which `keys_sought` finds, with
/// their ancestors and successors.
#[derive(Default)]
pub struct Registry {
    /// In the order of their ids.
    records: Vec<Record>,
    /// In the order of their keys.
    entries: Vec<Entry>,
    /// The first entry of each key.
    starts: HashMap<u64, u32>,
}

pub struct Record {
    pub id: String,
    pub name: String,
    pub is_active: bool,
    pub is_withdrawn: bool,
    pub is_company: bool,
    pub is_education: bool,
    /// It is likely to have sites all over its country.
    pub is_widespread: bool,
    /// Of campuses.
    pub is_system: bool,
    pub other_names: Vec<String>,
    pub sites: Vec<Site>,
    pub parents: Vec<String>,
    pub related: Vec<String>,
    successors: Vec<String>,
}

/// The town and region are letters, as `Text` has them.
pub struct Site {
    pub town: String,
    pub region: String,
    pub country: String,
}

impl Registry {
    pub fn new(mut all: Vec<Registered>) -> Self {
        all.sort_unstable_by(|one, other| one.id.cmp(&other.id));
        let mut registry = Self::default();
        for (number, record) in (0..).zip(all) {
            registry.entries.extend(entries(&record, number));
            registry.records.push(Record::new(record));
        }
        registry.entries.sort_unstable();
        for (at, entry) in (0..).zip(&registry.entries) {
            registry.starts.entry(entry.key).or_insert(at);
        }
        registry
    }

    pub(super) fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    pub(super) fn under(&self, key: u64) -> impl Iterator<Item = (&Entry, &Record)> {
        let entries = self.starts.get(&key).map_or(&[][..], |&start| &self.entries[start as usize..]);
        entries
            .iter()
            .take_while(move |entry| entry.key == key)
            .map(|entry| (entry, &self.records[entry.record as usize]))
    }

    pub(super) fn with_id(&self, id: &str) -> Option<&Record> {
        let key = identifier_key(id);
        self.under(key).find(|(entry, _)| entry.form == Form::Identifier).map(|(_, record)| record)
    }

    fn record(&self, id: &str) -> Option<&Record> {
        self.records.binary_search_by(|record| record.id.as_str().cmp(id)).ok().map(|at| &self.records[at])
    }

    /// A withdrawn record was a mistake, and stands for its one successor or for nothing.
    pub(super) fn standing<'a>(&'a self, record: &'a Record) -> Option<&'a Record> {
        let next = |record: &&'a Record| match &record.successors[..] {
            [only] => self.record(only),
            _ => None,
        };
        std::iter::successors(Some(record), next).take(MAX_SUCCESSIONS).find(|record| !record.is_withdrawn)
    }

    /// Whether it is the other's child or grandchild.
    pub(super) fn is_below(&self, record: &Record, other: &Record) -> bool {
        let is_child = |record: &Record| record.parents.contains(&other.id);
        is_child(record) || record.parents.iter().filter_map(|id| self.record(id)).any(is_child)
    }
}

impl Record {
    fn new(record: Registered) -> Self {
        let sites = record.locations.into_iter().map(|place| Site {
            town: town_letters(&place.city),
            region: letters_of(&place.region),
            country: place.country,
        });
        let is_education = record.types.iter().any(|kind| kind == "education");
        Self {
            is_active: record.status.is_empty(),
            is_withdrawn: record.status == "withdrawn",
            is_company: record.types.iter().any(|kind| kind == "company"),
            is_education,
            is_widespread: record.types.iter().any(|kind| matches!(kind.as_str(), "government" | "funder" | "company")),
            is_system: is_education && record.name.ends_with(" System"),
            other_names: record.other_names,
            sites: sites.collect(),
            id: record.id,
            name: record.name,
            parents: record.parents,
            related: record.related,
            successors: record.successors,
        }
    }
}
