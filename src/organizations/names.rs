//! The main organisations of an address, by its words alone.

use super::key;
use super::layout::{self, Part, Section};
use super::text::{Gap, Span, Text};
use super::vocabulary::{Class, Link};

/// How surely some words name an organisation that is no part of another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A department, a subject or a place.
    None,
    /// "Institute of Physics".
    PlainInstitute,
    /// Words that say nothing of what they name.
    Unknown,
    Acronym,
    Institute,
    Body,
    College,
    /// This and those below count beside any other.
    Hospital,
    Company,
    Academy,
    University,
}

#[derive(Clone)]
pub struct Name {
    pub words: Span,
    pub rank: Rank,
}

/// `starts_with_name` says that the address is known to be in the order of Web of Science.
pub fn main_names(text: &Text, section: &Section, starts_with_name: bool) -> Vec<Name> {
    let mut names: Vec<Name> = Vec::new();
    for (number, part) in section.parts.iter().enumerate() {
        for piece in pieces(text, &part.words) {
            let words = trimmed(text, piece, part);
            let rank = match rank(text, &words) {
                Rank::PlainInstitute if !text.has_kind(&words) && number > 0 => Rank::None,
                // Further on, such words are more often a town.
                Rank::Unknown if number > 1 || part.had_postcode => Rank::None,
                Rank::Unknown
                    if section.parts.len() == 2
                        && section.has_own_country
                        && words.len() == 1
                        && !text.words[words.start].in_capitals =>
                {
                    Rank::None
                }
                Rank::Unknown if number == 1 && section.parts.len() < 4 => Rank::None,
                Rank::Unknown if section.words.start > 0 && section.parts.len() < 3 => Rank::None,
                Rank::Unknown | Rank::Acronym if text.words[words.start].in_brackets && number > 0 => Rank::None,
                Rank::Acronym if part.had_postcode || (number > 0 && part.had_place) => Rank::None,
                rank => rank,
            };
            names.push(Name { words, rank });
        }
    }
    let name_is_first = starts_with_name || is_abbreviated(text, section);
    if let Some(first) = names.first_mut().filter(|first| first.words.start == section.words.start) {
        let is_unit = text.has(&first.words, Class::Unit) || text.has(&first.words, Class::Street);
        if starts_with_name
            || (name_is_first && (first.rank > Rank::PlainInstitute || !is_unit) && section.parts.len() > 2)
        {
            let is_plain = first.rank <= Rank::PlainInstitute && !starts_with_name;
            first.rank = first.rank.max(if is_plain { Rank::Unknown } else { Rank::College });
        }
    }
    chosen(text, names, name_is_first)
}

/// As Web of Science abbreviates: with no full stops, and without "of".
fn is_abbreviated(text: &Text, section: &Section) -> bool {
    let words = &text.words[section.words.clone()];
    words.iter().any(|word| word.is_abbreviated && !word.has_full_stop && word.class != Class::Street)
        && !words.windows(2).any(|pair| pair[1].link == Link::Of && pair[0].class.is_kind())
}

fn chosen(text: &Text, mut names: Vec<Name>, name_is_first: bool) -> Vec<Name> {
    let has_university = names.iter().any(|name| name.rank == Rank::University);
    names.retain(|name| {
        let is_own_hospital =
            || !text.has(&name.words, Class::Proper) || text.terms(&name.words).any(|term| term == "affiliated");
        name.rank > Rank::None && !(name.rank == Rank::Hospital && has_university && is_own_hospital())
    });
    let best = names.iter().map(|name| name.rank).filter(|&rank| rank != Rank::Hospital).max().unwrap_or(Rank::None);
    let has_hospital = names.iter().any(|name| name.rank == Rank::Hospital);
    let mut equals = names.iter().filter(|name| name.rank == best).map(|name| name.words.start);
    let one =
        if name_is_first || matches!(best, Rank::Unknown | Rank::Acronym) { equals.next() } else { equals.next_back() };
    names.retain(|name| {
        name.rank >= Rank::Hospital || (Some(name.words.start) == one && (!has_hospital || best == Rank::College))
    });
    names
}

