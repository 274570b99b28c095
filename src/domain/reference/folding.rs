//! Small tools for text. `words::fold` would cost an allocation for each word.

use crate::domain::identifier::starts_a_doi;

const ENDINGS: [&str; 8] = ["http", "www.", "doi:", "doi ", "pmid", "epub ", "available ", "retrieved "];

/// Lower-case ASCII words, with one space between them.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let mut push = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            folded.push(byte.to_ascii_lowercase().into());
        } else if byte != b'\'' && !folded.is_empty() && !folded.ends_with(' ') {
            folded.push(' ');
        }
    };
    if text.is_ascii() {
        text.bytes().for_each(push);
    } else {
        let text = repaired(text).map_or(text.into(), std::borrow::Cow::Owned);
        text.chars().flat_map(|symbol| deunicode::deunicode_char(symbol).unwrap_or(" ").bytes()).for_each(&mut push);
    }
    folded.truncate(folded.trim_end().len());
    folded
}

/// UTF-8 that was once read as Windows-1252, as in `OrdÃ³vez`.
fn repaired(text: &str) -> Option<String> {
    if !text.contains(['Ã', 'Ä', 'Å', 'â']) {
        return None;
    }
    let (bytes, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(text);
    String::from_utf8(bytes.into_owned()).ok().filter(|_| !is_lossy)
}

/// Without the spaces and marks that part it from its neighbours.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|symbol: char| symbol.is_whitespace() || ",.;:\"“”".contains(symbol))
}

/// Up to the first link or identifier.
pub fn without_links(text: &str) -> &str {
    let starts = std::iter::once(0).chain(memchr::memchr2_iter(b' ', b'.', text.as_bytes()).map(|at| at + 1));
    let mut ends = starts.filter(|&at| {
        let rest = &text[at..];
        if !rest.as_bytes().first().is_some_and(|first| b"1adehprw".contains(&first.to_ascii_lowercase())) {
            return false;
        }
        let is_apart = || at == 0 || text[..at].ends_with(". ") || text[..at].ends_with(", ");
        starts_a_doi(rest)
            || ENDINGS
                .iter()
                .any(|mark| strip_prefix_in_any_case(rest, mark).is_some() && (!mark.ends_with(' ') || is_apart()))
    });
    ends.next().map_or(text, |end| &text[..end])
}

pub fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(head, _)| head.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|one| one.eq_ignore_ascii_case(word))
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}
