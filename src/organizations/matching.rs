//! Chooses among the records whose names an address has.

use std::cmp::Reverse;

use super::candidates::{self, Candidate, Place};
use super::forms::Form;
use super::layout::Section;
use super::names::Name;
use super::objections;
use super::rank::Rank;
use super::registry::{Record, Registry};
use super::text::{Gap, Text, overlap};

/// A common acronym has hundreds of bearers.
const MAX_PASSED_OVER: usize = 5;

/// Sentences that explain a reading, if they are wanted.
pub struct Reasons(pub Option<Vec<String>>);

impl Reasons {
    pub fn add(&mut self, sentence: impl FnOnce() -> String) {
        if let Some(all) = &mut self.0 {
            all.push(sentence());
        }
    }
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
    let mut all = candidates::find(text, section, country, registry, reasons.0.is_some());
    for one in &mut all {
        one.objection = objections::by_itself(one, text, section);
    }
    for name in names {
        let covers = |one: &Candidate| one.objection.is_none() && overlap(&one.words, &name.words);
        if !all.iter().any(covers) {
            all.extend(candidates::find_similar(text, section, &name.words, country, registry));
            all.extend(candidates::find_university(text, section, &name.words, registry));
        }
    }
    for at in 0..all.len() {
        all[at].objection = all[at].objection.or_else(|| objections::as_school(&all[at], &all, text));
    }
    all.sort_by_key(|one| (Reverse(one.words.len()), Reverse(one.strength()), one.words.start, &one.record.id));
    let (mut open, mut passed): (Vec<_>, Vec<_>) = all.into_iter().partition(|one| one.objection.is_none());
    let mut taken: Vec<Candidate> = Vec::new();
    while let Some(longest) = open.first().map(|one| one.words.clone()) {
        let (mut rivals, rest): (Vec<_>, Vec<_>) = open.into_iter().partition(|one| one.words == longest);
        // "Kelp Hospital, Reef University" names both, even if it is the hospital's whole name.
        let is_owner = |one: &Candidate| {
            let is_apart = (text.has_kind(&(longest.start..one.words.start))
                && text.words[one.words.start].gap == Gap::Comma)
                || (text.has_kind(&(one.words.end..longest.end)) && text.words[one.words.end].gap == Gap::Comma);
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
    let objections: Vec<_> =
        taken.iter().map(|one| objections::beside_others(one, &taken, names, text, registry)).collect();
    taken.iter_mut().zip(objections).for_each(|(one, objection)| one.objection = objection);
    passed.extend(taken.extract_if(.., |one| one.objection.is_some()));
    taken.sort_by_key(|one| one.words.start);
    if reasons.0.is_some() {
        explain(text, &taken, passed, reasons);
    }
    taken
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

fn explain(text: &Text, taken: &[Candidate], mut passed: Vec<Candidate>, reasons: &mut Reasons) {
    for one in taken {
        let how = match one.form {
            Form::Acronym => "its acronym",
            Form::School => "the name of one of its schools",
            Form::Similar => "nearly its name",
            Form::Shortened => "a short form of its name",
            Form::InTown | Form::WithoutTown => "its name without the town",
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