/// A part, cut at each "and" that stands between two names.
fn pieces(text: &Text, part: &Span) -> Vec<Span> {
    let is_main = |at: usize| matches!(text.class(at), Class::University | Class::Hospital | Class::Academy);
    let (mut pieces, mut start) = (Vec::new(), part.start);
    for at in part.clone().skip(1).filter(|&at| text.words[at].link == Link::And) {
        let end = (at + 1..part.end).find(|&next| text.words[next].link == Link::And).unwrap_or(part.end);
        let has_name = (start..at).any(is_main)
            || (text.has(&(start..at), Class::Institute) && text.has(&(start..at), Class::Proper));
        let opens_name = (text.class(at).is_kind() && end - at > 1)
            || (text.has_kind(&(at..end)) && text.class(at) != Class::Subject && end - at > 1);
        if has_name && opens_name {
            pieces.push(start..at);
            start = at;
        }
    }
    pieces.extend((start < part.end).then_some(start..part.end));
    pieces
}

/// Without a department before or after a university's name, and without a town that no comma sets apart.
fn trimmed(text: &Text, mut words: Span, part: &Part) -> Span {
    // The mark of a footnote.
    if words.len() > 2 && text.class(words.start) == Class::Number && text.term(words.start).len() < 3 {
        words.start += 1;
    }
    let kinds = [Class::University, Class::Academy, Class::Body];
    let Some(kind) = kinds.into_iter().find_map(|kind| text.find(&words, kind)) else { return words };
    let is_unit =
        |at: usize| matches!(text.class(at), Class::Unit | Class::School | Class::Institute | Class::Hospital);
    if let Some(unit) = (words.start..kind).rfind(|&at| is_unit(at))
        && (kind - unit > 1 || text.words[kind].link != Link::None)
    {
        let is_owner = text.class(unit) == Class::Hospital || text.term(unit) == "headquarters";
        let start = if is_owner { unit + 1 } else { start_of_name(text, unit + 1, kind, words.end) };
        if text.class(kind) == Class::University || (text.has(&(start..words.end), Class::Proper) && start < kind) {
            words.start = start;
        }
    }
    if text.class(kind) != Class::University {
        return words;
    }
    let is_named = |end: usize| text.has(&(words.start..end), Class::Proper);
    let is_division =
        |at: usize| matches!(text.class(at), Class::Unit | Class::School | Class::Institute | Class::Street);
    let ends = |at: usize| {
        let is_college = text.term(at) == "college" && at + 1 < words.end && text.class(at + 1) == Class::Proper;
        let is_repeated =
            text.class(at) == Class::Proper && text.terms(&(words.start..at)).any(|term| term == text.term(at));
        (is_division(at) && !is_college && text.term(at) != "park") || is_repeated
    };
    if let Some(mut end) = (kind + 1..words.end).find(|&at| ends(at) && is_named(at)) {
        // "Medical" goes with "School".
        let goes_with = |at: usize| text.class(at) == Class::Subject && text.words[at].link == Link::None;
        let is_headless = end + 1 == words.end || text.words[end + 1].link != Link::Of;
        while is_division(end) && is_headless && end > kind + 1 && goes_with(end - 1) {
            end -= 1;
        }
        // What is left after a whole name is whom the school is named after.
        let state = (kind + 2..end).rfind(|&at| layout::place(text.letters(&(kind + 1..at))).is_some());
        let is_whole =
            is_named(kind) && text.class(kind + 1) == Class::Proper && text.words[kind + 1].link == Link::None;
        words.end = if is_whole {
            kind + 1
        } else {
            state
                .filter(|_| {
                    text.class(end) != Class::Proper
                        && text.class(end) != Class::Street
                        && !key::has_campuses(text.letters(&(words.start..state.unwrap_or(end))))
                })
                .unwrap_or(end)
        };
    }
    let next = text.words.get(kind + 1).filter(|_| kind + 1 < words.end);
    let town_follows = next.is_some_and(|next| next.link == Link::None && next.class == Class::Proper);
    if part.had_place && town_follows && text.has(&(words.start..kind), Class::Proper) {
        words.end = kind + 1;
    }
    words
}

/// Where a university's name starts, after a department whose subject starts at `floor`.
fn start_of_name(text: &Text, floor: usize, kind: usize, end: usize) -> usize {
    let is_named_after =
        kind + 1 < end && text.words[kind + 1].link == Link::Of && text.class(kind + 1) != Class::Subject;
    let mut start = kind;
    while start > floor && text.words[start].link == Link::None {
        let before = start - 1;
        let belongs = match text.class(before) {
            Class::Qualifier => true,
            Class::Proper => {
                !is_named_after
                    && (before > floor
                        || !text.has(&(start..kind), Class::Proper)
                        || text.words[before].link != Link::Of)
            }
            Class::Subject => {
                start == kind
                    && !is_named_after
                    && before > floor
                    && text.words[before].link == Link::None
                    && matches!(text.class(before - 1), Class::Proper | Class::Qualifier)
            }
            _ => false,
        };
        if !belongs {
            break;
        }
        start = before;
    }
    start
}

