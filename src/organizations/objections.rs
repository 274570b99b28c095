//! Why words that are a record's name may still not mean it. Each objection is the end of a sentence.

use super::candidates::{Candidate, Place};
use super::edges::{self, Edge};
use super::forms::Form;
use super::key;
use super::layout::{self, Section};
use super::names::Name;
use super::rank::Rank;
use super::registry::Registry;
use super::text::{Text, overlap};
use super::vocabulary::Class;

const LONGER: &str = "the words are only part of a longer name";
const PART: &str = "the words seem to name a part of another organisation in the address";
const PLACE: &str = "the words seem to name a place";

/// By the words around it and by its place. It also notes whether the candidate is whole.
pub fn by_itself(one: &mut Candidate, text: &Text, section: &Section) -> Option<&'static str> {
    if one.place == Place::Elsewhere {
        return Some("it is in another country");
    }
    let (before, after) = (edges::before(one, text, section), edges::after(one, text, section));
    one.is_whole = before == Edge::Clear && after == Edge::Clear;
    let (words, letters) = (&text.words[one.words.clone()], text.letters(&one.words));
    let is_run_on = before == Edge::Within || after == Edge::Within;
    let needed = if one.form == Form::Acronym {
        let in_capitals = words.iter().all(|word| word.in_capitals) && !text.is_in_capitals();
        let is_acronym = if in_capitals { letters.len() > 2 } else { letters.len() > 3 && one.is_whole };
        if !is_acronym || one.is_plain {
            return Some("the words are not clearly an acronym");
        }
        let may_be_away = one.record.is_widespread || section.town(text, one.words.end).is_none();
        if in_capitals && letters.len() > 3 && !is_run_on && may_be_away { Place::Country } else { Place::Town }
    } else {
        let is_altered = !one.is_in_order || one.form < Form::WithoutCountry || text.has_comma(&one.words);
        if one.record.is_system && !letters.ends_with("system") && section.town(text, one.words.end).is_some() {
            return Some("it is a system, and the address seems to be that of a campus");
        }
        let must_be_whole = one.record.is_system
            || (one.is_plain && (is_altered || words.len() < 3 || Rank::of(text, &one.words) < Rank::Institute))
            || (!one.is_in_order && (text.has_comma(&one.words) || one.place < Place::Town));
        let is_pieced_together = one.form == Form::Shortened && text.has_comma(&one.words);
        if is_run_on || is_pieced_together || (is_altered && before != Edge::Clear) || (must_be_whole && !one.is_whole)
        {
            return Some(LONGER);
        }
        needed_place(one, text, section)
    };
    if one.place < needed {
        Some("the address does not confirm its place")
    } else if words.len() > 1
        && letters.len() <= words.len() + 1
        && (words[0].in_brackets || text.has_comma(&one.words))
    {
        Some("the letters seem to be initials")
    } else {
        is_place(one, text, section).then_some(PLACE)
    }
}

/// The less a name says by itself, the more the place must.
fn needed_place(one: &Candidate, text: &Text, section: &Section) -> Place {
    let (words, letters) = (&one.words, text.letters(&one.words));
    let rank = Rank::of(text, words);
    let is_first = words.start == section.words.start;
    let has_town = || section.town(text, words.end).is_some();
    let has_own_town = || one.record.sites.iter().any(|site| text.occurrences(words, &site.town).next().is_some());
    let is_in_every_town = (key::has_campuses(letters) && (has_town() || letters.ends_with("institutetechnology")))
        || (rank == Rank::Hospital && text.term(words.start) == "st");
    let is_reordered =
        !one.is_in_order && (words.len() > 2 || text.has_comma(words) || text.terms(words).any(key::is_ordered));
    if one.form < Form::WithoutCountry || is_in_every_town || is_reordered {
        return Place::Town;
    }
    let by_words = match rank {
        _ if words.len() == 1 && (letters.len() < 5 || one.form < Form::Name) => {
            if one.is_whole && is_first {
                Place::Country
            } else {
                Place::Town
            }
        }
        Rank::Hospital if !one.is_plain && has_town() && !has_own_town() => Place::Region,
        _ if !one.is_plain && (one.is_whole || text.has_kind(words)) => Place::Unknown,
        _ if !one.is_plain => {
            if is_first {
                Place::Country
            } else {
                Place::Town
            }
        }
        _ if one.is_whole && words.len() > 3 && !has_town() => Place::Unknown,
        Rank::University if one.form < Form::Name && words.len() < 4 && has_town() => Place::Town,
        Rank::University => Place::Unknown,
        Rank::Hospital => Place::Town,
        _ if rank >= Rank::Institute && words.len() > 3 => Place::Unknown,
        _ if rank >= Rank::Unknown || (!text.has_kind(words) && is_first && section.parts.len() < 4) => Place::Country,
        _ => Place::Town,
    };
    by_words.max(if one.form == Form::WithoutCountry { Place::Country } else { Place::Unknown })
}

