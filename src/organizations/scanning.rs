//! Parts a text into words, and notes the marks and small words between them.

use std::ops::Range;

use super::text::{Gap, Text, Word};
use super::vocabulary::{self, Class, Link, Meaning};

/// What has been passed since the last word.
struct Passed {
    gap: Gap,
    link: Link,
    article: Option<usize>,
    in_brackets: bool,
    in_first_part: bool,
}

const MAX_WORD: usize = 40;

impl<'a> Text<'a> {
    pub fn new(source: &'a str) -> Self {
        let words = Vec::with_capacity(source.len() / 6 + 1);
        let mut text = Self { source, words, letters: String::with_capacity(source.len() + 32) };
        let mut passed =
            Passed { gap: Gap::Semicolon, link: Link::None, article: None, in_brackets: false, in_first_part: true };
        let (mut at, mut folded) = (0, String::with_capacity(MAX_WORD));
        let has_links = is_link(source);
        while let Some(symbol) = source[at..].chars().next() {
            if has_links && let Some(length) = link_at(source, at) {
                passed.gap = passed.gap.max(Gap::Comma);
                at += length;
            } else if symbol.is_alphanumeric() {
                let end = at + fold_word(&source[at..], &mut folded);
                folded.truncate(MAX_WORD);
                text.add(at..end, &folded, &mut passed);
                at = end;
            } else {
                passed.mark(symbol, &source[..at], &source[at + symbol.len_utf8()..]);
                at += symbol.len_utf8();
            }
        }
        text
    }

    fn add(&mut self, written: Range<usize>, folded: &str, passed: &mut Passed) {
        let (spelt, after) = (&self.source[written.clone()], &self.source[written.end..]);
        let in_capitals = !spelt.chars().any(char::is_lowercase) && spelt.starts_with(char::is_uppercase);
        let is_loose = after.starts_with(' ') && !self.source[..written.start].ends_with(['.', '&']);
        // Unlike the U of "U.S.".
        let stands_alone = || {
            let next =
                after.trim_start_matches(['.', ' ']).chars().take(3).take_while(|symbol| symbol.is_alphanumeric());
            after.starts_with(['.', ' '])
                && !self.source[..written.start].trim_end().ends_with('.')
                && (after.starts_with(" of ") || matches!(next.count(), 0 | 3))
        };
        let meaning = match spelt {
            "N" if is_loose => vocabulary::meaning("north"),
            "S" if is_loose => vocabulary::meaning("south"),
            "E" if is_loose => vocabulary::meaning("east"),
            "W" if is_loose => vocabulary::meaning("west"),
            "U" if stands_alone() => vocabulary::meaning("university"),
            "Spa" => None,
            "I" if !after.starts_with([' ', '-']) => None,
            "A" if after.trim_start().starts_with('&') => None,
            // An initial, or the state in Brazil.
            _ if in_capitals && spelt.len() == 1 && after.starts_with('.') => None,
            "Para" | "Pará" | "PARA" | "PARÁ" if !after.starts_with(' ') => None,
            _ => vocabulary::meaning(folded),
        };
        let (terms, class) = match meaning {
            _ if folded.is_empty() => return,
            Some(Meaning::Link(link)) => {
                if passed.gap >= Gap::Comma && matches!(spelt, "La" | "Le" | "El" | "De" | "Van" | "Da" | "An") {
                    passed.article.get_or_insert(written.start);
                }
                passed.link = passed.link.max(link);
                return;
            }
            Some(Meaning::LegalForm { is_sure }) if is_sure || (passed.in_first_part && passed.gap == Gap::Space) => {
                if let Some(last) = self.words.last_mut() {
                    (last.ends_company, last.written.end) = (true, written.end);
                    (passed.gap, passed.link) = (passed.gap.max(Gap::Comma), Link::None);
                }
                return;
            }
            Some(Meaning::Term(terms, class)) => (terms, class),
            _ => vocabulary::by_ending(folded),
        };
        passed.in_first_part &= self.words.is_empty() || passed.gap < Gap::Comma;
        for term in terms.split('+') {
            let class = match (terms.len() > term.len()).then(|| vocabulary::meaning(term)) {
                Some(Some(Meaning::Term(_, own))) => own,
                Some(_) => Class::Proper,
                _ => class,
            };
            self.words.push(Word {
                written: passed.article.take().unwrap_or(written.start)..written.end,
                term: self.letters.len()..self.letters.len() + term.len(),
                class,
                gap: std::mem::replace(&mut passed.gap, Gap::Space),
                link: std::mem::replace(&mut passed.link, Link::None),
                in_capitals,
                in_brackets: passed.in_brackets,
                is_abbreviated: folded.len() + 3 <= term.len(),
                has_full_stop: after.starts_with('.'),
                ends_company: false,
            });
            self.letters.push_str(term);
        }
    }
}

