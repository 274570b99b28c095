//! Search keys: text folded to lower-case ASCII words, the same way at load and at query time.

use std::cmp::Reverse;
use std::sync::LazyLock;

use foldhash::HashSet;
use regex_lite::Regex;

use super::markup;
use super::name::PersonName;

/// Longer words are matched by their beginning, which bounds index keys and the spellings of a typo.
const MAX_WORD_LENGTH: usize = 40;
/// Keeps the keys of a title or a person well within what a tsvector can hold.
pub const MAX_KEYS: usize = 2000;
const MAX_REPEATED: usize = 12;
/// Sets an author's id apart from the words of their name.
const ID_MARK: char = '=';

/// The English words that PostgreSQL's text search leaves out too.
pub const STOP_WORDS: &str = "about above after again against all am an and any are as at be because been before being \
    below between both but by can did do does doing don down during each few for from further had has have having he \
    her here hers herself him himself his how if in into is it its itself just me more most my myself no nor not now of \
    off on once only or other our ours ourselves out over own same she should so some such than that the their theirs \
    them themselves then there these they this those through to too under until up very was we were what when where \
    which while who whom why will with you your yours yourself yourselves";

/// Whether a key is no number, single letter or stop word.
pub fn is_telling(key: &str) -> bool {
    static STOPPED: LazyLock<HashSet<&str>> = LazyLock::new(|| STOP_WORDS.split(' ').collect());
    key.len() > 1 && key.bytes().any(|byte| byte.is_ascii_lowercase()) && !STOPPED.contains(key)
}

pub fn fold(text: &str) -> Vec<String> {
    // The classic tables keep arXiv's TeX, some of it damaged: R\'enyi, Schr\odinger.
    let without_tex = text.contains('\\').then(|| markup::from_tex(text).replace('\\', ""));
    let text = without_tex.as_deref().unwrap_or(text);
    // An apostrophe joins, so that "O'Kelp" is found as "okelp".
    let ascii = deunicode::deunicode_with_tofu(text, " ").to_ascii_lowercase().replace('\'', "");
    let words = ascii.split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word[..word.len().min(MAX_WORD_LENGTH)].to_owned()).collect()
}

/// As `fold`, but a possessive is its noun, so that "Lotka" finds "Lotka's law".
pub fn of_text(text: &str) -> Vec<String> {
    static POSSESSIVE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"([^\s\\])['’][sS]\b").expect("it is valid"));
    if text.contains(['\'', '’']) { fold(&POSSESSIVE.replace_all(text, "$1")) } else { fold(text) }
}

/// The telling words that a text repeats, which say what it is about: at most `MAX_REPEATED`, the commonest first.
pub fn most_repeated(text: &str) -> Vec<String> {
    let mut words = fold(text);
    words.retain(|word| word.len() > 3 && is_telling(word));
    words.sort_unstable();
    let mut repeated: Vec<&[String]> = words.chunk_by(|a, b| a == b).filter(|same| same.len() > 1).collect();
    repeated.sort_by_key(|same| Reverse((same.len(), same[0].len())));
    repeated.into_iter().take(MAX_REPEATED).map(|same| same[0].clone()).collect()
}

/// `İ` is `i`, with no dot added.
pub fn lower(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.replace('İ', "I").to_lowercase() }
}

/// The one key by which an author's id is found.
pub fn id_key(id: &str) -> String {
    std::iter::once(ID_MARK).chain(fold(id).concat().chars().take(MAX_WORD_LENGTH)).collect()
}

/// An author's keys, separated by spaces. With no name, the id stands in: `VennO` is "venn" and "o".
pub fn author_keys(id: &str, name: Option<&PersonName>) -> String {
    let mut keys = name.map(name_keys).unwrap_or_default();
    if keys.is_empty() {
        keys = fold(&spaced_at_capitals(id));
        keys.push(length_key(&keys));
    }
    keys.push(id_key(id));
    keys.join(" ")
}

/// Its words, and then each part both run together and split, since `Klaus-Robert` is also written `KlausRobert`.
pub fn name_keys(name: &PersonName) -> Vec<String> {
    let mut keys: Vec<String> = name.parts().flat_map(fold).collect();
    let length = (!keys.is_empty()).then(|| length_key(&keys));
    for part in name.parts().filter(|part| !part.chars().skip(1).all(char::is_lowercase)) {
        let split = fold(&spaced_at_capitals(part));
        if split.len() > 1 {
            keys.push(split.concat().chars().take(MAX_WORD_LENGTH).collect());
            keys.extend(split);
        }
    }
    keys.extend(length);
    keys
}

/// The number of letters in a name. One that has every word typed, and no more letters, is the name typed.
pub fn length_key(keys: &[String]) -> String {
    format!("#{}", keys.iter().map(String::len).sum::<usize>())
}

/// A title's keys, separated by spaces.
pub fn title_keys(title: &str) -> String {
    title_words(title).join(" ")
}

fn title_words(title: &str) -> Vec<String> {
    let mut keys = fold(title);
    keys.truncate(MAX_KEYS);
    keys
}

/// A title's keys, sorted and distinct, as `articles.words` has them.
pub fn title_set(title: &str) -> Vec<String> {
    let mut keys = title_words(title);
    keys.sort_unstable();
    keys.dedup();
    keys
}

pub fn spaced_at_capitals(id: &str) -> String {
    let mut spaced = String::with_capacity(id.len() + 2);
    for symbol in id.chars() {
        if symbol.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(symbol);
    }
    spaced
}

/// Every key that is one wrong, missing, extra or swapped letter away from this one.
pub fn near_misses(key: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    for at in usize::from(key.starts_with(ID_MARK))..=key.len() {
        let (before, after) = key.split_at(at);
        spellings.extend(('a'..='z').map(|letter| format!("{before}{letter}{after}")));
        if let Some((first, rest)) = after.split_at_checked(1) {
            spellings.push(format!("{before}{rest}"));
            spellings.extend(('a'..='z').map(|letter| format!("{before}{letter}{rest}")));
            spellings.extend(rest.split_at_checked(1).map(|(second, rest)| format!("{before}{second}{first}{rest}")));
        }
    }
    spellings.retain(|spelling| !spelling.is_empty());
    spellings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_drops_case_accents_and_punctuation() {
        assert_eq!(fold("Ordóvez-O’Kelp, É."), ["ordovez", "okelp", "e"]);
        assert_eq!(fold("Ordo\u{301}vez"), ["ordovez"]);
        assert_eq!(fold("Орлова"), ["orlova"]);
    }

    #[test]
    fn a_possessive_is_its_noun_in_a_text() {
        assert_eq!(of_text("Venn's and Ordové’s law, O'Shea's"), ["venn", "and", "ordove", "law", "oshea"]);
    }

    #[test]
    fn an_author_without_a_name_is_found_by_the_parts_of_the_id() {
        assert_eq!(author_keys("VennO-2", None), "venn o 2 #6 =venno2");
    }

    #[test]
    fn near_misses_cover_each_kind_of_typo() {
        for typo in ["okorro", "okro", "okuro", "okroo"] {
            assert!(near_misses(typo).contains(&"okoro".to_owned()), "{typo}");
        }
    }
}
