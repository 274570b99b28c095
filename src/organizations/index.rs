//! The hashes under which a record is filed, and those that an address looks up.

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::forms::{self, Form};
use super::layout::{self, Section};
use super::scanning::letters_of;
use super::text::{Gap, Span, Text};
use super::vocabulary::Class;
use super::{identifiers, key, names, similar};
use crate::domain::country;
use crate::domain::organization::{Address, Registered};

/// A longer name is not looked for.
const MAX_NAME_WORDS: usize = 14;
/// The most commas, brackets and dashes within a name.
const MAX_COMMAS: usize = 2;
/// So many parts after a name are tried as its town.
const MAX_TOWNS: usize = 5;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub key: u64,
    pub record: u32,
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

/// Addresses have "Frankfurt" for "Frankfurt am Main".
pub fn town_letters(town: &str) -> String {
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
            // A word of the lists is no name by itself.
            if at > start || text.class(at) == Class::Proper {
                visit(start..at + 1, key);
            }
        }
    }
    let key_of = |words: Span| words.fold(0u64, |key, at| key.wrapping_add(keys[at - section.words.start]));
    let parts = || section.parts.iter().map(|part| &part.words).filter(|words| !words.is_empty());
    for name in parts().filter(|words| words.len() > 1 && text.has_kind(words)) {
        for town in parts().filter(|words| words.start >= name.end && !text.has_kind(words)).take(MAX_TOWNS) {
            // A postcode may stand before it.
            let start = town.clone().rfind(|&at| text.class(at) == Class::Number).map_or(town.start, |at| at + 1);
            visit(name.clone(), key_of(name.clone()).wrapping_add(key_of(start..town.end)));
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

pub fn identifier_key(id: &str) -> u64 {
    xxh3_64_with_seed(id.to_ascii_lowercase().as_bytes(), 1)
}

pub fn terms_hash<'a>(terms: impl Iterator<Item = &'a str>) -> u64 {
    terms.fold(0, |hash, term| hash.wrapping_add(xxh3_64(term.as_bytes())))
}

pub fn entries(record: &Registered, number: u32) -> Vec<Entry> {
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
                if letters.len() > 2 && words.len() <= MAX_NAME_WORDS {
                    let (key, letters) = (letters_key(&letters), xxh3_64(letters.as_bytes()));
                    let under = |key| Entry { letters, terms: terms_hash(terms()), ..entry(key, form) };
                    match form {
                        Form::InTown => {
                            entries.extend(towns.iter().map(|town| under(key.wrapping_add(letters_key(town)))))
                        }
                        _ => entries.push(under(key)),
                    }
                }
            }
        }
    }
    entries.sort_unstable_by_key(|entry| (entry.key, entry.letters, std::cmp::Reverse(entry.form)));
    entries.dedup_by_key(|entry| (entry.key, entry.letters));
    entries
}
