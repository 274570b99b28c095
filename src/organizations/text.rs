//! An address or a name as a row of terms, without its small words, e-mail addresses and links.

use std::ops::Range;

use super::vocabulary::{Class, Link};

/// Some words in a row, by their positions.
pub type Span = Range<usize>;

pub fn overlap(one: &Span, other: &Span) -> bool {
    one.start < other.end && other.start < one.end
}

/// The strongest mark before a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    Hyphen,
    /// Or a bracket, a slash or a dash.
    Comma,
    Semicolon,
}

pub struct Word {
    /// In the source. It starts with an article that opens a name, as in "La Trobe".
    pub written: Range<usize>,
    /// In `Text::letters`.
    pub term: Range<usize>,
    pub class: Class,
    pub gap: Gap,
    pub link: Link,
    pub in_capitals: bool,
    pub in_brackets: bool,
    pub is_abbreviated: bool,
    pub has_full_stop: bool,
    /// A legal form follows it.
    pub ends_company: bool,
}

pub struct Text<'a> {
    pub source: &'a str,
    pub words: Vec<Word>,
    /// All terms, run together.
    pub letters: String,
}

impl<'a> Text<'a> {
    pub fn all(&self) -> Span {
        0..self.words.len()
    }

    pub fn term(&self, at: usize) -> &str {
        &self.letters[self.words[at].term.clone()]
    }

    pub fn terms(&self, span: &Span) -> impl Iterator<Item = &str> + Clone {
        span.clone().map(|at| self.term(at))
    }

    /// The terms run together, so that "Jiao Tong" is "Jiaotong".
    pub fn letters(&self, span: &Span) -> &str {
        if span.is_empty() {
            ""
        } else {
            &self.letters[self.words[span.start].term.start..self.words[span.end - 1].term.end]
        }
    }

    /// The span must not be empty.
    pub fn written(&self, span: &Span) -> &'a str {
        &self.source[self.words[span.start].written.start..self.words[span.end - 1].written.end]
    }

    pub fn class(&self, at: usize) -> Class {
        self.words[at].class
    }

    pub fn find(&self, span: &Span, class: Class) -> Option<usize> {
        span.clone().find(|&at| self.class(at) == class)
    }

    pub fn has(&self, span: &Span, class: Class) -> bool {
        self.find(span, class).is_some()
    }

    pub fn has_kind(&self, span: &Span) -> bool {
        span.clone().any(|at| self.class(at).is_kind())
    }

    /// Then capitals do not show an acronym.
    pub fn is_in_capitals(&self) -> bool {
        self.words.len() > 2 && self.words.iter().take(12).all(|word| word.in_capitals || word.class == Class::Number)
    }

    /// Between its words.
    pub fn has_comma(&self, span: &Span) -> bool {
        span.clone().skip(1).any(|at| self.words[at].gap >= Gap::Comma)
    }

    /// Each run of whole words that has these letters.
    pub fn occurrences(&self, span: &Span, letters: &str) -> impl Iterator<Item = Span> {
        let end = span.end;
        span.clone().filter_map(move |start| {
            let from = self.words[start].term.start;
            if letters.is_empty() || !self.letters[from..].starts_with(letters) {
                return None;
            }
            let last = (start..end).find(|&at| self.words[at].term.end >= from + letters.len())?;
            (self.words[last].term.end == from + letters.len()).then_some(start..last + 1)
        })
    }
}
