//! Whether a run of words is a whole name, by the words on either side of it.

use super::candidates::{Candidate, Place};
use super::layout::{self, Section};
use super::rank::Rank;
use super::text::{Gap, Text};
use super::trimming;
use super::vocabulary::{Class, Link};

/// Whether a name may begin or end at a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Clear,
    /// Other words adjoin it, as in an address with no commas.
    Open,
    /// The name that is written goes on.
    Within,
}

pub fn before(one: &Candidate, text: &Text, section: &Section) -> Edge {
    let start = one.words.start;
    let first = &text.words[start];
    if start == section.words.start || first.gap >= Gap::Comma {
        return Edge::Clear;
    }
    let part = section.parts.iter().rfind(|part| part.words.start < start).map_or(start, |part| part.words.start);
    let follows_unit = text.has_kind(&(part..start));
    if text.has(&(part..start), Class::Hospital) && !text.has(&(part..start), Class::Unit) && first.link == Link::Of {
        return Edge::Within;
    }
    let before = &text.words[start - 1];
    if first.link != Link::None {
        return match first.class {
            Class::Subject => Edge::Within,
            _ if first.link == Link::Of && before.class == Class::University => Edge::Within,
            _ if follows_unit && !one.is_plain => Edge::Clear,
            _ => Edge::Open,
        };
    }
    // In "Tern University Reef", the university is not Reef's.
    let could_be_own = first.class.is_kind() && one.words.len() == 2 && text.words[start + 1].link == Link::None;
    match before.class {
        Class::Number => Edge::Clear,
        Class::Qualifier if !matches!(text.term(start - 1), "national" | "state") || first.class.is_kind() => {
            Edge::Within
        }
        Class::Proper if before.in_capitals && !first.in_capitals && !first.class.is_kind() => Edge::Clear,
        Class::Proper | Class::Subject if could_be_own => Edge::Within,
        Class::Proper | Class::Subject if !follows_unit && (one.place < Place::Town || one.words.len() < 3) => {
            Edge::Within
        }
        class if class.is_kind() && start - 1 == part && first.class.is_kind() => Edge::Within,
        _ => Edge::Open,
    }
}

pub fn after(one: &Candidate, text: &Text, section: &Section) -> Edge {
    let end = one.words.end;
    let part = section.parts.iter().rfind(|part| part.words.start < end);
    let Some(part) = part.filter(|_| end < section.words.end && text.words[end].gap < Gap::Comma) else {
        return Edge::Clear;
    };
    let rest = end..part.words.end;
    if rest.is_empty() {
        // It may have taken half of the country: "Reef, United Kingdom".
        return if rest.start == rest.end || text.class(end) == Class::Number { Edge::Clear } else { Edge::Within };
    }
    let comes_next = |letters: &str| text.occurrences(&(end..section.words.end), letters).any(|at| at.start == end);
    let is_own_place = one.record.sites.iter().any(|site| comes_next(&site.town) || comes_next(&site.region));
    let is_own_country = |code: &str| one.record.sites.iter().any(|site| site.country == code);
    if is_own_place || layout::place(text.letters(&rest)).is_some_and(is_own_country) {
        return Edge::Clear;
    }
    let (next, last) = (&text.words[end], text.class(end - 1));
    let (has_kind, unit_follows) = (text.has_kind(&one.words), text.has_kind(&rest));
    let school_follows = rest.clone().take(2).any(|at| matches!(text.class(at), Class::School | Class::Unit));
    let is_set_apart = section.parts.len() > 2 && !part.had_place;
    match next.class {
        // "University of Reef 2" is not the first.
        Class::Number if text.term(end).len() < 3 && rest.len() == 1 && last == Class::Proper && has_kind => {
            Edge::Within
        }
        Class::Number => Edge::Clear,
        Class::Street if rest.len() == 1 && text.term(end) != "campus" => Edge::Within,
        _ if text.class(rest.end - 1) == Class::Street && Rank::of(text, &one.words) < Rank::College => Edge::Within,
        _ if next.link != Link::And
            && text.has(&one.words, Class::University)
            && trimming::end_of_hospital(text, &rest).is_some() =>
        {
            Edge::Within
        }
        Class::Unit if text.term(end) == "umr" => Edge::Clear,
        _ if last == Class::University && next.link == Link::None && school_follows => Edge::Clear,
        Class::Subject if next.link == Link::Of || (next.link == Link::And && last == Class::Subject) => Edge::Within,
        Class::Proper
            if next.link == Link::Of || (next.gap == Gap::Hyphen && has_kind && !unit_follows && !next.in_capitals) =>
        {
            Edge::Within
        }
        _ if next.link == Link::And && (has_kind || text.words[end - 1].in_capitals) => Edge::Clear,
        Class::Subject if !unit_follows && !one.record.is_company => Edge::Within,

        Class::Proper | Class::Qualifier if !has_kind && one.place < Place::Town => Edge::Within,
        Class::Proper | Class::Qualifier
            if is_set_apart && !unit_follows && !next.in_capitals && one.place < Place::Town =>
        {
            Edge::Within
        }
        class
            if class.is_kind()
                && class != Class::Unit
                && !has_kind
                && !one.record.is_company
                && !one.record.is_education =>
        {
            Edge::Within
        }
        Class::University if last == Class::Proper && next.link == Link::None && rest.len() == 1 => Edge::Within,
        _ => Edge::Open,
    }
}
