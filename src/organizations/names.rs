//! The main organisations of an address, by its words alone.

use super::layout::Section;
use super::rank::Rank;
use super::text::{Span, Text};
use super::trimming::{pieces, trimmed};
use super::vocabulary::{Class, Link};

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
            let is_bare = !text.has_kind(&words) && !text.has(&words, Class::Subject);
            let rank = match Rank::of(text, &words) {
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
                Rank::Unknown if number == 1 && is_bare && section.town(text, words.end).is_none() => Rank::None,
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
