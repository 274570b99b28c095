//! References as authors write them: APA, Vancouver, Chicago, IEEE and the like.

use super::folding::{is_among, strip_prefix_in_any_case, trimmed, without_links};
use super::parsed::Parsed;
use super::{authors, numbers, sources};

const MAX_BODY_WORDS: usize = 12;

pub fn parse(text: &str) -> Parsed {
    // Scopus's notes follow an empty field.
    let text = without_links(without_number(text.split(", , ").next().unwrap_or_default()));
    let named = || authors::leading(text).or_else(|| body(text));
    let (author, rest) = leading_year(text).is_none().then(named).flatten().unwrap_or((String::new(), text));
    let (early_year, rest) = leading_year(rest).map_or((None, rest), |(year, rest)| (Some(year), rest));
    // With the year known, another that stands alone is part of the title.
    let found = numbers::find(rest, false).filter(|found| early_year.is_none() || found.is_numbered());
    let found = found.unwrap_or(numbers::Numbers { start: rest.len(), ..Default::default() });
    let named = rest[..found.start].trim_start_matches([',', '.', ';', ':', ' ']).trim_end_matches(['(', ' ']);
    let (title, source) = title_and_source(named, found.is_numbered());
    let year =
        early_year.or(found.year).or_else(|| rest.rsplit([' ', ',', '.', ';', '(', ')']).find_map(numbers::year));
    Parsed::of_parts(author, year, title, source, found.volume, found.page)
}

/// `[12] ` or `12. `
fn without_number(text: &str) -> &str {
    let rest = text.trim_start_matches('[').trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let is_numbered = (1..=3).contains(&(text.trim_start_matches('[').len() - rest.len()));
    rest.strip_prefix([']', '.']).filter(|_| is_numbered).map_or(text, str::trim_start)
}

/// An author with no initials: all before the year or the first full stop.
fn body(text: &str) -> Option<(String, &str)> {
    let mut spaces = text.match_indices(' ').map(|(at, _)| at).take(MAX_BODY_WORDS);
    let end = spaces.find(|&at| text[..at].ends_with('.') || leading_year(&text[at..]).is_some())?;
    let is_followed = leading_year(&text[end..]).map_or(&text[end..], |(_, rest)| rest).contains(char::is_alphabetic);
    is_followed.then(|| (authors::written_out(&text[..end]), &text[end..]))
}

/// `(2005).`, `2005:` or `(2005, May 3)`
fn leading_year(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_start_matches([',', '.', ' ']);
    let inner = text.strip_prefix('(');
    let word = inner.unwrap_or(text);
    let (year, rest) = word.split_at(word.bytes().take(6).take_while(u8::is_ascii_alphanumeric).count());
    let year = numbers::year(year)?;
    match inner {
        Some(_) => Some((year, rest.split_once(')')?.1)),
        None => (rest.starts_with(['.', ',', ':'])
            || rest.starts_with(' ') && rest[1..].starts_with(char::is_uppercase))
        .then_some((year, rest)),
    }
}

fn title_and_source(text: &str, is_numbered: bool) -> (&str, &str) {
    let quoted = [('“', '”'), ('"', '"'), ('‘', '’')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.rsplit_once(close));
    let text = trimmed(text);
    let (title, source) = match quoted {
        Some(parts) if !trimmed(parts.1).is_empty() && parts.0.len() > parts.1.len() / 2 => {
            return (parts.0, without_in(parts.1));
        }
        _ => match text.split_once(". In: ").or_else(|| text.split_once(". In ")) {
            Some((title, book)) => return (title, without_in(book)),
            None if is_numbered => before_source(text),
            None => sentences(text).next().map_or((text, ""), |end| text.split_at(end)),
        },
    };
    // What follows the title of a book is its publisher.
    (title, if is_numbered || sources::names_a_venue(source) { source } else { "" })
}

/// Without `in`, and the editors after it.
fn without_in(book: &str) -> &str {
    let book = trimmed(book);
    let book = ["in: ", "in "].iter().find_map(|word| strip_prefix_in_any_case(book, word)).unwrap_or(book);
    let is_edited = |rest: &&str| {
        ["ed", "Ed"].iter().any(|mark| {
            book[..book.len() - rest.len()].rsplit([' ', '(']).next().is_some_and(|last| last.starts_with(mark))
        })
    };
    authors::leading(book).map(|(_, rest)| rest).filter(is_edited).map_or(book, trimmed)
}

/// Where each sentence but the last ends.
fn sentences(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let ends = memchr::memchr3_iter(b'.', b'?', b'!', text.as_bytes()).map(|at| at + 1);
    ends.filter(|&end| text[end..].starts_with(' ') && !text[..end].ends_with(" vs."))
}

/// The source is the last sentence, with those before it that are only its abbreviated words: `J. Kelp Res.`
fn before_source(text: &str) -> (&str, &str) {
    let is_abbreviation = |words: &str| {
        let is_short = |word: &str| word.starts_with(char::is_uppercase) || is_among(word, &["of", "and", "&"]);
        !words.ends_with(['?', '!']) && words.split_whitespace().count() <= 3 && words.split_whitespace().all(is_short)
    };
    let mut ends = sentences(text).rev();
    let Some(mut start) = ends.next() else { return text.rsplit_once(", ").unwrap_or(("", text)) };
    for end in ends.chain([0]) {
        if !is_abbreviation(&text[end..start]) {
            // `Kelp drift, J. Kelp Res.`
            let comma = text[end..start]
                .rfind(", ")
                .map(|at| end + at)
                .filter(|&at| end == 0 && start - at <= 7 && is_abbreviation(&text[at + 1..start]));
            let journal = text[..start].strip_suffix(" J.").map(str::len);
            return text.split_at(comma.or(journal).unwrap_or(start));
        }
        // A first sentence of some length is a short title.
        if end == 0 && start > 9 {
            break;
        }
        start = end;
    }
    text.split_at(start)
}