pub fn rank(text: &Text, words: &Span) -> Rank {
    let has = |class: Class| text.has(words, class);
    let has_term = |terms: &[&str]| text.terms(words).any(|term| terms.contains(&term));
    let (first, last) = (words.start, words.end - 1);
    let is_proper = has(Class::Proper);
    let is_named = is_proper || has_term(&["national", "international", "european", "federal", "royal", "american"]);
    let kind = words.clone().find(|&at| text.class(at).is_kind());
    let is_acronym =
        |at: usize| text.words[at].in_capitals && text.class(at) == Class::Proper && text.term(at).len() > 2;
    let is_street = text.class(first) == Class::Street
        || (text.class(last) == Class::Street
            && kind.is_none_or(|kind| kind + 1 == last || text.class(kind) == Class::Body))
        || (has(Class::Street) && (has(Class::Number) || kind.is_none()))
        || matches!(text.letters(words), "collegestation" | "statecollege" | "universitycity");
    if text.words[last].ends_company && !is_street {
        return Rank::Company;
    }
    let Some(kind) = kind.filter(|_| !is_street) else {
        return match is_proper && !is_street && !has(Class::Number) && text.letters(words).len() > 2 {
            true if is_acronym(first)
                && (words.len() == 1 || !text.words[last].in_capitals)
                && !is_in_capitals(text) =>
            {
                Rank::Acronym
            }
            true if text.class(first) == Class::Subject => Rank::PlainInstitute,
            true if !matches!(text.letters(words), "none" | "unknown" | "unaffiliated" | "electronic") => Rank::Unknown,
            _ => Rank::None,
        };
    };
    // What stands before the kind names it: "Scripps Institution", but not "Institute of Limnobiology".
    let is_named_first = text.has(&(first..kind), Class::Proper);
    let is_medical_centre =
        text.letters(words).contains("medicalcenter") || text.letters(words).contains("cancercenter");
    match text.class(kind) {
        Class::Unit if text.term(kind) == "department" && is_named_first && kind < last => Rank::Institute,
        Class::Unit if matches!(text.term(kind), "group" | "service" | "office") && is_named_first => Rank::Unknown,
        Class::Unit if text.term(first) == "national" && text.term(kind) != "key" => Rank::Institute,
        Class::Unit if text.term(kind) == "graduate" && has(Class::University) => Rank::University,
        Class::Unit if text.term(kind) == "graduate" && has(Class::Institute) => Rank::PlainInstitute,
        Class::Unit if !has(Class::Hospital) => Rank::None,
        _ if has(Class::Hospital) || (is_medical_centre && (is_proper || has(Class::University))) => Rank::Hospital,
        _ if has(Class::University) && words.len() > 1 => {
            if is_named || !has(Class::Unit) && !has(Class::Institute) {
                Rank::University
            } else {
                Rank::PlainInstitute
            }
        }
        _ if has(Class::Academy) && is_named => Rank::Academy,
        _ if text.class(last) == Class::Unit && !is_acronym(first) => Rank::None,
        Class::Institute
            if (is_named_first || is_named && kind > first)
                && text.letters(&(kind..words.end)).starts_with("institutetechnology") =>
        {
            Rank::University
        }
        Class::School
            if is_named_first
                || (is_proper
                    && text.class(last) == Class::Proper
                    && text.words[last].link != Link::And
                    && !has(Class::Subject)) =>
        {
            Rank::College
        }
        Class::School if !is_proper => Rank::None,
        Class::Body if is_named => Rank::Body,
        Class::Body if words.len() > 1 => Rank::Unknown,
        Class::Institute if is_named_first || (is_named && !is_proper) || text.term(first) == "national" => {
            Rank::Institute
        }
        Class::Institute
            if is_proper
                && words.len() <= 3
                && text.words[last].link == Link::None
                && text.words[last].gap < Gap::Comma =>
        {
            Rank::Institute
        }
        _ if words.len() > 1 => Rank::PlainInstitute,
        _ => Rank::None,
    }
}

/// Then capitals do not show an acronym.
pub fn is_in_capitals(text: &Text) -> bool {
    text.words.len() > 2 && text.words.iter().take(12).all(|word| word.in_capitals || word.class == Class::Number)
}
