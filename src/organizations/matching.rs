//! Chooses among the records whose names an address has.

use std::cmp::Reverse;

use super::candidates::{self, Candidate, Place};
use super::layout::Section;
use super::names::{self, Name, Rank};
use super::registry::{Form, Record, Registry};
use super::text::{Gap, Span, Text};
use super::vocabulary::Class;

/// A common acronym has hundreds of bearers.
const MAX_PASSED_OVER: usize = 5;

const PART: &str = "the words seem to name a part of another organisation in the address";

/// Sentences that explain a reading, if they are wanted.
pub struct Reasons(pub Option<Vec<String>>);

impl Reasons {
    pub fn add(&mut self, sentence: impl FnOnce() -> String) {
        if let Some(all) = &mut self.0 {
            all.push(sentence());
        }
    }
}

pub fn overlap(one: &Span, other: &Span) -> bool {
    one.start < other.end && other.start < one.end
}

/// In the order of the address. `names` are the section's main ones.
pub fn matches<'a>(
    text: &Text,
    section: &Section,
    names: &[Name],
    country: &str,
    registry: &'a Registry,
    reasons: &mut Reasons,
) -> Vec<Candidate<'a>> {
    let mut all = candidates::find(text, section, country, registry);
    for name in names {
        let covers = |one: &Candidate| one.objection.is_none() && overlap(&one.words, &name.words);
        if !all.iter().any(covers) {
            all.extend(candidates::find_similar(text, section, &name.words, country, registry));
            all.extend(candidates::find_university(text, section, &name.words, registry));
        }
    }
    pass_over_schools(&mut all, text);
    all.sort_by_key(|one| (Reverse(one.words.len()), Reverse(one.strength()), one.words.start, &one.record.id));
    let (mut open, mut passed): (Vec<_>, Vec<_>) = all.into_iter().partition(|one| one.objection.is_none());
    let mut taken: Vec<Candidate> = Vec::new();
    while let Some(longest) = open.first().map(|one| one.words.clone()) {
        let (mut rivals, rest): (Vec<_>, Vec<_>) = open.into_iter().partition(|one| one.words == longest);
        // "Kelp Hospital, Reef University" names both, even if it is the hospital's whole name.
        let is_owner = |one: &Candidate| {
            let has_kind = |words: Span| words.into_iter().any(|at| text.class(at).is_kind());
            let is_apart = has_kind(longest.start..one.words.start)
                || (has_kind(one.words.end..longest.end) && text.words[one.words.end].gap == Gap::Comma);
            is_apart && names.iter().any(|name| name.words == one.words && name.rank >= Rank::Academy)
        };
        open = rest.into_iter().filter(|one| !overlap(&one.words, &longest) || is_owner(one)).collect();
        if let Some(best) = best(&rivals, registry) {
            taken.push(rivals.remove(best));
        }
        let objection = match taken.last().is_some_and(|last| last.words == longest) {
            true => "another of that name fits better",
            false => "another of that name fits as well",
        };
        passed.extend(rivals.into_iter().map(|one| Candidate { objection: Some(objection), ..one }));
    }
    let objections: Vec<_> = taken.iter().map(|one| objection(text, one, &taken, names, registry)).collect();
    taken.iter_mut().zip(objections).for_each(|(one, objection)| one.objection = objection);
    passed.extend(taken.extract_if(.., |one| one.objection.is_some()));
    taken.sort_by_key(|one| one.words.start);
    if reasons.0.is_some() {
        explain(text, &taken, passed, reasons);
    }
    taken
}

/// "Kelp University School of Medicine" is its university, as it is with no registry.
fn pass_over_schools(all: &mut [Candidate], text: &Text) {
    let is_school = |one: &Candidate| {
        let is_university = |other: &Candidate| {
            let (start, end) = (other.words.start, other.words.end);
            other.objection.is_none()
                && start == one.words.start
                && end < one.words.end
                && matches!(text.term(end), "school" | "faculty" | "college")
                && text.has(&other.words, Class::University)
                && (end + 1..one.words.end).any(|at| text.class(at) == Class::Subject)
        };
        one.words.len() > 3
            && one.objection.is_none()
            && text.has(&one.words, Class::School)
            && all.iter().any(is_university)
    };
    let schools: Vec<usize> = (0..all.len()).filter(|&at| is_school(&all[at])).collect();
    schools.into_iter().for_each(|at| all[at].objection = Some(PART));
}

