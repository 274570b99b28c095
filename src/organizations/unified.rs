//! Pairs the addresses of a Web of Science record with its unified names, which also include parents and systems.

use foldhash::HashMap;

use super::key;
use super::text::{Span, Text};
use super::vocabulary::Class;

/// With more, only the names that have a word of an address's own are compared with it.
const MAX_COMPARED: usize = 30;
/// The likeness of a name that has all the words and more, such as that of a campus in another town.
const PARTLY: u32 = 100;
/// Enough of an address to reach its town.
const MAX_ADDRESS: usize = 400;

struct Unified<'a> {
    text: Text<'a>,
    /// Without its acronym in brackets.
    words: Span,
    key: String,
}

/// For each address of one article, the one of its unified names that it stands for, if that is clear.
pub fn unified_names<'a>(addresses: &[&str], names: &'a [String]) -> Vec<Option<&'a str>> {
    if names.is_empty() {
        return vec![None; addresses.len()];
    }
    let mut distinct: Vec<&'a str> = names.iter().map(String::as_str).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let names: Vec<Unified<'a>> =
        distinct.into_iter().map(Unified::new).filter(|name| !name.words.is_empty() && !name.is_system()).collect();
    let mut by_term: HashMap<&str, Vec<usize>> = HashMap::default();
    for (number, name) in names.iter().enumerate() {
        for term in name.text.terms(&name.text.all()).chain([name.key.as_str()]) {
            let bearers = by_term.entry(term).or_default();
            if bearers.last() != Some(&number) {
                bearers.push(number);
            }
        }
    }
    let first_part = |address: &str| {
        address.split(',').next().unwrap_or_default().len().min(address.floor_char_boundary(MAX_ADDRESS))
    };
    let firsts: Vec<Text> = addresses.iter().map(|address| Text::new(&address[..first_part(address)])).collect();
    let keys: Vec<String> = firsts.iter().map(key::of_name).collect();
    let same =
        |key: &String| by_term.get(key.as_str())?.iter().copied().take(MAX_COMPARED).find(|&at| names[at].key == *key);
    let exact: Vec<Option<usize>> = keys.iter().map(same).collect();
    let mut is_taken = vec![false; names.len()];
    exact.iter().flatten().for_each(|&at| is_taken[at] = true);
    let is_alone = names.len() == 1 && keys.iter().all(|key| *key == keys[0]);

    let each = addresses.iter().zip(&firsts).zip(exact).map(|((address, first), exact)| {
        if exact.is_some() || first.words.is_empty() {
            return exact;
        }
        let mut near: Vec<usize> = match names.len() <= MAX_COMPARED {
            true => (0..names.len()).collect(),
            false => first
                .terms(&first.all())
                .filter_map(|term| by_term.get(term))
                .filter(|all| all.len() <= MAX_COMPARED)
                .flatten()
                .copied()
                .collect(),
        };
        near.sort_unstable();
        near.dedup();
        let whole = Text::new(&address[..address.floor_char_boundary(MAX_ADDRESS)]);
        let mut scores: Vec<(u32, usize)> =
            near.into_iter().filter_map(|at| Some((names[at].likeness(first, &whole, is_taken[at])?, at))).collect();
        scores.sort_unstable();
        match scores[..] {
            [.., (second, _), (best, _)] if second == best => None,
            [.., (score, at)] => (score != PARTLY || !is_taken[at]).then_some(at),
            [] => {
                (is_alone && kind(first) == Some(Class::University) && kind(&names[0].text) == kind(first)).then_some(0)
            }
        }
    });
    each.map(|at| at.map(|at| names[at].text.source)).collect()
}

fn kind(text: &Text) -> Option<Class> {
    let kinds = [Class::Hospital, Class::University, Class::Academy, Class::Institute, Class::School, Class::Body];
    kinds.into_iter().find(|&kind| text.has(&text.all(), kind))
}

impl<'a> Unified<'a> {
    fn new(name: &'a str) -> Self {
        let text = Text::new(name);
        Self { words: key::without_brackets(&text), key: key::of_name(&text), text }
    }

    fn is_system(&self) -> bool {
        let is_of_campuses = self.text.has(&self.words, Class::University)
            || self.text.has(&self.words, Class::Institute) && self.words.len() < 7;
        is_of_campuses
            && self
                .text
                .source
                .split([' ', '(', ')'])
                .any(|word| word.eq_ignore_ascii_case("system") || word.eq_ignore_ascii_case("domain"))
    }

    /// In hundredths, if the first part of an address can be this name. `is_taken` says that another address is.
    fn likeness(&self, first: &Text, whole: &Text, is_taken: bool) -> Option<u32> {
        let (name, words) = (&self.text, first.all());
        let own: Vec<usize> = self.words.clone().filter(|&at| !name.words[at].in_brackets).collect();
        let initials: String = own.iter().map(|&at| &name.term(at)[..1]).collect();
        if words.len() == 1
            && (initials == first.term(0)
                || name.terms(&(self.words.end..name.words.len())).any(|term| term == first.term(0)))
        {
            return Some(200);
        }
        // "KU" is in "Katholieke Univ Kelpton".
        let capitals: String =
            first.source.split(' ').filter_map(|word| word.chars().next()).collect::<String>().to_ascii_lowercase();
        let has = |text: &Text, term: &str| {
            text.terms(&text.all()).any(|other| is_alike(term, other))
                || (term.len() > 1 && text.source != name.source && capitals.starts_with(term))
        };
        let weight = |text: &Text, at: usize| if text.class(at) == Class::Proper { 3 } else { 1 };
        let share = |text: &Text, words: &mut dyn Iterator<Item = usize>, other: &Text| {
            let is_joined =
                |at: usize| text.term(at).len() > 1 && other.occurrences(&other.all(), text.term(at)).next().is_some();
            let (found, all) = words.fold((0, 0), |(found, all), at| {
                (
                    found + weight(text, at) * u32::from(has(other, text.term(at)) || is_joined(at)),
                    all + weight(text, at),
                )
            });
            100 * found / all
        };
        if first.letters(&words) == name.letters(&self.words) {
            return Some(200);
        }
        let written = share(first, &mut words.clone(), name);
        let unified = share(name, &mut own.iter().copied(), first);
        let with_town = share(name, &mut own.iter().copied(), whole);
        let shares_own_word = words.clone().any(|at| first.class(at) == Class::Proper && has(name, first.term(at)));
        let is_other_kind = matches!((kind(first), kind(name)), (Some(one), Some(other)) if one != other
            && (one == Class::Hospital || other == Class::Hospital || other == Class::Body || other == Class::Academy || (one != Class::University && other == Class::University && unified < 50)));
        if written == 100 && (50..100).contains(&with_town) && !is_other_kind {
            return Some(PARTLY);
        }
        let fits = match is_taken {
            true => unified == 100 || written == 100 && with_town == 100,
            false => {
                written == 100 && with_town == 100
                    || shares_own_word && (with_town == 100 || written + with_town >= 150)
                    || written + with_town >= 160
            }
        };
        (fits && !is_other_kind).then_some(written + (unified + with_town) / 2)
    }
}

/// One may be the other's initial or abbreviation, or have another language's ending.
fn is_alike(one: &str, other: &str) -> bool {
    let shared = one.bytes().zip(other.bytes()).take_while(|(one, other)| one == other).count();
    one == other
        || (shared == 1 && one.len().min(other.len()) == 1)
        || (shared >= 4 && shared + usize::from(shared >= 6) * 2 >= one.len().min(other.len()))
}
