//! The keys under which two spellings of a reference are one work.

use super::folding::fold;
use super::parsed::Parsed;
use super::{authors, sources};
use crate::domain::name::is_particle;

/// Sources cut, join and misspell the rest of a family name, and the other parts of a key tell namesakes apart.
const FAMILY_LETTERS: usize = 4;
/// A shorter title, such as "Introduction", does not name a work.
const MIN_TITLE_LETTERS: usize = 15;
/// With no author it takes more.
const MIN_ANONYMOUS_WORDS: usize = 3;
const MAX_LETTERS: usize = 250;

impl Parsed {
    /// The surest first. Each starts with its kind: `page:`, `title:`, `source:` or `text:`. A reference that says too
    /// little to name one work, such as `[Anonymous], 2005, THESIS`, has none.
    pub fn keys(&self) -> Vec<String> {
        let (whole_family, initial) = authors::folded(&self.author);
        let (family, initial) = (family_key(&whole_family), initial.unwrap_or('-'));
        let (volume, page) = (number_key(&self.volume), number_key(&self.page));
        // Web of Science gives a whole book its first page.
        let page = if volume.is_empty() && page == "1" { String::new() } else { page };
        let is_whole = volume.is_empty() && page.is_empty();
        let source = sources::initials(if is_whole && self.source.is_empty() { &self.title } else { &self.source });
        let mut keys = Vec::with_capacity(3);

        if let Some(year) = self.year {
            if !volume.is_empty() && !page.is_empty() {
                // Many journals start each article at page 1.
                let key = |family: &str| match page == "1" || family.is_empty() {
                    true => format!("page:{family} {year} {volume} {page} {initial} {source}"),
                    false => format!("page:{family} {year} {volume} {page}"),
                };
                keys.push(key(&family));
                // Sources differ on where a family name of several words starts.
                let last = whole_family.rsplit_once(' ').filter(|_| self.is_of_work).map(|(_, last)| family_key(last));
                keys.extend(last.filter(|last| *last != family).map(|last| key(&last)));
            }
            let title = letters(if is_whole && self.title.is_empty() { &self.source } else { &self.title });
            if !family.is_empty() && title.len() >= MIN_TITLE_LETTERS
                || self.title.split(' ').count() > 2 * MIN_ANONYMOUS_WORDS
            {
                keys.push(format!("title:{family} {year} {title}"));
            }
            if !family.is_empty() && !source.is_empty() {
                let start = format!("source:{family} {initial} {year} {source}");
                // A title tells apart what a volume alone would join.
                let is_untitled = self.title.is_empty() || self.source.is_empty();
                if !volume.is_empty() && (self.is_of_work || page.is_empty() && is_untitled) {
                    keys.push(format!("{start} v{volume}"));
                }
                if !page.is_empty() && page != "1" {
                    keys.push(format!("{start} p{page}"));
                } else if is_whole && (is_untitled || keys.is_empty()) {
                    keys.push(start);
                }
            }
        }
        let words = self.title.split_whitespace().chain(self.source.split_whitespace()).count();
        let is_named = if self.title.starts_with('[') && self.year.is_none() {
            // `[No title captured]`
            false
        } else if family.is_empty() {
            words >= MIN_ANONYMOUS_WORDS && (volume.is_empty() || !page.is_empty())
        } else {
            words > 0
        };
        if keys.is_empty() && is_named {
            keys.push(format!("text:{}", letters(&self.text())));
        }
        keys
    }
}

/// The same with or without particles, joined or apart, and for `ü` as `u` or `ue`.
fn family_key(folded: &str) -> String {
    let mut name = folded;
    while let Some((_, rest)) = name.split_once(' ').filter(|(word, _)| is_particle(word)) {
        name = rest;
    }
    let joined: String = name.chars().filter(|&letter| letter != ' ').take(30).collect();
    let mut name = joined.as_str();
    let particles = ["vander", "vanden", "van", "von", "de", "al", "el", "la", "le", "di", "da", "du"];
    while let Some(rest) =
        particles.iter().find_map(|particle| name.strip_prefix(particle).filter(|rest| rest.len() >= 3))
    {
        name = rest;
    }
    let mut key = String::with_capacity(FAMILY_LETTERS);
    for letter in name.chars() {
        if key.len() < FAMILY_LETTERS && !(letter == 'e' && key.ends_with(['a', 'o', 'u'])) {
            key.push(letter);
        }
    }
    key
}

/// Sources differ on the letters and zeros before a number: `e0123` is `123`.
fn number_key(number: &str) -> String {
    let digits = number.trim_start_matches(|symbol: char| !matches!(symbol, '1'..='9'));
    let end = digits.bytes().take(MAX_LETTERS).take_while(u8::is_ascii_alphanumeric).count();
    if end == 0 { letters(number) } else { digits[..end].to_ascii_lowercase() }
}

/// Run together, since hyphens come and go, and without the words that do too.
fn letters(text: &str) -> String {
    let mut letters: String =
        fold(text).split(' ').filter(|word| !matches!(*word, "a" | "an" | "the" | "and")).collect();
    letters.truncate(MAX_LETTERS);
    letters
}
