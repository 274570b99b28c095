//! The authors at the start of a reference.

use super::folding::{fold, is_among, strip_prefix_in_any_case, trimmed};
use crate::domain::name::{is_group, is_initials, is_only_suffix, is_particle};

const MAX_FAMILY_WORDS: usize = 4;
/// No word of a name is longer, which bounds the search for one.
const MAX_WORD_BYTES: usize = 60;

/// `Venn OP`
pub fn short(family: &str, given: &str) -> String {
    let mut name = String::with_capacity(family.len() + 4);
    name.push_str(family);
    name.push(' ');
    for word in given.split([' ', '.', '-', '‐', ',']).filter(|word| !word.is_empty() && !is_only_suffix(word)) {
        let count = if is_initials(word) { usize::MAX } else { 1 };
        name.extend(word.chars().take(count).filter(|letter| letter.is_uppercase()));
    }
    name.truncate(name.trim_end().len());
    name
}

/// One name as `Venn OP`, from `Venn O.P.`, `Venn, Orla P.` or `OP Venn`. A name with no initials stays as it is.
pub fn tidy(name: &str) -> String {
    let (family, given) = split(name);
    if given.is_empty() { family.to_owned() } else { short(family, given) }
}

fn split(name: &str) -> (&str, &str) {
    let name = without_suffix(name.trim()).trim_end_matches(',');
    if let Some((family, given)) = name.split_once(',') {
        return (without_suffix(family), given);
    }
    let Some((mut family, last)) = name.rsplit_once(' ') else {
        // Old records have a full stop for the space: `VENNERST.O`.
        return name
            .split_once('.')
            .filter(|(family, given)| family.len() > 2 && is_initials(given))
            .unwrap_or((name, ""));
    };
    let first = name.split(' ').next().unwrap_or_default();
    // In `O. WU`, the capitals are the family name.
    if is_initials(last) && !(first.ends_with('.') && is_initials(first) && !last.ends_with('.')) {
        // In `DE WIT J`, only the last word is initials.
        while let Some((rest, word)) = family.rsplit_once(' ')
            && is_initials(word)
            && (word.contains('.') || word.len() == 1)
        {
            family = rest;
        }
        return (without_suffix(family), &name[family.len()..]);
    }
    let mut family = name;
    while let Some((word, rest)) = family.split_once(' ')
        && is_initials(word)
        && (word.contains('.') || word.len() == 1 || family.len() == name.len() && last.contains(char::is_lowercase))
    {
        family = rest;
    }
    if family.len() < name.len() && (is_group(family) || family.split(' ').count() >= MAX_FAMILY_WORDS) {
        return (name, "");
    }
    (family, &name[..name.len() - family.len()])
}

fn without_suffix(name: &str) -> &str {
    name.rsplit_once(' ').filter(|(_, last)| is_only_suffix(last)).map_or(name, |(rest, _)| rest)
}

/// The folded family name, and the first initial if there is one.
pub fn folded(author: &str) -> (String, Option<char>) {
    let (family, given) = match split(author) {
        // Web of Science writes some names out, the family name first.
        (name, "") if !is_group(name) => {
            let is_named = |family: &str| !family.split(' ').all(is_particle);
            name.rsplit_once(' ').filter(|(family, _)| is_named(family)).unwrap_or((name, ""))
        }
        parts => parts,
    };
    let initial = given.chars().find(|letter| letter.is_alphabetic()).and_then(deunicode::deunicode_char);
    (fold(family), initial.and_then(|letters| letters.chars().next()).map(|letter| letter.to_ascii_lowercase()))
}

/// `venn o`, for `VENN OP`, `Venn O.P.` and `O. P. Venn`.
pub fn author_key(author: &str) -> String {
    match folded(author) {
        (family, Some(initial)) => format!("{} {initial}", family.replace(' ', "")),
        (body, None) => body,
    }
}

/// The first of the people that a text starts with, and what follows the last of them.
pub fn leading(text: &str) -> Option<(String, &str)> {
    let (first, mut rest) = person(text, None)?;
    let is_dotted =
        first.trim_end_matches('.').contains('.') || first.ends_with('.') && after_separator(rest).is_some();
    // With bare initials, a full stop ends the list.
    let mut has_ended = !is_dotted && first.ends_with('.');
    while !has_ended
        && let Some(next) = after_separator(rest)
        && let Some((name, after)) = person(next, Some(is_dotted))
    {
        has_ended = !is_dotted && name.ends_with('.') && !after.starts_with(',');
        rest = after;
    }
    for others in ["et al", "and others", "(eds", "(ed.", "(ed)", "editors", "editor.", "eds."] {
        if let Some(after) = strip_prefix_in_any_case(rest.trim_start_matches([',', ';', '.', ' ']), others) {
            rest = after.trim_start_matches(['.', ')']);
        }
    }
    Some((tidy(first), rest))
}

