//! Names that differ by a misspelling, or by an abbreviation that the lists lack.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::text::{Span, Text};
use super::vocabulary::Class;

const PREFIX: usize = 3;

/// The same for names whose words begin alike. A single word has none.
pub fn key(text: &Text, words: &Span) -> Option<u64> {
    let hash = |term: &str| xxh3_64_with_seed(&term.as_bytes()[..term.len().min(PREFIX)], 2);
    (words.len() > 1).then(|| text.terms(words).map(hash).fold(0, u64::wrapping_add))
}

/// Whether each word is one of the name's, or one that is cut short, but for one that may be misspelt.
pub fn is_similar(text: &Text, words: &Span, name: &Text, name_words: &Span) -> bool {
    let mut left: Vec<&str> = name.terms(name_words).collect();
    let mut take =
        |fits: &dyn Fn(&str) -> bool| left.iter().position(|term| fits(term)).map(|at| left.swap_remove(at)).is_some();
    let other: Vec<usize> = words.clone().filter(|&at| !take(&|term| term == text.term(at))).collect();
    let is_abbreviated = text.words[words.clone()].iter().any(|word| word.is_abbreviated);
    let is_cut = |at: usize, term: &str| is_abbreviated && words.len() > 2 && term.starts_with(text.term(at));
    let other: Vec<usize> = other.into_iter().filter(|&at| !take(&|term| is_cut(at, term))).collect();
    let is_spelt = match other[..] {
        [] => true,
        [at] => {
            let edits = match text.term(at).len() {
                0..5 => 0,
                5..9 => 1,
                _ => 2,
            };
            text.class(at) != Class::Number && take(&|term| strsim::osa_distance(term, text.term(at)) <= edits)
        }
        _ => false,
    };
    is_spelt && left.is_empty()
}
