//! Scopus's list of references, whose separator also occurs inside them.

use crate::domain::name::{is_initials, is_particle};

const MAX_NAME_WORDS: usize = 6;

pub fn split(list: &str) -> Vec<&str> {
    // A semicolon with no space after it is part of a DOI or a link.
    let marks = list.match_indices(';').map(|(at, _)| at).filter(|&at| list[at + 1..].starts_with(char::is_whitespace));
    let (mut references, mut start, mut piece_start) = (Vec::new(), 0, 0);
    for at in marks {
        if !is_only_a_name(list[piece_start..at].trim()) && !is_mid_sentence(&list[piece_start..at], &list[at + 1..]) {
            references.push(list[start..at].trim());
            start = at + 1;
        }
        piece_start = at + 1;
    }
    references.push(list[start..].trim().trim_end_matches(';'));
    references.into_iter().flat_map(unglued).filter(|reference| !reference.is_empty()).collect()
}

/// Until 2022, Scopus at times left out the separator: `…, Oslo: Kelp PressVenn, O., Tides (2001) …`.
fn unglued(text: &str) -> Vec<&str> {
    let is_year = |at: &usize| {
        let digits = text.get(at + 1..at + 5).is_some_and(|year| year.bytes().all(|byte| byte.is_ascii_digit()));
        digits && text[at + 5..].starts_with([')', ','])
    };
    let years: Vec<usize> = text.match_indices('(').map(|(at, _)| at).filter(is_year).collect();
    let (mut references, mut start) = (Vec::new(), 0);
    // Each of the two has its year.
    for pair in years.windows(2) {
        let between = &text[pair[0]..pair[1]];
        if let Some(at) = between.match_indices(", ").find_map(|(comma, _)| glued_name(between, comma)) {
            references.push(&text[start..pair[0] + at]);
            start = pair[0] + at;
        }
    }
    references.push(&text[start..]);
    references
}

/// Where the family name before this comma starts, if initials follow and it has no space before it.
fn glued_name(text: &str, comma: usize) -> Option<usize> {
    let mut initial = text[comma + 2..].chars();
    initial.next().filter(|letter| letter.is_uppercase() && initial.next() == Some('.'))?;
    let tail = text[..comma].trim_end_matches(char::is_lowercase);
    let before = tail.strip_suffix(char::is_uppercase).filter(|_| tail.len() < comma)?;
    let word = before.rsplit([' ', '-']).next()?;
    let is_prefix = is_particle(word) || ["Mc", "Mac", "Fitz", "Vander", "Vanden", "St."].contains(&word);
    let may_end = word.ends_with(|last: char| last.is_alphanumeric() || "/)".contains(last));
    (may_end && !is_prefix).then_some(before.len())
}

/// Since 2026 the authors of one reference are separated as the references are.
fn is_only_a_name(piece: &str) -> bool {
    let words: Vec<&str> = piece.split_whitespace().take(MAX_NAME_WORDS + 1).collect();
    let initials = words.iter().rev().take_while(|word| is_initials(word)).count();
    let family = words[..words.len() - initials].join(" ");
    (1..words.len()).contains(&initials)
        && words.len() <= MAX_NAME_WORDS
        && !family.trim_end_matches(',').contains([',', '(', ':'])
}

/// A reference starts with a capital, a particle or a link, unless the one before has clearly ended.
fn is_mid_sentence(before: &str, after: &str) -> bool {
    // What is left of `Editor, Ed.; Publisher: Place`.
    let next = after.split(';').next().unwrap_or_default().trim();
    let is_imprint = next.contains(": ") && !next.contains([',', '(']) && before.ends_with('.');
    if !next.contains(|symbol: char| symbol.is_ascii_digit())
        && (is_imprint || next.ends_with(" Eds.") || next.ends_with(" Ed."))
    {
        return true;
    }
    let word = after.split_whitespace().next().unwrap_or_default();
    let has_ended = before.ends_with(|symbol: char| symbol == ')' || symbol.is_ascii_digit());
    !has_ended && word.trim_end_matches([',', ':']).chars().all(char::is_lowercase) && !is_particle(word)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_missing_separator_is_found_before_a_name_but_not_inside_one() {
        let [first, second] = [
            "Venn, O., (2001) Tides, , FitzHale, I., McHale, J., eds, doi:10.5555/a1",
            "Ordóvez, P., DeWit, J., Kelp drift (2002) Tides, 3, p. 4",
        ];
        assert_eq!(super::split(&format!("{first}{second}; {second}")), [first, second, second]);
    }
}