/// Family names with no initials, or an acronym, each before a comma.
pub fn leading_families(text: &str) -> Option<(String, &str)> {
    let family = |text| Some(word(text)).filter(|(name, rest)| is_name_word(name) && rest.starts_with(", "));
    let (first, mut rest) = family(text)?;
    while let Some((_, after)) = family(&rest[1..]) {
        rest = after;
    }
    Some((first.to_owned(), rest))
}

fn after_separator(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches([',', ';', ' ', '…']);
    let rest = rest.strip_prefix("... ").unwrap_or(rest);
    let joined = ["and ", "& "].iter().find_map(|word| strip_prefix_in_any_case(rest, word));
    joined.or(text[..text.len() - rest.len()].contains([',', ';']).then_some(rest))
}

/// The next word, and the text after it.
fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(' ');
    let end = text.bytes().take(MAX_WORD_BYTES).position(|byte| matches!(byte, b' ' | b',' | b';' | b':' | b'('));
    text.split_at(end.unwrap_or(if text.len() < MAX_WORD_BYTES { text.len() } else { 0 }))
}

/// The name that a text starts with, and what follows it. The first name says whether initials have full stops.
fn person(text: &str, is_dotted: Option<bool>) -> Option<(&str, &str)> {
    let rest = initials_first(text).or_else(|| family_first(text, is_dotted))?;
    Some(text.split_at(text.len() - rest.len()))
}

fn is_name_word(word: &str) -> bool {
    let is_elided = || word.split_once(['\'', '’', '-']).is_some_and(|(_, rest)| rest.starts_with(char::is_uppercase));
    let is_named =
        word.starts_with(char::is_uppercase) || is_particle(word) || is_among(word, &["y", "e"]) || is_elided();
    is_named && !word.bytes().any(|byte| byte.is_ascii_digit())
}

fn is_dotted_initials(word: &str) -> bool {
    word.contains('.') && is_initials(word.trim_start_matches('-'))
}

/// `O. P. Venn`
fn initials_first(text: &str) -> Option<&str> {
    let mut rest = text;
    while let (initials, after) = word(rest)
        && is_dotted_initials(initials)
        && !initials.contains(char::is_lowercase)
    {
        rest = after;
    }
    if rest.len() == text.len() {
        return None;
    }
    for _ in 0..MAX_FAMILY_WORDS {
        let (name, after) = word(rest);
        if !is_name_word(name) {
            return None;
        }
        if name.ends_with('.') || !is_name_word(word(after).0) {
            return Some(after);
        }
        rest = after;
    }
    None
}

/// `Venn, O.P.`, `Venn O. P.` or `Venn OP`
fn family_first(text: &str, is_dotted: Option<bool>) -> Option<&str> {
    let mut rest = text;
    for _ in 0..MAX_FAMILY_WORDS {
        let (name, after) = word(rest);
        if !is_name_word(name) || name.ends_with('.') && !is_only_suffix(name) && name != "St." {
            return None;
        }
        rest = after;
        if let Some(after) = after_initials(rest.strip_prefix(',').unwrap_or(rest), is_dotted) {
            let (suffix, after_suffix) = word(after.strip_prefix(',').unwrap_or(after));
            return Some(if is_only_suffix(suffix) || is_among(suffix, &["jr.", "ii"]) { after_suffix } else { after });
        }
    }
    None
}

fn after_initials(text: &str, is_dotted: Option<bool>) -> Option<&str> {
    let (initials, mut rest) = word(text);
    if is_dotted_initials(initials) && !is_only_suffix(initials) {
        while let (more, after) = word(rest)
            && is_dotted_initials(more)
        {
            rest = after;
        }
        return Some(rest);
    }
    let bare = initials.trim_end_matches('.');
    let next = word(rest).0;
    let ends_name = bare.len() < initials.len()
        || next.is_empty()
        || next.starts_with(|symbol: char| symbol.is_ascii_digit())
        || matches!(next, "and" | "&" | "et")
        || is_only_suffix(next);
    (is_dotted != Some(true) && is_initials(bare) && ends_name).then_some(rest)
}

/// A body, or names that are written out, as far as the first of them.
pub fn written_out(names: &str) -> String {
    let names = trimmed(names);
    if is_group(names) {
        return names.to_owned();
    }
    let first = names.split(';').next().unwrap_or_default();
    match first.split_once(", ") {
        Some((family, rest)) if family.split(' ').filter(|word| !is_particle(word)).count() == 1 => {
            let given = rest.split(',').next().unwrap_or_default().split(" and ").next().unwrap_or_default();
            if given.split(' ').count() < MAX_FAMILY_WORDS { short(family, given) } else { family.to_owned() }
        }
        Some((name, _)) => name.to_owned(),
        None => tidy(first),
    }
}
