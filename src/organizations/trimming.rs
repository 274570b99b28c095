//! Where a name begins and ends within a part of an address.

use super::layout::{self, Part};
use super::text::{Span, Text};
use super::vocabulary::{Class, Link};
use super::{key, rank};

/// A part, cut at each "and" that stands between two names.
pub fn pieces(text: &Text, part: &Span) -> Vec<Span> {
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

/// Without a department before or after the name, and without a town that no comma sets apart.
pub fn trimmed(text: &Text, mut words: Span, part: &Part) -> Span {
    let mark = text.written(&(words.start..words.start + 1));
    let is_footnote = mark.len() < 3 && !mark.contains(char::is_uppercase) && !text.words[words.start].has_full_stop;
    words.start += usize::from(words.len() > 2 && is_footnote);
    let kinds = [Class::University, Class::Academy, Class::Body];
    if let Some(kind) = kinds.into_iter().find_map(|kind| text.find(&words, kind)) {
        words.start = start(text, &words, kind);
        if text.class(kind) == Class::University {
            words.end = end_of_university(text, &words, kind, part.had_place);
        }
    }
    let last_kind = words.clone().rfind(|&at| text.class(at).is_kind());
    let is_before_town = |&kind: &usize| {
        let is_plain =
            |at: usize| text.words[at].link == Link::None && matches!(text.class(at), Class::Proper | Class::Qualifier);
        part.had_place && text.has(&(words.start..kind), Class::Proper) && (kind + 1..words.end).all(is_plain)
    };
    words.start..last_kind.filter(is_before_town).map_or(words.end, |kind| kind + 1)
}

fn start(text: &Text, words: &Span, kind: usize) -> usize {
    let is_university = text.class(kind) == Class::University;
    let is_named_after =
        kind + 1 < words.end && text.words[kind + 1].link == Link::Of && text.class(kind + 1) == Class::Proper;
    // One subject may be the name's own: "Ocean University of Reef".
    let follows_subject = || match kind - words.start {
        0 => false,
        _ if text.class(kind - 1) != Class::Subject || is_adjective(text, kind - 1) => false,
        1 => key::has_campuses(text.letters(&(kind..kind + 2))) || text.words[words.start].link == Link::And,
        _ => true,
    };
    let is_unit = |&at: &usize| match text.class(at) {
        Class::University => false,
        Class::Body => at > words.start,
        class => class.is_kind(),
    };
    let floor = match (words.start..kind).rfind(is_unit) {
        // A hospital is an organisation of its own.
        Some(_) if text.has(&(words.start..kind), Class::Hospital) && !text.has(&(words.start..kind), Class::Unit) => {
            return words.start;
        }
        Some(unit) if text.term(unit) == "headquarters" => return unit + 1,
        Some(unit)
            if kind - unit > 1 || text.words[kind].link != Link::None || (is_named_after && unit > words.start) =>
        {
            unit + 1
        }
        None if is_named_after && follows_subject() => kind,
        _ => return words.start,
    };
    let mut start = kind;
    while start > floor && text.words[start].link == Link::None {
        let before = start - 1;
        let opens_subject = before == floor && text.words[before].link == Link::Of;
        let belongs = match text.class(before) {
            Class::Qualifier => true,
            Class::Proper => !is_named_after && (!opens_subject || !text.has(&(start..kind), Class::Proper)),
            Class::Subject if start < kind || before == floor => false,
            Class::Subject if is_named_after => is_adjective(text, before),
            Class::Subject => {
                text.words[before].link == Link::None
                    && matches!(text.class(before - 1), Class::Proper | Class::Qualifier)
            }
            _ => false,
        };
        if !belongs {
            break;
        }
        start = before;
    }
    let follows_hospital = text.class(floor - 1) == Class::Hospital && text.words[floor].link == Link::Of;
    match () {
        () if follows_hospital => floor,
        () if is_university || (start < kind && text.has(&(start..words.end), Class::Proper)) => start,
        () => words.start,
    }
}

/// "Medical" belongs to the university after it, and "Medicine" to the department before it.
fn is_adjective(text: &Text, at: usize) -> bool {
    let written = text.written(&(at..at + 1)).to_lowercase();
    text.words[at].is_abbreviated
        || ["al", "ic", "ary", "sche", "tech", "science"].iter().any(|ending| written.ends_with(ending))
}

fn end_of_university(text: &Text, words: &Span, kind: usize, town_may_follow: bool) -> usize {
    let is_named = |end: usize| text.has(&(words.start..end), Class::Proper);
    if let Some(end) = end_of_hospital(text, &(kind + 1..words.end)) {
        let is_complete = is_named(kind) || (is_named(end) && text.has_kind(&(end..words.end)));
        return if is_complete { end } else { words.end };
    }
    let is_division = |at: usize| match text.term(at) {
        "park" => false,
        "college" => at + 1 == words.end || text.class(at + 1) != Class::Proper,
        _ => matches!(text.class(at), Class::Unit | Class::School | Class::Institute | Class::Street),
    };
    let is_repeated =
        |at: usize| text.class(at) == Class::Proper && text.terms(&(words.start..at)).any(|term| term == text.term(at));
    let found = (kind + 1..words.end).find(|&at| (is_division(at) || is_repeated(at)) && is_named(at));
    let mut end = found.unwrap_or(words.end);
    let has_division = found.is_some_and(is_division);
    // "Medical" goes with "School".
    let is_headless = end + 1 >= words.end || text.words[end + 1].link != Link::Of;
    while has_division
        && is_headless
        && end > kind + 1
        && text.class(end - 1) == Class::Subject
        && text.words[end - 1].link == Link::None
    {
        end -= 1;
    }
    // What is left after a whole name is a town, or whom a school is named after.
    let has_school = has_division && found.is_some_and(|at| text.class(at) != Class::Street);
    if end == kind + 1 || !(has_school || town_may_follow) {
        return end;
    }
    if is_named(kind) && text.class(kind + 1) == Class::Proper && text.words[kind + 1].link == Link::None {
        return kind + 1;
    }
    let is_state =
        |&at: &usize| layout::place(text.letters(&(kind + 1..at))).is_some() && text.class(at) == Class::Proper;
    (kind + 2..end).rfind(is_state).filter(|&at| !key::has_campuses(text.letters(&(words.start..at)))).unwrap_or(end)
}

/// Where "Hospital" or "Medical Center" ends, if no other kind of thing comes before it.
pub fn end_of_hospital(text: &Text, words: &Span) -> Option<usize> {
    let kind = words.clone().find(|&at| text.class(at).is_kind())?;
    (text.class(kind) == Class::Hospital || rank::is_medical_centre(text, kind)).then_some(kind + 1)
}
