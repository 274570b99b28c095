//! What kind of thing some words name.

use super::text::{Span, Text};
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

impl Rank {
    pub fn of(text: &Text, words: &Span) -> Self {
        let kind = words.clone().find(|&at| text.class(at).is_kind());
        match kind {
            _ if is_street(text, words, kind) => Self::None,
            _ if text.words[words.end - 1].ends_company && !is_teaching_unit(text, words) => Self::Company,
            Some(kind) => with_kind(text, words, kind),
            None => without_kind(text, words),
        }
    }
}

/// In "Dept Corp Finance", the abbreviation is of "Corporate".
fn is_teaching_unit(text: &Text, words: &Span) -> bool {
    matches!(text.term(words.start), "department" | "faculty" | "division" | "school" | "center")
}

fn is_street(text: &Text, words: &Span, kind: Option<usize>) -> bool {
    let last = words.end - 1;
    text.class(words.start) == Class::Street
        || (text.class(last) == Class::Street
            && kind.is_none_or(|kind| kind + 1 == last || text.class(kind) == Class::Body))
        || (text.has(words, Class::Street) && (text.has(words, Class::Number) || kind.is_none()))
        || matches!(text.letters(words), "collegestation" | "statecollege" | "universitycity")
}

fn starts_with_acronym(text: &Text, words: &Span) -> bool {
    text.words[words.start].in_capitals
        && text.class(words.start) == Class::Proper
        && text.term(words.start).len() > 2
        && !text.is_in_capitals()
}

fn without_kind(text: &Text, words: &Span) -> Rank {
    let letters = text.letters(words);
    let is_blank =
        letters.len() < 3 || matches!(letters, "none" | "unknown" | "unaffiliated" | "electronic" | "retired");
    if is_blank || !text.has(words, Class::Proper) || text.has(words, Class::Number) {
        Rank::None
    } else if starts_with_acronym(text, words) && (words.len() == 1 || !text.words[words.end - 1].in_capitals) {
        Rank::Acronym
    } else if text.class(words.start) == Class::Subject {
        Rank::PlainInstitute
    } else {
        Rank::Unknown
    }
}

/// `kind` is the first word that says what it is.
fn with_kind(text: &Text, words: &Span, kind: usize) -> Rank {
    let has = |class: Class| text.has(words, class);
    let (first, last) = (words.start, words.end - 1);
    let is_proper = has(Class::Proper);
    let is_national = text.terms(words).any(is_national);
    let is_named = is_proper || is_national;
    // What stands before the kind names it: "Tern Institute", but not "Institute of Limnobiology".
    let is_named_first = text.has(&(first..kind), Class::Proper);
    let ends_with_own_word = text.class(last) == Class::Proper && text.words[last].link != Link::And;
    let is_hospital = has(Class::Hospital)
        || (words.clone().skip(1).any(|at| is_medical_centre(text, at)) && (is_proper || has(Class::University)));
    match (text.class(kind), text.term(kind)) {
        (_, "department") if is_named_first && kind < last => Rank::Body,
        (_, "group" | "service" | "office") if is_named_first => Rank::Unknown,
        (Class::Unit, term) if text.term(first) == "national" && term != "key" => Rank::Institute,
        (_, "graduate") if has(Class::University) => Rank::University,
        (_, "graduate") if has(Class::Institute) => Rank::PlainInstitute,
        (Class::Unit, _) if !has(Class::Hospital) => Rank::None,
        _ if is_hospital => Rank::Hospital,
        _ if has(Class::University) && words.len() > 1 => {
            if is_named || !(has(Class::Unit) || has(Class::Institute)) {
                Rank::University
            } else {
                Rank::PlainInstitute
            }
        }
        _ if has(Class::Academy) && is_named => Rank::Academy,
        _ if text.class(last) == Class::Unit && !starts_with_acronym(text, words) => Rank::None,
        _ if is_named && kind > first && text.letters(&(kind..words.end)).starts_with("institutetechnology") => {
            Rank::University
        }
        (Class::School, _) if is_named_first || (ends_with_own_word && !has(Class::Subject)) => Rank::College,
        (Class::School, _) if !is_proper => Rank::None,
        (Class::Body, _) if is_named => Rank::Body,
        (Class::Body, _) if words.len() > 1 => Rank::Unknown,
        (_, "institute") if is_national && is_named_first => Rank::Body,
        (Class::Institute, _) if is_named_first || (is_national && !is_proper) || text.term(first) == "national" => {
            Rank::Institute
        }
        (Class::Institute, _) if ends_with_own_word && words.len() <= 3 && text.words[last].link == Link::None => {
            Rank::Institute
        }
        _ if words.len() > 1 => Rank::PlainInstitute,
        _ => Rank::None,
    }
}

/// A country has only one of each name with such a word.
pub fn is_national(term: &str) -> bool {
    matches!(term, "national" | "international" | "european" | "federal" | "royal" | "american")
}

/// Whether the word ends "Medical Center" or the like.
pub fn is_medical_centre(text: &Text, at: usize) -> bool {
    let before = text.letters(&(at.saturating_sub(2)..at));
    text.term(at) == "center" && ["medical", "cancer", "healthscience"].iter().any(|word| before.ends_with(word))
}
