//! The registry's records, under the keys by which addresses find them.

use foldhash::HashMap;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::forms::{self, Form};
use super::layout::{self, Section};
use super::text::{Gap, Span, Text, letters_of};
use super::vocabulary::Class;
use super::{identifiers, key, names, similar};
use crate::domain::country;
use crate::domain::organization::{Address, Registered};

/// A longer name is not looked for.
const MAX_NAME_WORDS: usize = 14;
/// The most commas, brackets and dashes within a name.
const MAX_COMMAS: usize = 2;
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

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    key: u64,
    record: u32,
    /// The hash of its letters, and that of its terms in any order.
    pub letters: u64,
    pub terms: u64,
    pub form: Form,
    /// Zeros unless the record stands for itself and is in one country.
    country: [u8; 2],
}

impl Entry {
    pub fn country(&self) -> Option<&str> {
        str::from_utf8(&self.country).ok().filter(|_| self.country != [0; 2])
    }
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

/// Addresses have "Frankfurt" for "Frankfurt am Main".
fn town_letters(town: &str) -> String {
    let short = [" am ", " an der ", " im ", " upon ", " (", ","]
        .iter()
        .fold(town, |town, mark| town.split(mark).next().unwrap_or(town));
    letters_of(short.strip_prefix("New Delhi").map_or(short, |_| "Delhi").trim_end_matches(" City"))
}

/// The hashes by which addresses find a record.
pub fn keys_of(record: &Registered) -> Vec<i64> {
    distinct(entries(record, 0).iter().map(|entry| entry.key))
}

/// Those of every record that could bear on an address.
pub fn keys_sought(address: &Address) -> Vec<i64> {
    if !address.stated.is_empty() && identifiers::is_final(&address.stated) {
        return Vec::new();
    }
    let mut keys: Vec<u64> = identifiers::in_text(&address.text).iter().map(|id| identifier_key(id)).collect();
    keys.extend((!address.stated.is_empty()).then(|| identifier_key(&address.stated)));
    for source in [&address.text, &address.unified] {
        let text = Text::new(source);
        for section in layout::sections(&text) {
            each_span(&text, &section, |_, key| keys.push(key));
            let names = names::main_names(&text, &section, section.words.start == 0 && !address.unified.is_empty());
            keys.extend(names.iter().filter_map(|name| similar::key(&text, &name.words)));
            keys.extend(names.iter().filter_map(|name| university_of(&text, &name.words)).map(|(_, key)| key));
        }
    }
    distinct(keys.into_iter())
}

fn distinct(keys: impl Iterator<Item = u64>) -> Vec<i64> {
    let mut keys: Vec<i64> = keys.map(u64::cast_signed).collect();
    keys.sort_unstable();
    keys.dedup();
    keys
}

/// Every run of words that could be a name, with its key.
pub fn each_span(text: &Text, section: &Section, mut visit: impl FnMut(Span, u64)) {
    let keys: Vec<u64> = text.terms(&section.words).map(letters_key).collect();
    for start in section.words.clone() {
        let (mut key, mut commas) = (0u64, 0);
        for at in start..section.words.end.min(start + MAX_NAME_WORDS) {
            commas += usize::from(at > start && text.words[at].gap >= Gap::Comma);
            if commas > MAX_COMMAS {
                break;
            }
            key = key.wrapping_add(keys[at - section.words.start]);
            // Thousands of records have "University" or "Institute" as what is left of a name.
            if at > start || text.class(at) == Class::Proper {
                visit(start..at + 1, key);
            }
        }
    }
}

/// For "Kelp School of Medicine", the first word and the key of "Kelp University".
pub fn university_of(text: &Text, words: &Span) -> Option<(Span, u64)> {
    let own = words.start..words.clone().find(|&at| text.class(at) != Class::Proper)?;
    let rest = text.letters(&(own.end..words.end));
    let is_school = ["school", "medicalschool", "lawschool", "businessschool", "collegemedical"]
        .iter()
        .any(|start| rest.starts_with(start));
    (is_school && !own.is_empty())
        .then(|| (own.clone(), letters_key(text.letters(&own)).wrapping_add(letters_key("university"))))
}

/// The same however the letters are ordered or parted into words, so one look-up finds all such spellings.
fn letters_key(letters: &str) -> u64 {
    const WEIGHTS: [u64; 128] = {
        let (mut weights, mut at, mut state) = ([0; 128], 0, 1u64);
        while at < weights.len() {
            state = (state ^ (state >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1);
            weights[at] = state;
            at += 1;
        }
        weights
    };
    letters.bytes().fold(0, |key, letter| key.wrapping_add(WEIGHTS[usize::from(letter & 127)]))
}

fn identifier_key(id: &str) -> u64 {
    xxh3_64_with_seed(id.to_ascii_lowercase().as_bytes(), 1)
}

pub fn terms_hash<'a>(terms: impl Iterator<Item = &'a str>) -> u64 {
    terms.fold(0, |hash, term| hash.wrapping_add(xxh3_64(term.as_bytes())))
}

fn entries(record: &Registered, number: u32) -> Vec<Entry> {
    let only = record.locations.first().map(|place| &place.country).filter(|country| {
        record.status != "withdrawn" && record.locations.iter().all(|place| place.country == **country)
    });
    let code = only.and_then(|code| code.as_bytes().try_into().ok()).unwrap_or_default();
    let entry = |key, form| Entry { key, record: number, letters: 0, terms: 0, form, country: code };
    let ids = record.other_ids.iter().chain([&record.id]);

    let mut entries: Vec<Entry> = ids.map(|id| entry(identifier_key(id), Form::Identifier)).collect();
    let towns: Vec<String> = record.locations.iter().map(|place| town_letters(&place.city)).collect();
    let country = record.locations.first().map(|place| letters_of(country::name(&place.country))).unwrap_or_default();
    let names = record.other_names.iter().map(|name| (name, Form::Alias)).chain([(&record.name, Form::Name)]);
    for (name, form) in names.chain(record.acronyms.iter().map(|name| (name, Form::Acronym))) {
        let spelt_out =
            name.contains(['ä', 'ö', 'ü']).then(|| name.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue"));
        for name in [name].into_iter().chain(&spelt_out) {
            let text = Text::new(name);
            let key = similar::key(&text, &key::without_brackets(&text)).filter(|_| form != Form::Acronym);
            entries.extend(key.map(|key| entry(key, Form::Similar)));
            for (words, form) in forms::of_name(&text, form, &towns, &country) {
                let terms = || words.iter().map(|&at| text.term(at));
                let letters: String = terms().collect();
                if letters.len() > 1 && words.len() <= MAX_NAME_WORDS {
                    let (key, letters) = (letters_key(&letters), xxh3_64(letters.as_bytes()));
                    entries.push(Entry { letters, terms: terms_hash(terms()), ..entry(key, form) });
                }
            }
        }
    }
    entries.sort_unstable_by_key(|entry| (entry.key, entry.letters, std::cmp::Reverse(entry.form)));
    entries.dedup_by_key(|entry| (entry.key, entry.letters));
    entries
}
