//! The ways in which addresses write a record's name.

use super::text::{Gap, Span, Text};
use super::vocabulary::{Class, Link};
use super::{key, layout};

/// How a record's name was made into an entry, from the least sure way up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Acronym,
    /// Not of a name: the address has a school that is called after it.
    School,
    /// Only by `similar::key`.
    Similar,
    /// Without the person whom it is named after, or without its subject.
    Shortened,
    /// As the next, but so many share what is left that it is filed under its town too.
    InTown,
    /// Without its town, which the address must then have elsewhere.
    WithoutTown,
    /// Without its country.
    WithoutCountry,
    Alias,
    Name,
    Identifier,
}

/// Each as the positions of its words. `towns` and `country` are the letters of the record's own.
pub fn of_name(text: &Text, form: Form, towns: &[String], country: &str) -> Vec<(Vec<usize>, Form)> {
    let all = key::without_brackets(text);
    let kept = |words: Span| words.filter(|&at| !text.words[at].in_brackets).collect::<Vec<_>>();
    let is_town = |letters: &str| towns.iter().any(|town| town == letters);
    let bracketed = text.letters(&(all.end..text.words.len()));
    let shortest_word = if form == Form::Name { 3 } else { 6 };
    if form == Form::Acronym || (all.len() == 1 && text.words[0].in_capitals && text.term(0).len() < shortest_word) {
        return vec![(kept(all), Form::Acronym)];
    }
    if is_town(bracketed) && bracketed != country {
        return vec![(text.all().collect(), form), (kept(all), Form::WithoutTown)];
    }
    let mut forms = vec![(kept(all.clone()), form)];
    if all.len() > 1 && matches!(text.term(all.end - 1), "group" | "holdings") && bracketed == country {
        forms.push((kept(0..all.end - 1), Form::WithoutCountry));
    }
    if all.len() < 3 {
        return forms;
    }
    let without_initials: Vec<usize> = kept(all.clone()).into_iter().filter(|&at| text.term(at).len() > 1).collect();
    if without_initials.len() > 2 {
        forms.push((without_initials, Form::Alias));
    }
    if let Some(named_after) = text.occurrences(&all, "namedafter").next() {
        forms.push((kept(0..named_after.start), Form::Alias));
    }
    for town in towns.iter().flat_map(|town| text.occurrences(&all, town)) {
        // A campus may be called after two towns.
        let is_last = town.end == all.end
            || (town.end + 1 == all.end
                && text.words[town.end].gap == Gap::Hyphen
                && text.has(&(0..town.start), Class::Proper));
        if town.start == 0 || is_last {
            let rest = if is_last { 0..town.start } else { town.end..all.end };
            let is_common = !is_last || !text.has(&rest, Class::Proper);
            forms.push((kept(rest), if is_common { Form::InTown } else { Form::WithoutTown }));
        }
    }
    let is_country =
        |words: &Span| text.letters(words).ends_with(country) && layout::place(text.letters(words)).is_some();
    if let Some(start) = (2..all.end).find(|&start| is_country(&(start..all.end))) {
        forms.push((kept(0..start), Form::WithoutCountry));
    }
    forms.extend(shortened(text, &all, is_town).into_iter().map(|words| (kept(words), Form::Shortened)));
    forms
}

fn shortened(text: &Text, all: &Span, is_town: impl Fn(&str) -> bool) -> Vec<Span> {
    let own = all.clone().take_while(|&at| text.class(at) == Class::Proper).count();
    // "Venn Reef State University" is also "Reef State University", but "Venn University of Reef" is not Reef's own.
    let is_name = |rest: &Span| {
        rest.len() > 2
            && text.has_kind(rest)
            && text.words[rest.start].link == Link::None
            && text.words[rest.start].gap == Gap::Space
    };
    let mut short: Vec<Span> = (1..own.min(4)).map(|start| start..all.end).filter(is_name).collect();
    if matches!(text.term(0), "national" | "federal") && text.class(1) == Class::Proper && all.len() > 3 {
        short.push(1..all.end);
    }
    let has_subject = own + 1 < all.end && text.class(own) == Class::Institute && text.words[own + 1].link == Link::Of;
    if own > 0 && has_subject && !is_town(text.letters(&(0..own))) {
        short.push(0..own + 1);
    }
    short
}