impl Candidate<'_> {
    fn strength(&self) -> impl Ord + use<> {
        let Self { place, form, is_in_order, record, .. } = *self;
        (
            form > Form::Shortened,
            place,
            !record.is_system,
            form >= Form::Alias,
            is_in_order,
            record.is_active,
            form,
            record.is_education,
        )
    }
}

/// The rivals have the same words, and the strongest is first.
fn best(rivals: &[Candidate], registry: &Registry) -> Option<usize> {
    let equals = &rivals[..rivals.iter().take_while(|one| one.strength() == rivals[0].strength()).count()];
    let covers = |one: &Record, other: &Record| one.id == other.id || registry.is_below(other, one);
    equals.iter().position(|one| equals.iter().all(|other| covers(one.record, other.record)))
}

/// What the rest of the address says against a match.
fn objection(
    text: &Text,
    one: &Candidate,
    taken: &[Candidate],
    names: &[Name],
    registry: &Registry,
) -> Option<&'static str> {
    let others = || taken.iter().filter(|other| other.record.id != one.record.id);
    let is_kin = |other: &Candidate| {
        registry.is_below(one.record, other.record)
            || registry.is_below(other.record, one.record)
            || one.record.related.contains(&other.record.id)
    };
    let has_other_main = names.iter().any(|name| name.rank >= Rank::Hospital && !overlap(&name.words, &one.words));
    let is_weak = one.is_plain || one.form <= Form::Shortened;
    let is_main = names.iter().any(|name| name.rank >= Rank::Hospital && overlap(&name.words, &one.words));
    let spells_out = |name: &Name| name.rank >= Rank::Institute && name.words.end == one.words.start;
    if one.record.is_system && others().any(|other| registry.is_below(other.record, one.record)) {
        Some("it is the system of a campus that is named too")
    } else if is_weak
        && !is_main
        && has_other_main
        && !others().any(is_kin)
        && (one.is_plain || one.place < Place::Town)
    {
        Some(PART)
    } else if has_other_main
        && text.class(one.words.start) != Class::Proper
        && names::rank(text, &one.words) == Rank::None
        && text.has(&one.words, Class::Unit)
    {
        Some(PART)
    } else if one.words.len() == 1 && !one.is_whole && others().any(|other| other.is_whole) {
        Some("the word is only part of a longer name")
    } else if one.form == Form::Acronym
        && one.place < Place::Town
        && names.iter().any(spells_out)
        && !others().any(is_kin)
    {
        Some("the acronym seems to be that of the name before it")
    } else {
        None
    }
}

fn explain(text: &Text, taken: &[Candidate], mut passed: Vec<Candidate>, reasons: &mut Reasons) {
    for one in taken {
        let how = match one.form {
            Form::Acronym => "its acronym",
            Form::School => "the name of one of its schools",
            Form::Similar => "nearly its name",
            Form::Shortened => "a short form of its name",
            Form::WithoutTown => "its name without the town",
            Form::WithoutCountry => "its name without the country",
            _ if !one.is_in_order => "the words of its name in another order",
            Form::Alias => "one of its other names",
            Form::Name | Form::Identifier => "its name",
        };
        let place = match one.place {
            Place::Town => "the address has its town",
            Place::Region => "the address has its region",
            Place::Country => "the country agrees",
            Place::Unknown | Place::Elsewhere => "no other fits as well",
        };
        let Record { name, id, .. } = one.record;
        reasons.add(|| format!("\"{}\" is {name} ({id}): that is {how}, and {place}.", text.written(&one.words)));
    }
    let is_within = |one: &Candidate, other: &Candidate| overlap(&one.words, &other.words) && one.words != other.words;
    passed.retain(|one| !taken.iter().any(|other| other.record.id == one.record.id || is_within(one, other)));
    passed.sort_by_key(|one| (one.words.start, one.words.end, Reverse(one.place), &one.record.id));
    passed.dedup_by_key(|one| (one.words.clone(), &one.record.id));
    for bearers in passed.chunk_by(|one, other| one.words == other.words) {
        let written = text.written(&bearers[0].words);
        for one in bearers.iter().take(MAX_PASSED_OVER) {
            let (Record { name, id, .. }, why) = (one.record, one.objection.unwrap_or_default());
            reasons.add(|| format!("\"{written}\" is not taken for {name} ({id}): {why}."));
        }
        if bearers.len() > MAX_PASSED_OVER {
            reasons.add(|| format!("Others that \"{written}\" is not taken for: {}.", bearers.len() - MAX_PASSED_OVER));
        }
    }
}
