//! The parts of an address, and which of them say where it is. One text may hold several addresses.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::scanning::letters_of;
use super::text::{Gap, Span, Text};
use super::vocabulary::{Class, Link};
use super::word_lists::REGIONS;
use crate::domain::country;

/// A longer run of words is read in pieces, so that time grows with the length alone.
const MAX_WORDS: usize = 80;
const MAX_PLACE_WORDS: usize = 5;

/// One address: its parts between commas, up to a semicolon or its country.
pub struct Section {
    pub words: Span,
    pub parts: Vec<Part>,
    /// Its words, and those up to its country if a later section has that.
    pub context: Span,
    pub country: &'static str,
    /// Whether the country is written in this very section.
    pub has_own_country: bool,
}

pub struct Part {
    /// Without the country, region and postcode with which it ends. It may be empty.
    pub words: Span,
    /// Whether it ended with any of those.
    pub had_place: bool,
    pub had_postcode: bool,
}

/// The letters of countries and regions, with the country's code where they show it.
static PLACES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let more = [("Peoples R China", "CN"), ("P R China", "CN"), ("People's Republic of China", "CN")];
    let more = more.into_iter().chain([("Republic of Korea", "KR"), ("West Germany", "DE")]);
    let named = REGIONS.split('|').map(|name| (name, "")).chain(country::names()).chain(more);
    let places = named.filter(|(name, _)| !name.starts_with("University"));
    places.map(|(name, code)| (letters_of(name), code)).collect()
});

/// The code of the country that these letters name or lie in, which is empty for most regions.
pub fn place(letters: &str) -> Option<&'static str> {
    PLACES.get(letters).copied()
}

pub fn sections(text: &Text) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    let mut start = 0;
    while start < text.words.len() {
        let limit = text.words.len().min(start + MAX_WORDS);
        let end = (start + 1..limit).find(|&at| text.words[at].gap >= Gap::Comma).unwrap_or(limit);
        // "Reef, Norway and Department of Kelp".
        let joins_two = |at: usize| {
            text.words[at].link == Link::And
                && start > 0
                && !text.has_kind(&(start..at))
                && text.has_kind(&(at..end))
                && without_place(text, start..at, false).0.had_place
        };
        let end = (start + 1..end).find(|&at| joins_two(at)).unwrap_or(end);
        let is_new = sections.last().is_none_or(|last| {
            let names_more = || text.has_kind(&(start..end));
            text.words[start].gap == Gap::Semicolon
                || last.words.len() >= MAX_WORDS
                || text.words[start].gap < Gap::Comma
                || (last.has_own_country && !text.words[start - 1].in_brackets && names_more())
        });
        if is_new {
            let parts = Vec::with_capacity(8);
            sections.push(Section { words: start..end, parts, context: 0..0, country: "", has_own_country: false });
        }
        let section = sections.last_mut().expect("one was added");
        let is_last = text.words.get(end).is_none_or(|next| next.gap == Gap::Semicolon);
        let (part, country) = without_place(text, start..end, is_last);
        // Web of Science puts both in China, and other sources do not.
        if !(country.is_empty() || (country == "CN" && matches!(section.country, "HK" | "MO"))) {
            (section.country, section.has_own_country) = (country, true);
        }
        section.parts.push(part);
        (section.words.end, start) = (end, end);
    }
    find_other_countries(text, &mut sections);
    sections
}

fn find_other_countries(text: &Text, sections: &mut [Section]) {
    let mut next: Option<(usize, &str)> = None;
    for section in sections.iter_mut().rev() {
        // A state's code, or the town before "Georgia", can tell it too.
        if matches!(section.country, "" | "GE") && section.parts.len() > 1 {
            section.country = country::of_address(text.written(&section.words)).unwrap_or(section.country);
            section.has_own_country = !section.country.is_empty();
        }
        section.context = section.words.clone();
        if section.has_own_country {
            next = Some((section.words.end, section.country));
        } else if let Some((end, country)) = next.filter(|(end, _)| end - section.words.end <= MAX_WORDS) {
            (section.context.end, section.country) = (end, country);
        }
    }
}

fn without_place(text: &Text, whole: Span, is_last: bool) -> (Part, &'static str) {
    let (start, mut end, mut country, mut had_postcode) = (whole.start, whole.end, "", false);
    let has_kind = text.has_kind(&whole);
    while end > start && !text.words[end - 1].ends_company {
        let (last, length) = (&text.words[end - 1], text.term(end - 1).len());
        if last.class == Class::Number && (length > 2 || !has_kind) {
            (end, had_postcode) = (end - 1, true);
            continue;
        }
        // "Univ Michigan" and "Bank of Finland" end with no place.
        let can_start = |at: usize| {
            let is_of_name = || {
                let before = text.class(at - 1);
                text.words[at].link == Link::Of
                    || before.is_kind()
                    || matches!(before, Class::Qualifier | Class::Subject)
            };
            at == start || (!has_kind && start > 0) || ((is_last || !has_kind) && !is_of_name())
        };
        let starts = end.saturating_sub(MAX_PLACE_WORDS).max(start)..end;
        let found = starts.filter(|_| is_last || !has_kind).find_map(|at| Some((at, place(text.letters(&(at..end)))?)));
        match found {
            Some((at, code)) if can_start(at) => {
                if country.is_empty() || (country == "CN" && matches!(code, "HK" | "MO")) {
                    country = code;
                }
                end = at;
            }
            None if last.in_capitals && length == 2 && start > 0 && !has_kind => end -= 1,
            None if last.in_capitals
                && length == 2
                && (end < whole.end
                    || (is_last
                        && end - start > 4
                        && !text.is_in_capitals()
                        && text.class(end - 2) == Class::Proper
                        && text.term(end - 1) != "ii")) =>
            {
                end -= 1
            }
            _ => break,
        }
    }
    (Part { words: start..end, had_place: end < whole.end, had_postcode }, country)
}

impl Section {
    /// The town, as far as its position after a name shows it.
    pub fn town(&self, text: &Text, after: usize) -> Option<Span> {
        let towns = self.parts.iter().filter(|part| part.words.start >= after).filter_map(|part| {
            let is_code = |at: usize| text.class(at) == Class::Number || text.term(at).len() < 3;
            let start = part.words.clone().find(|&at| !is_code(at) || text.term(at) == "st")?;
            let is_plain = |at: usize| matches!(text.class(at), Class::Proper | Class::Qualifier);
            let has_postcode = part.had_postcode || start > part.words.start;
            (part.words.end - start <= 3 && (start..part.words.end).all(is_plain))
                .then_some((has_postcode, start..part.words.end))
        });
        let towns: Vec<_> = towns.filter(|(_, town)| !text.words[town.start].in_brackets).collect();
        let last_two = &towns[towns.len().saturating_sub(2)..];
        last_two.iter().max_by_key(|(has_postcode, _)| *has_postcode).map(|(_, town)| town.clone())
    }
}
