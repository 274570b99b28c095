//! The records whose names an address has, and what speaks for or against each.

use xxhash_rust::xxh3::xxh3_64;

use super::layout::{self, Section};
use super::registry::{self, Form, Record, Registry};
use super::text::{Gap, Span, Text};
use super::vocabulary::{Class, Link};
use super::{key, names, similar};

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
pub fn find<'a>(text: &Text, section: &Section, country: &str, registry: &'a Registry) -> Vec<Candidate<'a>> {
    let mut found = Vec::new();
    registry::each_span(text, section, |words, key| {
        let mut hashes = None;
        for (entry, record) in registry.under(key) {
            let hash = || (xxh3_64(text.letters(&words).as_bytes()), registry::terms_hash(text.terms(&words)));
            let (letters, terms) = *hashes.get_or_insert_with(hash);
            let is_in_order = entry.letters == letters;
            let has_comma = text.words[words.start + 1..words.end].iter().any(|word| word.gap >= Gap::Comma);
            let is_reordered = entry.terms == terms && entry.form >= Form::WithoutTown;
            if !(is_in_order || is_reordered) || (entry.form == Form::Acronym && has_comma) {
                continue;
            }
            let Some(record) = registry.standing(record) else { continue };
            let place = place(text, section, &words, entry.form, record, country);
            let is_plain = !text.has(&words, Class::Proper);
            let mut candidate = Candidate {
                record,
                words: words.clone(),
                form: entry.form,
                is_in_order,
                place,
                is_plain,
                is_whole: false,
                objection: None,
            };
            if place == Place::Elsewhere {
                candidate.objection = Some("it is in another country");
            } else {
                let edges = (candidate.opens(text, section), candidate.closes(text, section));
                candidate.is_whole = edges == (Edge::Clear, Edge::Clear);
                candidate.objection = candidate.objection(text, section, edges, has_comma);
            }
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
        let needed = if words.len() > 3 && !is_plain { Place::Country } else { Place::Town };
        if place < needed || !record.other_names.iter().chain([&record.name]).any(is_like) {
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
    let Some((own, key)) = registry::university_of(text, words) else { return Vec::new() };
    let terms = registry::terms_hash(text.terms(&own).chain(["university"]));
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
        let is_there =
            is_same_country(&site.country, section.country) || (section.country == "GE" && site.region == "georgia");
        let is_abroad = section.has_own_country && !is_there;
        match () {
            () if is_abroad => Place::Elsewhere,
            () if is_named(&site.town) => Place::Town,
            () if is_named(&site.region) => Place::Region,
            () if is_there || (section.country.is_empty() && site.country == assumed) => Place::Country,
            () => Place::Unknown,
        }
    });
    each.max().unwrap_or(Place::Unknown)
}

/// Addresses often put a territory in the country that it belongs to.
fn is_same_country(registered: &str, written: &str) -> bool {
    registered == written
        || matches!(
            (registered, written),
            ("HK" | "MO" | "TW", "CN") | ("PR" | "GU", "US") | ("RE" | "GP" | "MQ" | "GF" | "NC", "FR")
        )
}

impl Candidate<'_> {
    fn objection(
        &self,
        text: &Text,
        section: &Section,
        (opens, closes): (Edge, Edge),
        has_comma: bool,
    ) -> Option<&'static str> {
        const UNCONFIRMED: Option<&str> = Some("the address does not confirm its place");
        const LONGER: Option<&str> = Some("the words are only part of a longer name");
        let (words, place, is_whole) = (&self.words, self.place, self.is_whole);
        let letters = text.letters(words);

        if layout::place(letters).is_some() || self.record.sites.iter().any(|site| site.town == letters) {
            return Some("the words name a place");
        }
        if self.form == Form::Acronym {
            let is_capitals =
                text.words[words.clone()].iter().all(|word| word.in_capitals) && !names::is_in_capitals(text);
            let is_acronym = if is_capitals { letters.len() > 2 } else { letters.len() > 3 && is_whole };
            let needed =
                if is_capitals && letters.len() > 3 && closes != Edge::Within { Place::Country } else { Place::Town };
            return match () {
                () if !is_acronym || self.is_plain => Some("the words are not clearly an acronym"),
                () if place < needed => UNCONFIRMED,
                () => None,
            };
        }
        if opens == Edge::Within || closes == Edge::Within {
            return LONGER;
        }
        let is_cut_by_comma = has_comma && !is_whole;
        if (is_cut_by_comma && (!self.is_in_order || opens != Edge::Clear))
            || (!self.is_in_order && opens != Edge::Clear)
        {
            return LONGER;
        }
        let rank = names::rank(text, words);
        let has_kind = words.clone().any(|at| text.class(at).is_kind());
        let has_town = || section.town(text, words.end).is_some();
        let needed = match self.form {
            Form::WithoutTown | Form::Shortened
                if opens != Edge::Clear && (self.is_plain || self.form == Form::Shortened) =>
            {
                return LONGER;
            }
            Form::WithoutTown if is_whole && !self.is_plain && has_kind && !has_town() => Place::Country,
            Form::WithoutTown | Form::Shortened => Place::Town,
            _ if self.is_plain && !is_whole && (rank < names::Rank::Institute || words.len() < 3) => return LONGER,
            _ if self.record.is_system && !is_whole => return LONGER,
            _ if letters.ends_with("institutetechnology") && key::has_campuses(letters) => Place::Town,
            // Every other town has these.
            _ if rank == names::Rank::Hospital && text.term(words.start) == "st" => Place::Town,
            _ if self.is_plain
                && rank == names::Rank::University
                && self.form < Form::Name
                && words.len() < 4
                && has_town() =>
            {
                Place::Town
            }
            _ if self.is_plain && is_whole && words.len() > 3 && self.form >= Form::Alias && !has_town() => {
                Place::Unknown
            }
            _ if words.len() == 1 && letters.len() < 5 => {
                if is_whole && words.start == section.words.start {
                    Place::Country
                } else {
                    Place::Town
                }
            }
            _ if self.is_plain && rank == names::Rank::University && self.form >= Form::Alias => Place::Unknown,
            _ if self.is_plain && (rank >= names::Rank::Institute && rank != names::Rank::Hospital) => {
                if words.len() > 3 && self.form >= Form::Alias { Place::Unknown } else { Place::Country }
            }
            _ if self.is_plain
                && (rank == names::Rank::Unknown
                    || !has_kind && words.start == section.words.start && section.parts.len() < 4) =>
            {
                Place::Country
            }
            _ if self.is_plain => Place::Town,
            Form::WithoutCountry => Place::Country,
            _ if !has_kind && opens != Edge::Clear => Place::Town,
            _ if words.len() == 1 && !is_whole => Place::Country,
            _ if !self.is_in_order && has_comma => Place::Town,
            _ => Place::Unknown,
        };
        if words.len() == 1 && !text.words[words.start].ends_company && self.is_where_places_are(text, section) {
            return Some("the word stands where a place would");
        }
        if place < needed { UNCONFIRMED } else { None }
    }

    fn is_where_places_are(&self, text: &Text, section: &Section) -> bool {
        let is_last = section.town(text, section.words.start + 1).is_none_or(|town| town.start <= self.words.start);
        self.words.start > section.words.start
            && is_last
            && self.place < Place::Town
            && !text.words[self.words.start].in_capitals
    }

    fn opens(&self, text: &Text, section: &Section) -> Edge {
        let start = self.words.start;
        let first = &text.words[start];
        if start == section.words.start || first.gap >= Gap::Comma {
            return Edge::Clear;
        }
        let part = section.parts.iter().rfind(|part| part.words.start < start).map_or(start, |part| part.words.start);
        let follows_unit = (part..start).any(|at| text.class(at).is_kind());
        let before = &text.words[start - 1];
        match before.class {
            Class::Number => Edge::Clear,
            _ if first.link != Link::None && first.class == Class::Subject => Edge::Within,
            _ if first.link == Link::Of && before.class == Class::University => Edge::Within,
            _ if first.link != Link::None && follows_unit && !self.is_plain => Edge::Clear,
            _ if first.link != Link::None => Edge::Open,
            Class::Qualifier if !matches!(text.term(start - 1), "national" | "state") || first.class.is_kind() => {
                Edge::Within
            }
            Class::Proper if before.in_capitals && !first.in_capitals && !first.class.is_kind() => Edge::Clear,
            Class::Proper
                if first.class.is_kind() && self.words.len() == 2 && text.words[start + 1].link == Link::None =>
            {
                Edge::Within
            }
            Class::Proper | Class::Subject if !follows_unit && self.place < Place::Town => Edge::Within,
            _ => Edge::Open,
        }
    }

    fn closes(&self, text: &Text, section: &Section) -> Edge {
        let end = self.words.end;
        if end == section.words.end || text.words[end].gap >= Gap::Comma {
            return Edge::Clear;
        }
        let (next, last) = (&text.words[end], text.class(end - 1));
        let part = section.parts.iter().rfind(|part| part.words.start < end).map_or(end, |part| part.words.end);
        let is_own_place =
            |letters: &str| text.occurrences(&(end..section.words.end), letters).any(|at| at.start == end);
        if part <= end || self.record.sites.iter().any(|site| is_own_place(&site.town) || is_own_place(&site.region)) {
            return Edge::Clear;
        }
        let unit_follows = (end..part).any(|at| text.class(at).is_kind());
        match next.class {
            Class::Number => Edge::Clear,
            Class::Street if end + 1 == part && text.term(end) != "campus" => Edge::Within,
            _ if text.class(part - 1) == Class::Street && names::rank(text, &self.words) < names::Rank::College => {
                Edge::Within
            }
            Class::Unit if text.term(end) == "umr" => Edge::Clear,
            _ if last == Class::University
                && next.link == Link::None
                && (end..part.min(end + 2)).any(|at| matches!(text.class(at), Class::School | Class::Unit)) =>
            {
                Edge::Clear
            }
            Class::Subject if next.link == Link::Of || (next.link == Link::And && last == Class::Subject) => {
                Edge::Within
            }
            Class::Proper if next.link == Link::Of && last.is_kind() => Edge::Within,
            _ if next.link == Link::And => Edge::Clear,
            Class::Subject if !unit_follows && !self.record.is_company => Edge::Within,
            Class::University | Class::Hospital | Class::School | Class::Institute | Class::Body
                if !self.words.clone().any(|at| text.class(at).is_kind())
                    && !self.record.is_company
                    && !self.record.is_education =>
            {
                Edge::Within
            }
            Class::University if last == Class::Proper && next.link == Link::None && end + 1 == part => Edge::Within,
            _ => Edge::Open,
        }
    }
}

/// Whether a name may begin or end at a word.
#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Clear,
    /// Other words adjoin it, as in an address with no commas.
    Open,
    Within,
}
