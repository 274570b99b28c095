//! References whose parts stand in a fixed order.

use super::folding::{has_digit, is_among, strip_prefix_in_any_case};
use super::parsed::Parsed;
use super::{authors, numbers};
use crate::domain::name::is_particle;

/// `[Venn, O.; Hale, I.]|[their ids]|source|year|volume|issue|pages|DOI|id|citations`
pub fn dimensions(text: &str) -> Option<Parsed> {
    let (names, rest) = text.strip_prefix('[')?.split_once("]|")?;
    let mut fields = rest.split('|').map(str::trim).skip_while(|field| field.starts_with('['));
    let [source, year, volume, _, pages] = std::array::from_fn(|_| fields.next().unwrap_or_default());
    Some(Parsed {
        author: authors::tidy(names.split(';').next().unwrap_or_default()),
        year: numbers::year(year),
        source: source.to_owned(),
        volume: volume.to_owned(),
        page: numbers::first_page(pages).to_owned(),
        ..Parsed::default()
    })
}

/// `Venn OP, 2005, J KELP RES, V12, P345, DOI 10.5555/a`, where any part may be missing. `Parsed::text` adds a title in
/// quotes after the year.
pub fn wos(text: &str) -> Option<Parsed> {
    let (first, after_first) = field(text);
    let (second, after_second) = field(after_first);
    let year = |field: &str| numbers::year(field).filter(|_| field.len() == 4);
    let (author, year, rest) = match (year(first), year(second)) {
        (Some(year), _) => ("", Some(year), after_first),
        (_, Some(year)) if first.split(' ').count() <= 12 && !first.contains(" (1") && !first.contains(" (2") => {
            (first, Some(year), after_second)
        }
        _ if text.starts_with('“') && text.contains("”, V") => ("", None, text),
        _ if is_undated(first, after_first) => (first, None, after_first),
        _ => return None,
    };
    let mut parsed = Parsed { author: author_of(author), year, ..Parsed::default() };
    let quoted = rest
        .strip_prefix('“')
        .and_then(|rest| rest.rsplit_once("”, ").or(rest.strip_suffix('”').map(|title| (title, ""))));
    let (title, mut rest) = quoted.unwrap_or(("", rest));
    parsed.title = title.to_owned();

    let (all, mut source_end, mut is_tagged) = (rest, 0, false);
    while !rest.is_empty() {
        let (part, after) = field(rest);
        let is_first = rest.len() == all.len();
        if let Some(id) = strip_prefix_in_any_case(part, "DOI ") {
            // An article number may stand among the DOIs: `DOI [10.5555/a, ARTN e12]`.
            let number = rest.split_once("ARTN ").map(|(_, number)| number.split([',', ']', ' ']).next().unwrap_or(id));
            if let Some(number) = number.filter(|_| parsed.page.is_empty()) {
                parsed.page = number.to_owned();
            }
            is_tagged = true;
            break;
        } else if let Some(volume) = tagged(part, &["V"], is_first) {
            (parsed.volume, is_tagged) = (volume.to_owned(), true);
        } else if let Some(page) = tagged(part, &["P", "p", "ARTN ", "UNSP "], is_first) {
            (parsed.page, is_tagged) = (page.to_owned(), true);
        } else if !is_tagged && !part.starts_with("PMID") {
            source_end = all.len() - rest.len() + part.len();
        }
        rest = after;
    }
    let source = &all[..source_end];
    // Other styles have the year second too.
    let is_prose =
        source.contains(", ") && field(source).0.contains(char::is_lowercase) && !source.contains("Patent No");
    if is_prose && !is_tagged && quoted.is_none() {
        return None;
    }
    let source = source.trim_end_matches(" IN PRESS").trim_end_matches(" UNPUB");
    parsed.source = source.trim_start_matches("IN PRESS ").to_owned();
    Some(parsed)
}

fn field(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let comma = memchr::memchr_iter(b',', bytes).find(|&at| bytes.get(at + 1) == Some(&b' '));
    comma.map_or((text, ""), |at| (&text[..at], &text[at + 2..]))
}

/// With no year, it is known by its tags or by a source in capitals.
fn is_undated(first: &str, rest: &str) -> bool {
    let (source, after) = field(rest);
    let is_tag = |part| tagged(part, &["V", "P"], true).is_some() || part.starts_with("DOI ");
    let is_short =
        after.is_empty() && source.len() <= 40 && !source.contains(char::is_lowercase) && !source.contains(['.', '(']);
    is_anonymous(first)
        || !rest.is_empty()
            && first.len() <= 40
            && (is_short
                || source.starts_with('“') && !first.ends_with('.') && rest.contains("”, ")
                || is_tag(field(after).0))
}

/// `V12`, `VII` or `pS12`. In the place of the source, only a number counts: `PHYSICA` is no page.
fn tagged<'a>(part: &'a str, tags: &[&str], is_first: bool) -> Option<&'a str> {
    let value = tags.iter().find_map(|tag| part.strip_prefix(tag))?;
    let is_roman = || !value.is_empty() && value.bytes().all(|byte| b"IVXLCivxlc".contains(&byte));
    let is_value = if is_first {
        let digits = value.strip_prefix('e').unwrap_or(value);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    } else {
        value.starts_with(|symbol: char| symbol.is_ascii_digit())
            || has_digit(value) && !value.contains(' ')
            || is_roman()
    };
    is_value.then_some(value)
}

fn is_anonymous(name: &str) -> bool {
    is_among(name, &["[Anonymous]", "Anonymous", "Anon", "Anon."])
}

fn author_of(name: &str) -> String {
    match name.strip_prefix('*') {
        Some(body) => body.to_owned(),
        None if is_anonymous(name) => String::new(),
        None => {
            let name = authors::tidy(name);
            // It writes some names out: `Venn Orla P`.
            let is_given = |word: &str| !is_particle(word) && !word.contains('-');
            let mut words = name.split(' ');
            match std::array::from_fn(|_| words.next()) {
                [Some(family), Some(given), Some(initial), None]
                    if initial.len() == 1 && is_given(family) && is_given(given) =>
                {
                    authors::short(family, &name[family.len()..])
                }
                _ => name,
            }
        }
    }
}