fn is_place(one: &Candidate, text: &Text, section: &Section) -> bool {
    let (start, letters) = (one.words.start, text.letters(&one.words));
    let is_bare =
        !text.has_kind(&one.words) && !text.words[start].in_capitals && !text.words[one.words.end - 1].ends_company;
    let is_last = || section.town(text, section.words.start + 1).is_none_or(|town| town.start <= start);
    layout::place(letters).is_some()
        || one.record.sites.iter().any(|site| letters.trim_end_matches("city") == site.town || letters == site.region)
        || (is_bare && start > section.words.start && one.place < Place::Town && one.words.len() == 1 && is_last())
}

/// "Kelp University School of Medicine" is its university, as it is with no registry.
pub fn as_school(one: &Candidate, all: &[Candidate], text: &Text) -> Option<&'static str> {
    let is_university = |other: &Candidate| {
        let rest = other.words.end..one.words.end;
        other.objection.is_none()
            && other.words.start == one.words.start
            && text.has(&other.words, Class::University)
            && text.has(&rest, Class::Subject)
            && matches!(text.term(rest.start), "school" | "faculty" | "college")
    };
    (one.words.len() > 3 && text.has(&one.words, Class::School) && all.iter().any(is_university)).then_some(PART)
}

/// By the other matches, and the section's main names.
pub fn beside_others(
    one: &Candidate,
    taken: &[Candidate],
    names: &[Name],
    text: &Text,
    registry: &Registry,
) -> Option<&'static str> {
    let others = || taken.iter().filter(|other| other.record.id != one.record.id);
    let is_kin = |other: &Candidate| {
        registry.is_below(one.record, other.record)
            || registry.is_below(other.record, one.record)
            || one.record.related.contains(&other.record.id)
    };
    let main = || names.iter().filter(|name| name.rank >= Rank::Hospital);
    let is_main = main().any(|name| overlap(&name.words, &one.words));
    let is_beside_main = !is_main && main().next().is_some();
    let is_unit = text.class(one.words.start) != Class::Proper
        && text.has(&one.words, Class::Unit)
        && Rank::of(text, &one.words) == Rank::None;
    // One that is shared with others stands by itself.
    let is_own_institute = || match &one.record.parents[..] {
        [only] => others().any(|other| other.record.id == *only && other.record.is_education),
        _ => false,
    };
    let is_acronym = one.form == Form::Acronym;
    let first = &text.words[one.words.start];
    let spells_out =
        |name: &Name| name.rank >= Rank::Institute && name.words.end == one.words.start && first.in_brackets;
    if one.record.is_system && others().any(|other| registry.is_below(other.record, one.record)) {
        Some("it is the system of a campus that is named too")
    } else if is_beside_main && (is_unit || is_own_institute() || (one.is_plain && !others().any(is_kin))) {
        Some(PART)
    } else if one.words.len() == 1 && !one.is_whole && (is_beside_main || others().any(|other| other.is_whole)) {
        Some(LONGER)
    } else if is_acronym && is_beside_main && (text.letters(&one.words).len() < 4 || first.in_brackets) {
        Some(PART)
    } else if is_acronym && one.place < Place::Town && names.iter().any(spells_out) && !others().any(is_kin) {
        Some("the acronym seems to be that of the name before it")
    } else if !text.has_kind(&one.words)
        && !first.in_capitals
        && main().any(|name| name.words.end + 1 < one.words.start)
    {
        Some(PLACE)
    } else {
        None
    }
}
