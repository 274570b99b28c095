//! The slug that all spellings of one name share.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::layout::{self, Section};
use super::rank::is_national;
use super::scanning::letters_of;
use super::text::{Gap, Span, Text};
use super::vocabulary::Class;
use super::word_lists::{CAMPUSES, ORDERED};
use crate::domain::country;

const MAX_KEY: usize = 200;

struct Campus {
    /// The university's name and its own.
    key: String,
    name: &'static str,
    /// The letters of each.
    towns: Vec<String>,
}

/// By the letters of the university's name.
static SYSTEMS: LazyLock<HashMap<String, Vec<Campus>>> = LazyLock::new(|| {
    let first = |names: &'static str| names.split('=').next().unwrap_or(names);
    let campus = |system: &'static str, names: &'static str| {
        let whole = format!("{} {}", first(system), first(names));
        let text = Text::new(&whole);
        let key = text.terms(&text.all()).collect::<Vec<_>>().join("-");
        Campus { key, name: first(names), towns: names.split('=').map(letters_of).collect() }
    };
    let each = CAMPUSES.iter().flat_map(|&(system, campuses)| {
        system
            .split('=')
            .map(move |name| (letters_of(name), campuses.split('|').map(|one| campus(system, one)).collect()))
    });
    each.collect()
});

/// The spelling and key of a name in an address. One that many organisations bear gains its campus or town.
pub fn in_address(text: &Text, words: &Span, section: &Section) -> (String, String) {
    let spelling = text.written(words);
    if let Some((campus, found)) = campus(text, words, &section.context) {
        let is_written = found.end <= words.end;
        let spelling = if is_written {
            text.written(&(words.start..found.end)).to_owned()
        } else {
            format!("{spelling}, {}", campus.name)
        };
        return (spelling, campus.key.clone());
    }

    let is_local = !text.has(words, Class::Proper)
        && !text.terms(words).any(|term| is_national(term) || term == "open")
        && !matches!(
            text.term(words.start),
            "northwestern" | "northeastern" | "southeast" | "southwest" | "northwest" | "central" | "western"
        )
        && words.clone().any(|at| matches!(text.class(at), Class::Hospital | Class::University))
        && words.len() <= 3
        || matches!(
            text.letters(words),
            "nationalinstitutetechnology" | "indianinstitutetechnology" | "indianinstitutemanagement"
        );
    match is_local.then(|| section.town(text, words.end)).flatten() {
        Some(town) => (format!("{spelling}, {}", text.written(&town)), slug(text, words.clone().chain(town).collect())),
        None => (spelling.to_owned(), slug(text, without_acronym(text, words.clone()).collect())),
    }
}

/// Whether it matters on which side of "University" this term stands.
pub fn is_ordered(term: &str) -> bool {
    ORDERED.split_whitespace().any(|place| place == term)
}

pub fn has_campuses(letters: &str) -> bool {
    SYSTEMS.contains_key(letters)
}

/// The same for every spelling of a name.
pub fn of_written_name(name: &str) -> String {
    of_name(&Text::new(name))
}

/// The key of a text that is one name and nothing else.
pub fn of_name(text: &Text) -> String {
    let mut words = without_brackets(text);
    // Web of Science tells namesakes apart by their country or academy: "Kelp University - China".
    if let Some(last) = words.clone().skip(2).rfind(|&at| text.words[at].gap >= Gap::Comma) {
        let tail = text.letters(&(last..words.end));
        let is_country = layout::place(tail).is_some_and(|code| letters_of(country::name(code)) == tail);
        if is_country || (last + 1 == words.end && matches!(tail, "cas" | "caas")) {
            words.end = last;
        }
    }
    if words.is_empty() {
        return slug(text, text.all().collect());
    }
    match campus(text, &words, &words) {
        Some((campus, found)) if found.end == words.end => campus.key.clone(),
        _ => slug(text, without_acronym(text, words).filter(|&at| !text.words[at].in_brackets).collect()),
    }
}

/// Up to the brackets with which a name ends.
pub fn without_brackets(text: &Text) -> Span {
    0..text.words.iter().rposition(|word| !word.in_brackets).map_or(0, |last| last + 1)
}

fn campus(text: &Text, words: &Span, context: &Span) -> Option<(&'static Campus, Span)> {
    let ends = words.start + 1..=words.end.min(words.start + 4);
    let (end, campuses) =
        ends.into_iter().find_map(|end| Some((end, SYSTEMS.get(text.letters(&(words.start..end)))?)))?;
    let rest = end..context.end;
    let found = campuses.iter().flat_map(|campus| campus.towns.iter().map(move |town| (campus, town)));
    let found = found.filter_map(|(campus, town)| Some((campus, text.occurrences(&rest, town).next()?)));
    // Other words after the name make it another's: "University of Texas Medical Branch".
    found.min_by_key(|(_, town)| town.start).filter(|(_, town)| end == words.end || town.start == end)
}

/// "Kelp Research Institute KRI" repeats itself.
fn without_acronym(text: &Text, words: Span) -> Span {
    let repeats = |at: usize, rest: Span| {
        let mut letters = text.letters(&rest).bytes();
        text.written(&(at..at + 1)).chars().filter(|letter| letter.is_uppercase()).count() > 1
            && text.class(at) == Class::Proper
            && !text.words[rest.start].in_capitals
            && text.term(at).as_bytes()[0] == text.term(rest.start).as_bytes()[0]
            && text.term(at).bytes().all(|letter| letters.any(|other| other == letter))
    };
    match words {
        Span { start, end } if end - start > 2 && repeats(end - 1, start..end - 1) => start..end - 1,
        Span { start, end } if end - start > 2 && repeats(start, start + 1..end) => start + 1..end,
        _ => words,
    }
}

fn slug(text: &Text, words: Vec<usize>) -> String {
    let mut terms: Vec<&str> = words.iter().map(|&at| text.term(at)).collect();
    // Languages order these differently, and translators do too.
    const KINDS: [&[&str]; 4] =
        [&["university"], &["technology", "university"], &["medical", "university"], &["university", "hospital"]];
    let own = words.iter().find(|&&at| text.class(at) == Class::Proper).map(|&at| text.term(at));
    let kind = KINDS.iter().find(|kind| kind.len() + 1 == terms.len() && kind.iter().all(|term| terms.contains(term)));
    if let (Some(own), Some(kind)) = (own, kind)
        && !is_ordered(own)
    {
        terms = kind.iter().copied().chain([own]).collect();
    }
    let mut key = terms.join("-");
    if key.len() > MAX_KEY {
        let digest = xxhash_rust::xxh3::xxh3_64(key.as_bytes());
        key.truncate(MAX_KEY - 16);
        key.push_str(&format!("{digest:016x}"));
    }
    key
}
