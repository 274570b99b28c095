//! Finds the author on a byline whose name another field spells differently.

use std::cell::OnceCell;
use std::collections::HashMap;

use crate::domain::limits::NAMESAKES;
use crate::domain::name::{self, Name};
use crate::domain::name_key::NameKey;
use crate::domain::words::fold;
use crate::domain::work::Mention;

/// People put these in their profiles' names.
const TITLES: [&str; 4] = ["dr", "prof", "professor", "phd"];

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

    /// Index keys. Two spellings that match by any of the `MATCHES` share at least one.
    fn index_keys(&self) -> impl Iterator<Item = String> {
        let with_initial = |word: &String| format!("{word}/{}", self.key.initial());
        self.family.iter().chain([&self.key.family]).map(with_initial).chain([self.words.join(" ")])
    }
}

/// From strict to loose.
const MATCHES: [fn(&Spelling, &Spelling) -> bool; 4] = [
    |one, other| one.key == other.key,
    |one, other| one.key.fits(&other.key) || other.key.fits(&one.key),
    |one, other| one.words == other.words,
    |one, other| one.initial() == other.initial() && one.family.iter().any(|word| other.family.contains(word)),
];

pub struct NameMatcher {
    spellings: Vec<Spelling>,
    /// The authors' indexes by index key. Built on first use, since most records never need it.
    index: OnceCell<HashMap<String, Vec<usize>>>,
    /// `None` for a spelling that two people share.
    written: HashMap<String, Option<usize>>,
}

impl NameMatcher {
    /// `written` is how the byline spells some of its people, which spares a search.
    pub fn new(authors: &[Mention], written: &[(&str, usize)]) -> Self {
        let mut known = HashMap::new();
        for &(text, at) in written {
            known.entry(text.to_owned()).and_modify(|position| *position = None).or_insert(Some(at));
        }
        Self {
            spellings: authors.iter().map(|author| Spelling::of(&author.name)).collect(),
            index: OnceCell::new(),
            written: known,
        }
    }

    /// The index of the author who best matches this name. `None` for a tie.
    pub fn find(&self, text: &str) -> Option<usize> {
        if let Some(&position) = self.written.get(text.trim()) {
            return position;
        }
        let is_title =
            |word: &&str| TITLES.iter().any(|title| word.trim_end_matches(['.', ',']).eq_ignore_ascii_case(title));
        let words: Vec<&str> = text.split_whitespace().filter(|word| !is_title(word)).collect();
        let wanted = Spelling::of(&Name::parse(&words.join(" ")));
        let candidates = self.candidates(&wanted)?;
        MATCHES.iter().find_map(|alike| {
            let mut positions = candidates.iter().copied().filter(|&at| alike(&self.spellings[at], &wanted));
            positions.next().map(|first| positions.next().is_none().then_some(first))
        })?
    }

    /// `None` if they are too many to tell apart.
    fn candidates(&self, wanted: &Spelling) -> Option<Vec<usize>> {
        let index = self.index.get_or_init(|| {
            let mut index: HashMap<String, Vec<usize>> = HashMap::new();
            for (at, spelling) in self.spellings.iter().enumerate() {
                spelling.index_keys().for_each(|key| index.entry(key).or_default().push(at));
            }
            index.values_mut().for_each(Vec::dedup);
            index
        });
        let mut positions = Vec::new();
        for bearers in wanted.index_keys().filter_map(|key| index.get(&key)) {
            positions.extend((bearers.len() <= NAMESAKES.most).then_some(bearers)?);
        }
        positions.sort_unstable();
        positions.dedup();
        Some(positions)
    }
}
