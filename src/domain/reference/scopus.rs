//! Scopus's references, which have the year in the middle until 2022, and at the end since.

use super::folding::{trimmed, without_links};
use super::parsed::Parsed;
use super::{authors, numbers, sources};

pub fn parse(text: &str) -> Option<Parsed> {
    let mut years = memchr::memchr_iter(b'(', text.as_bytes()).filter_map(|at| {
        let year = text.get(at + 1..at + 6)?.strip_suffix(')').and_then(numbers::year)?;
        Some((&text[..at], year, &text[at + 6..]))
    });
    let (before, year, after) = years.clone().next_back()?;
    if after.is_empty() && before.ends_with(", ") {
        return Some(year_last(before, year));
    }
    // A title may name a year too, but the source follows only the right one.
    let is_before_source = |(_, _, after): &(&str, i32, &str)| {
        after.starts_with(", ") || after.strip_prefix(' ').is_some_and(|source| !source.starts_with(char::is_lowercase))
    };
    let first = years.find(is_before_source)?;
    let is_settled = first.0.is_empty() || first.0.ends_with("., ");
    let (before, year, after) = if is_settled { first } else { years.rfind(is_before_source).unwrap_or(first) };
    year_before_source(before, year, after)
}

/// `Venn O.P., Hale I., Kelp drift, Journal of Kelp, 12, 3, pp. 345-367, (2005)`
fn year_last(text: &str, year: i32) -> Parsed {
    let (author, rest) =
        authors::leading(text).or_else(|| authors::leading_families(text)).unwrap_or((String::new(), text));
    let found = numbers::find(rest, true).unwrap_or(numbers::Numbers { start: rest.len(), ..Default::default() });
    let named = trimmed(&rest[..found.start]);
    let is_numbered = found.start < rest.len();
    let (title, source) = match named.rsplit_once(", ") {
        // The source may have a comma of its own.
        Some((before, last)) if is_numbered || sources::names_a_venue(last) => match before.rsplit_once(", ") {
            Some((title, start)) if sources::starts_a_venue(start) => (title, &named[title.len()..]),
            _ => (before, last),
        },
        None if is_numbered => ("", named),
        _ => (named, ""),
    };
    Parsed::of_parts(author, Some(year), title, source, found.volume, found.page)
}

/// `Venn, O.P., Hale, I., Kelp drift (2005) Journal of Kelp, 12 (3), pp. 345-367. , notes`
fn year_before_source(before: &str, year: i32, after: &str) -> Option<Parsed> {
    let (author, title) = match authors::leading(before) {
        Some((author, rest)) if rest.starts_with(',') => (author, rest),
        // Other styles have no comma after the last name.
        Some(_) => return None,
        None => authors::leading_families(before).unwrap_or((String::new(), before)),
    };
    // In other styles the volume follows the year.
    let volume = after.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    if volume.len() < after.trim_start().len() && (volume.is_empty() || volume.starts_with([':', '(', ',', '.'])) {
        return None;
    }
    let cited = after.split(" , ").next().unwrap_or_default();
    let has_notes = cited.len() < after.len();
    let cited = without_links(cited);
    let found = numbers::find(cited, true);
    let named = cited[..found.map_or(cited.len(), |found| found.start)].trim_end_matches('(');
    // What stands before the year may then be a body, and the style another.
    if !has_notes && author.is_empty() && !before.is_empty() && (found.is_none() || cited.ends_with('.')) {
        return None;
    }
    let (title, source) = match (trimmed(title), found) {
        // A book's title stands where a journal would.
        ("", None) => (named, ""),
        (title, _) => (title, named),
    };
    let found = found.unwrap_or_default();
    Some(Parsed::of_parts(author, Some(year), title, source, found.volume, found.page))
}