/// As `Text::letters`, of a whole name.
pub fn letters_of(name: &str) -> String {
    Text::new(name).letters
}

impl Passed {
    fn mark(&mut self, symbol: char, before: &str, after: &str) {
        let gap = match symbol {
            ' ' => return,
            '&' => return self.link = Link::And,
            ';' | '|' | '\n' => Gap::Semicolon,
            ',' | ':' | '/' | '#' | '，' | '、' => Gap::Comma,
            '(' | '[' | ')' | ']' => {
                self.in_brackets = matches!(symbol, '(' | '[');
                Gap::Comma
            }
            '-' | '–' | '—' if before.ends_with(' ') && after.starts_with(' ') => Gap::Comma,
            '-' | '–' | '‐' => Gap::Hyphen,
            // A full stop after a long word ends a sentence, and no abbreviation.
            '.' if after.starts_with(' ') && ends_with_whole_word(before) => Gap::Comma,
            _ => return,
        };
        self.gap = self.gap.max(gap);
        if gap >= Gap::Comma {
            (self.link, self.article) = (Link::None, None);
        }
    }
}

fn ends_with_whole_word(text: &str) -> bool {
    let length = text.bytes().rev().take(MAX_WORD).take_while(u8::is_ascii_alphabetic).count();
    let word = text[text.len() - length..].to_ascii_lowercase();
    match vocabulary::meaning(&word) {
        Some(Meaning::Term(term, _)) => length > 3 && term == word,
        _ => length > 7 || matches!(&*word, "usa" | "uk" | "china" | "japan" | "india" | "italy" | "spain" | "france"),
    }
}

/// The length of the e-mail address or URL that starts here.
fn link_at(source: &str, at: usize) -> Option<usize> {
    const ENDS: [char; 5] = [' ', ',', ';', '(', ')'];
    if at > 0 && !source[..at].ends_with(ENDS) {
        return None;
    }
    let run = source[at..].split(ENDS).next()?;
    is_link(run).then_some(run.len())
}

fn is_link(text: &str) -> bool {
    let is_domain = |(at, _)| {
        ["org", "edu", "gov", "ac."].iter().any(|ending| text[at + 1..].starts_with(ending))
            || text[..at].ends_with("www")
    };
    text.contains('@') || text.contains("://") || text.match_indices('.').any(is_domain)
}

/// Folds the word with which the text starts, and gives its length there.
fn fold_word(text: &str, folded: &mut String) -> usize {
    folded.clear();
    let mut last = ' ';
    for (at, symbol) in text.char_indices() {
        if symbol.is_ascii_lowercase() {
            folded.push(symbol);
        } else if symbol.is_ascii_alphanumeric() {
            // Markup that is stripped leaves words run together: "1Department", "LaboratoryPostfach".
            let starts_word = symbol.is_ascii_uppercase()
                && ((last.is_ascii_lowercase() && at > 7)
                    || (last.is_ascii_digit() && text[at + 1..].starts_with(|next: char| next.is_ascii_lowercase())));
            if starts_word {
                return at;
            }
            folded.push(symbol.to_ascii_lowercase());
        } else if matches!(symbol, '\'' | '’' | 'ʼ' | '`' | '´') && at > 0 {
            if matches!(folded.as_str(), "l" | "d" | "dell") {
                return at;
            }
        } else if symbol.is_alphanumeric() || ('\u{300}'..='\u{36f}').contains(&symbol) {
            let ascii = deunicode::deunicode_char(symbol).unwrap_or_default().chars();
            folded.extend(ascii.filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()));
        } else {
            return at;
        }
        last = symbol;
    }
    text.len()
}
