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
    references.retain(|reference| !reference.is_empty());
    references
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
