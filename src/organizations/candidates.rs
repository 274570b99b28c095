//! The records whose names an address has, and what speaks for or against each.

use xxhash_rust::xxh3::xxh3_64;

use super::forms::Form;
use super::layout::Section;
use super::registry::{Record, Registry};
use super::text::{Span, Text};
use super::vocabulary::Class;
use super::{index, key, similar};

/// How far the address bears out where the record says that it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Elsewhere,
    Unknown,
    Country,
    Region,
    Town,
}

pub struct Candidate<'a> {
    pub record: &'a Record,
    pub words: Span,
    pub form: Form,
    pub is_in_order: bool,
    pub place: Place,
    /// Its name could be that of a department anywhere.
    pub is_plain: bool,
    /// No other words run on from it.
    pub is_whole: bool,
    /// Why it cannot be taken, as the end of a sentence.
    pub objection: Option<&'static str>,
}

/// `country` stands in where the section names none.
pub fn find<'a>(
    text: &Text,
    section: &Section,
    country: &str,
    registry: &'a Registry,
    explain: bool,
) -> Vec<Candidate<'a>> {
    let mut found = Vec::new();
    index::each_span(text, section, |words, key| {
        let mut hashes = None;
        for (entry, record) in registry.under(key) {
            // Most are abroad, and this spares reading them.
            if !explain
                && section.has_own_country
                && entry.country().is_some_and(|own| !may_be_in(own, section.country))
            {
                continue;
            }
            let hash = || (xxh3_64(text.letters(&words).as_bytes()), index::terms_hash(text.terms(&words)));
            let (letters, terms) = *hashes.get_or_insert_with(hash);
            let is_in_order = entry.letters == letters;

            let is_reordered = entry.terms == terms && entry.form >= Form::InTown;
            if !(is_in_order || is_reordered) || (entry.form == Form::Acronym && text.has_comma(&words)) {
                continue;
            }
            let Some(record) = registry.standing(record) else { continue };
            let place = place(text, section, &words, entry.form, record, country);
            let is_plain = !text.has(&words, Class::Proper);
            let candidate = Candidate {
                record,
                words: words.clone(),
                form: entry.form,
                is_in_order,
                place,
                is_plain,
                is_whole: false,
                objection: None,
            };
            found.push(candidate);
        }
    });
    found
}

/// For a name that no record has as it is written.
pub fn find_similar<'a>(
    text: &Text,
    section: &Section,
    words: &Span,
    country: &str,
    registry: &'a Registry,
) -> Vec<Candidate<'a>> {
    let entries = similar::key(text, words).into_iter().flat_map(|key| registry.under(key));
    let each = entries.filter(|(entry, _)| entry.form == Form::Similar).filter_map(|(_, record)| {
        let place = place(text, section, words, Form::Similar, record, country);
        let is_like = |name: &String| {
            let name = Text::new(name);
            similar::is_similar(text, words, &name, &key::without_brackets(&name))
        };
        // A short name is soon like another.
        let is_plain = !text.has(words, Class::Proper);
        let needed = if words.len() > 3 && !is_plain && text.words[words.clone()].iter().any(|word| word.is_abbreviated)
        {
            Place::Country
        } else {
            Place::Town
        };
        if place < needed
            || text.terms(words).any(key::is_ordered)
            || !record.other_names.iter().chain([&record.name]).any(is_like)
        {
            return None;
        }
        let (record, words) = (registry.standing(record)?, words.clone());
        Some(Candidate {
            record,
            words,
            form: Form::Similar,
            is_in_order: true,
            place,
            is_plain,
            is_whole: true,
            objection: None,
        })
    });
    each.collect()
}

/// The university that a school is called after, if both are in one town and that is not all that they share.
pub fn find_university<'a>(text: &Text, section: &Section, words: &Span, registry: &'a Registry) -> Vec<Candidate<'a>> {
    let Some((own, key)) = index::university_of(text, words) else { return Vec::new() };
    let terms = index::terms_hash(text.terms(&own).chain(["university"]));
    let each = registry.under(key).filter(|(entry, _)| entry.terms == terms && entry.form == Form::Name).filter_map(
        |(_, record)| {
            let (record, form) = (registry.standing(record)?, Form::School);
            let place = place(text, section, words, form, record, "");
            let fits = place == Place::Town && record.sites.iter().all(|site| site.town != text.letters(&own));
            fits.then(|| Candidate {
                record,
                words: words.clone(),
                form,
                is_in_order: true,
                place,
                is_plain: false,
                is_whole: true,
                objection: None,
            })
        },
    );
    each.collect()
}

fn place(text: &Text, section: &Section, words: &Span, form: Form, record: &Record, assumed: &str) -> Place {
    // A town within a name does not tell its bearers apart.
    let may_be_within = matches!(form, Form::Shortened | Form::Similar);
    let is_named = |letters: &str| {
        text.occurrences(&section.context, letters)
            .any(|at| may_be_within || at.end <= words.start || at.start >= words.end)
    };
    let each = record.sites.iter().map(|site| {
        let is_abroad = section.has_own_country && !may_be_in(&site.country, section.country);
        let country = if section.country.is_empty() { assumed } else { section.country };
        match () {
            () if is_abroad => Place::Elsewhere,
            () if is_named(&site.town) => Place::Town,
            () if is_named(&site.region) => Place::Region,
            () if site.country == country => Place::Country,
            () => Place::Unknown,
        }
    });
    each.max().unwrap_or(Place::Unknown)
}

/// Addresses often put one territory under the name of another, and Georgia is also a state.
fn may_be_in(registered: &str, written: &str) -> bool {
    registered == written
        || matches!(
            (registered, written),
            ("HK" | "MO" | "TW", "CN") | ("PR" | "GU", "US") | ("US", "GE") | ("RE" | "GP" | "MQ" | "GF" | "NC", "FR")
        )
}
