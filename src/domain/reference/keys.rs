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
const MIN_ANONYMOUS_TITLE_WORDS: usize = 7;
/// So high a page is nearly always an article number.
const ARTICLE_NUMBER_DIGITS: usize = 5;
const MAX_LETTERS: usize = 250;

impl Parsed {
    /// The surest first. Each starts with its kind: `page:`, `title:`, `source:` or `text:`. A reference that says too
    /// little to name one work, such as `[Anonymous], 2005, THESIS`, has none.
    pub fn keys(&self) -> Vec<String> {
        let folded = Folded::of(self);
        let mut keys = Vec::with_capacity(3);
        if self.year.is_some() {
            self.add_page_keys(&folded, &mut keys);
            keys.extend(self.title_key(&folded));
            self.add_source_keys(&folded, &mut keys);
            // A book's source may be an abbreviation, which must not stand as a title of its own beside the full one.
            if folded.is_whole() && self.title.is_empty() {
                keys.reverse();
            }
        }
        if keys.is_empty() && self.names_a_work(&folded) {
            keys.push(["text:", &letters(&self.text())].concat());
        }
        keys
    }

    /// Too little to name a work, except within the references of one article.
    pub fn author_and_year(&self) -> Option<(String, i32)> {
        Some(family_key(&authors::folded(&self.author).0)).filter(|family| !family.is_empty()).zip(self.year)
    }

    fn add_page_keys(&self, folded: &Folded, keys: &mut Vec<String>) {
        let Folded { family, initial, year, source, volume, page, .. } = folded;
        if volume.is_empty() || page.is_empty() {
            return;
        }
        // Many journals start each article at page 1.
        let key = |family: &str| match page == "1" || family.is_empty() {
            true => key_of("page:", &[family, year, volume, page, initial, source]),
            false => key_of("page:", &[family, year, volume, page]),
        };
        keys.push(key(family));
        // Sources differ on where a family name of several words starts.
        let last = folded.whole_family.rsplit_once(' ').filter(|_| self.is_of_work).map(|(_, last)| family_key(last));
        keys.extend(last.filter(|last| last != family).map(|last| key(&last)));
    }

    fn title_key(&self, folded: &Folded) -> Option<String> {
        let title = letters(if folded.is_whole() && self.title.is_empty() { &self.source } else { &self.title });
        let is_telling = !folded.family.is_empty() || self.title.split(' ').count() >= MIN_ANONYMOUS_TITLE_WORDS;
        (is_telling && title.len() >= MIN_TITLE_LETTERS)
            .then(|| key_of("title:", &[&folded.family, &folded.year, &title]))
    }

    fn add_source_keys(&self, folded: &Folded, keys: &mut Vec<String>) {
        let Folded { family, initial, year, source, volume, page, .. } = folded;
        if family.is_empty() || source.is_empty() {
            return;
        }
        let key = |tag, number| key_of("source:", &[family, initial, year, source, tag, number]);
        let is_untitled = self.title.is_empty() || self.source.is_empty();
        if !page.is_empty() && page != "1" {
            keys.push(key("page", page));
        } else if folded.is_whole() && (is_untitled || keys.is_empty()) {
            keys.push(key("", ""));
        }
        if volume.is_empty() {
            return;
        }
        // Web of Science gives no article numbers, so its references meet articles and other references by the volume.
        // Those two have titles, which are surer, and so do not meet each other by it.
        if self.is_of_work || page.is_empty() && is_untitled {
            keys.push(key("volume", volume));
        }
        let is_article_number = !is_untitled && (page.len() >= ARTICLE_NUMBER_DIGITS || self.page.starts_with('e'));
        if !self.is_of_work && (page.is_empty() || is_article_number) {
            keys.push(key("cited volume", volume));
        }
    }

    fn names_a_work(&self, folded: &Folded) -> bool {
        let words = self.title.split_whitespace().chain(self.source.split_whitespace()).count();
        // `[No title captured]`
        let is_placeholder = self.title.starts_with('[') && self.year.is_none();
        let is_only_a_volume = !folded.volume.is_empty() && folded.page.is_empty();
        let fewest = if folded.family.is_empty() { MIN_ANONYMOUS_WORDS } else { 1 };
        words >= fewest && !is_placeholder && !(folded.family.is_empty() && is_only_a_volume)
    }
}

/// The parts of a reference as keys hold them.
struct Folded {
    whole_family: String,
    family: String,
    initial: String,
    year: String,
    source: String,
    volume: String,
    page: String,
}

impl Folded {
    fn of(parsed: &Parsed) -> Self {
        let (whole_family, initial) = authors::folded(&parsed.author);
        let (volume, mut page) = (number_key(&parsed.volume), number_key(&parsed.page));
        // Web of Science gives a whole book its first page.
        if volume.is_empty() && page == "1" {
            page.clear();
        }
        let is_book = volume.is_empty() && page.is_empty() && parsed.source.is_empty();
        Self {
            family: family_key(&whole_family),
            whole_family,
            initial: String::from_iter(initial),
            year: parsed.year.map(|year| year.to_string()).unwrap_or_default(),
            source: sources::initials(if is_book { &parsed.title } else { &parsed.source }),
            volume,
            page,
        }
    }

    /// Whether it is no part of a volume.
    fn is_whole(&self) -> bool {
        self.volume.is_empty() && self.page.is_empty()
    }
}

fn key_of(kind: &str, parts: &[&str]) -> String {
    let mut key = String::with_capacity(kind.len() + parts.iter().map(|part| part.len() + 1).sum::<usize>());
    key.push_str(kind);
    parts.iter().for_each(|part| key.extend([part, " "]));
    key.pop();
    key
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
