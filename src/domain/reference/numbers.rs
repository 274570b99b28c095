//! The year, volume and page among the words of a reference.

use super::folding::{has_digit, is_among};

const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
#[rustfmt::skip]
const MONTHS: [&str; 29] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec", "january", "february",
    "march", "april", "june", "july", "august", "september", "october", "november", "december", "spring", "summer",
    "autumn", "fall", "winter",
];

/// Numbers that stand together, such as `2005;12(3):345-67`.
#[derive(Default, Clone, Copy)]
pub struct Numbers<'a> {
    /// Where they start in the text.
    pub start: usize,
    pub year: Option<i32>,
    pub volume: &'a str,
    pub page: &'a str,
}

/// What the word before says that a number is.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Volume,
    Page,
    Day,
    Other,
}

/// `2005` or `2005b`
pub fn year(word: &str) -> Option<i32> {
    let (digits, letter) = word.split_at_checked(4)?;
    let is_year = letter.len() <= 1 && letter.bytes().all(|byte| byte.is_ascii_alphabetic());
    digits.parse().ok().filter(|year| is_year && (1450..2100).contains(year))
}

pub fn first_page(pages: &str) -> &str {
    pages.split(DASHES).next().unwrap_or_default()
}

/// The run of numbers that says most, and of those the last. In Scopus a run starts after a comma, and a bare number
/// after the volume is the issue.
pub fn find(text: &str, is_scopus: bool) -> Option<Numbers<'_>> {
    let (mut best, mut run): (Option<Numbers>, Option<Numbers>) = (None, None);
    let (mut label, mut depth, mut at, mut mark, mut is_sure) = (None, 0, 0, b' ', false);
    for piece in text.as_bytes().split_inclusive(|byte| is_mark(*byte)) {
        let end = piece.last().copied().filter(|byte| is_mark(*byte));
        let word = text[at..at + piece.len() - usize::from(end.is_some())].trim_end_matches('.');
        if !word.is_empty() {
            let (named, number) = labelled(word);
            let may_start = !is_scopus || mark == b',';
            if (named.is_some() || !number.is_empty()) && (run.is_some() || may_start) {
                let run = run.get_or_insert_with(|| {
                    is_sure = false;
                    Numbers { start: at, ..Numbers::default() }
                });
                // `2 June` is no volume.
                if named == Some(Label::Day)
                    && mark == b' '
                    && run.volume.len() <= 2
                    && run.page.is_empty()
                    && !is_scopus
                {
                    run.volume = "";
                }
                label = named.or(label);
                if !number.is_empty() {
                    let label = label.take().filter(|&label| label != Label::Day || mark == b' ' && number.len() <= 2);
                    run.add(number, label, depth > 0, is_scopus, &mut is_sure);
                }
            } else if depth == 0 || run.is_none() || word.len() > 10 {
                (best, label) = (fuller(best, run.take()), None);
            }
            mark = b' ';
        }
        match end {
            Some(b'(') => depth = 1,
            Some(b')') => (depth, label) = (0, None),
            Some(b' ') | None => {}
            Some(other) => mark = other,
        }
        at += piece.len();
    }
    fuller(best, run)
}

impl<'a> Numbers<'a> {
    /// A page is sure once it is labelled or a range. Until then, a later number makes it the issue.
    fn add(&mut self, number: &'a str, label: Option<Label>, is_bracketed: bool, is_scopus: bool, is_sure: &mut bool) {
        let first = first_page(number);
        let is_range = first.len() < number.len();
        let is_first = self.volume.is_empty() && self.page.is_empty();
        match label {
            Some(Label::Page) if !*is_sure => (self.page, *is_sure) = (first, true),
            Some(Label::Volume) if self.volume.is_empty() => self.volume = first,
            Some(_) => {}
            None if self.year.is_none()
                && year(number).is_some()
                && (is_bracketed || *is_sure || is_first && !is_scopus) =>
            {
                self.year = year(number);
            }
            None if is_bracketed || *is_sure => {}
            None if is_first && is_range && !is_scopus && (year(first).is_some() && self.year.is_none()) => {}
            None if is_first && (is_scopus || !is_range) => self.volume = first,
            None if is_scopus => {}
            None if self.year.is_none() && !self.page.is_empty() && year(number).is_some() => self.year = year(number),
            None => (self.page, *is_sure) = (first, is_range),
        }
    }

    pub fn is_numbered(&self) -> bool {
        !self.volume.is_empty() || !self.page.is_empty()
    }

    fn fullness(&self) -> usize {
        usize::from(self.year.is_some()) * 3
            + [self.volume, self.page].iter().filter(|part| !part.is_empty()).count() * 2
    }
}

fn fuller<'a>(best: Option<Numbers<'a>>, next: Option<Numbers<'a>>) -> Option<Numbers<'a>> {
    next.filter(|next| next.fullness() >= best.map_or(1, |best| best.fullness())).or(best)
}

fn is_mark(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b';' | b':' | b'(' | b')')
}

/// A word's label and its number, as in `pp.12-14`. It may have either or neither.
fn labelled(word: &str) -> (Option<Label>, &str) {
    let (name, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_alphabetic).count());
    if rest.is_empty() || rest.starts_with('.') {
        let number = rest.trim_start_matches('.');
        let label = label(name).filter(|_| number.is_empty() || is_number(number));
        return (label, if label.is_some() { number } else { "" });
    }
    if is_among(name, &MONTHS) && rest.starts_with(DASHES) {
        return (Some(Label::Day), "");
    }
    (None, if is_number(word) { word } else { "" })
}

fn label(word: &str) -> Option<Label> {
    if word.len() > 9 {
        None
    } else if is_among(word, &["p", "pp", "page", "pages", "article", "art", "artn"]) {
        Some(Label::Page)
    } else if is_among(word, &["v", "vol", "volume"]) {
        Some(Label::Volume)
    } else if is_among(word, &["n", "no", "nr", "issue", "suppl", "pt"]) {
        Some(Label::Other)
    } else {
        is_among(word, &MONTHS).then_some(Label::Day)
    }
}

/// `12`, `345-67`, `e1002`, `S12` or `eabc1234`, but neither `2nd` nor `COVID-19`.
fn is_number(word: &str) -> bool {
    let first = first_page(word);
    let letters = first.bytes().take_while(u8::is_ascii_alphabetic).count();
    let digits = first[letters..].bytes().take_while(u8::is_ascii_digit).count();
    let after = &first[letters + digits..];
    let is_plain = after.len() <= 1 || letters + digits > 4 && !after.contains(['.', '/']);
    let is_range = || first.len() == word.len() || has_digit(&word[first.len()..]);
    digits > 0 && (letters <= 2 || digits >= 3 && letters <= 4) && is_plain && is_range()
}
