//! Building a byline, and finding on it a name that another field spells in its own way.

use std::collections::HashMap;

use crate::model::name::{self, Name};
use crate::model::name_key::NameKey;
use crate::model::words::fold;
use crate::model::work::{Mention, Work};

const NOBODY: [&str; 5] = ["anonymous", "anon", "noauthornameavailable", "noauthorslisted", "nana"];
/// People put these in their profiles' names.
const TITLES: [&str; 4] = ["dr", "prof", "professor", "phd"];
const AND_MORE: [&str; 2] = ["others", "etal"];

/// Adds a person or a group, and gives the person.
pub fn add<'a>(work: &'a mut Work, text: &str) -> Option<&'a mut Mention> {
    add_as(work, text, Name::parse)
}

pub fn add_as<'a>(work: &'a mut Work, text: &str, parse: impl FnOnce(&str) -> Name) -> Option<&'a mut Mention> {
    let text = text.split_whitespace().filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" ");
    let key = fold(&text).concat();
    if AND_MORE.contains(&key.as_str()) {
        mark_incomplete(work);
    } else if name::is_group(&text) {
        work.add_group(&text);
    } else if text.contains(char::is_alphabetic) && !NOBODY.contains(&key.as_str()) {
        work.authors.push(parse(&text).into());
        return work.authors.last_mut();
    }
    None
}

/// All that is known is that there is at least one more, which keeps the last listed from counting as last or sole.
pub fn mark_incomplete(work: &mut Work) {
    work.stated_authors = Some(work.authors.len() as i32 + 1);
}

/// Adds a byline that is given twice: with initials, and in full. Gives each full spelling with its person's place.
pub fn add_short_and_full<'a>(work: &mut Work, short: &[&'a str], full: &[&'a str]) -> Vec<(&'a str, usize)> {
    let mut places = Vec::new();
    for (at, &text) in if full.len() >= short.len() { full } else { short }.iter().enumerate() {
        let parse = |text: &str| match short.get(at).filter(|_| full.len() == short.len()) {
            Some(short) => in_full(short, text),
            None => Name::parse(text),
        };
        if add_as(work, text, parse).is_some() {
            places.push((text, work.authors.len() - 1));
        }
    }
    places
}

/// The short form settles what the full one leaves open: that `WU, LI` has no two initials, and which word of
/// `Wu Lina` is the family name.
fn in_full(short: &str, full: &str) -> Name {
    let short_name = Name::parse(short);
    if fold(short).concat() == fold(full).concat() {
        return Name::parse(if full.contains(',') || !short.contains(',') { full } else { short });
    }
    let full = name::uncapitalised(full);
    match full.split_at_checked(short_name.family.len()) {
        Some((family, given))
            if !full.contains(',') && given.starts_with(' ') && family.eq_ignore_ascii_case(&short_name.family) =>
        {
            Name::new(family, given)
        }
        _ => Name::parse(&full),
    }
}

struct Spelling {
    key: NameKey,
    /// Its words in alphabetical order, since profiles often swap the two parts.
    words: Vec<String>,
    family: Vec<String>,
}

impl Spelling {
    fn of(name: &Name) -> Self {
        // Web of Science writes Müller as Mueller in one field and Muller in another.
        let family = fold(&name.family).join(" ").replace("ue", "u").replace("oe", "o").replace("ae", "a");
        let mut words = fold(&name.to_string());
        words.sort();
        let plain = Name { family, given: name.given.clone() };
        let family = fold(&plain.family).into_iter().filter(|word| !name::is_particle(word)).collect();
        Self { key: NameKey::of(&plain), words, family }
    }

    fn initial(&self) -> Option<char> {
        self.key.given.first()?.chars().next()
    }
}

/// From strict to loose.
const LIKENESSES: [fn(&Spelling, &Spelling) -> bool; 4] = [
    |one, other| one.key == other.key,
    |one, other| one.key.fits(&other.key) || other.key.fits(&one.key),
    |one, other| one.words == other.words,
    |one, other| one.initial() == other.initial() && one.family.iter().any(|word| other.family.contains(word)),
];

pub struct Finder {
    spellings: Vec<Spelling>,
    /// `None` for a spelling that two people share.
    written: HashMap<String, Option<usize>>,
}

impl Finder {
    /// `written` is how the byline spells some of its people, which spares a search.
    pub fn new(authors: &[Mention], written: &[(&str, usize)]) -> Self {
        let mut known = HashMap::new();
        for &(text, at) in written {
            known.entry(text.to_owned()).and_modify(|place| *place = None).or_insert(Some(at));
        }
        Self { spellings: authors.iter().map(|author| Spelling::of(&author.name)).collect(), written: known }
    }

    /// The place of the one person who is most like this name. A tie finds nobody.
    pub fn find(&self, text: &str) -> Option<usize> {
        if let Some(&place) = self.written.get(text.trim()) {
            return place;
        }
        let is_title =
            |word: &&str| TITLES.iter().any(|title| word.trim_end_matches(['.', ',']).eq_ignore_ascii_case(title));
        let words: Vec<&str> = text.split_whitespace().filter(|word| !is_title(word)).collect();
        let wanted = Spelling::of(&Name::parse(&words.join(" ")));
        LIKENESSES.iter().find_map(|alike| {
            let mut places = (0..self.spellings.len()).filter(|&at| alike(&self.spellings[at], &wanted));
            places.next().map(|first| places.next().is_none().then_some(first))
        })?
    }
}
