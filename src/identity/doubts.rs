//! Finds, among namesakes, the pairs who are probably one person though they were kept apart.

use super::risk::NameFacts;
use crate::domain::name_key::NameKey;

/// Each co-author in common is a point. So is each of: a spelt-out given name, a rare family name, an organisation
/// and a top journal.
const LIKELY: usize = 3;
/// An author is compared with this many of those who have each of their clues, which keeps the work linear.
const NEIGHBOURS: usize = 6;

pub struct Namesake<'a> {
    pub author: i32,
    pub name: NameKey,
    /// In order.
    pub coauthors: Vec<i32>,
    pub organizations: Vec<&'a str>,
    pub top_journals: Vec<&'a str>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Clue<'a> {
    Coauthor(i32),
    Place(&'a str),
}

/// Positions among the `namesakes` of one block, the lower first. Those with most articles must come first.
pub fn likely_splits(namesakes: &[Namesake], family: NameFacts) -> Vec<(usize, usize)> {
    let mut held: Vec<(Clue, usize)> = Vec::new();
    for (at, one) in namesakes.iter().enumerate() {
        held.extend(one.coauthors.iter().map(|&key| (Clue::Coauthor(key), at)));
        held.extend(one.organizations.iter().chain(&one.top_journals).map(|&id| (Clue::Place(id), at)));
    }
    held.sort_unstable();
    held.dedup();
    let mut pairs = Vec::new();
    for holders in held.chunk_by(|a, b| a.0 == b.0) {
        for (before, one) in holders.iter().enumerate() {
            pairs.extend(holders[..before.min(NEIGHBOURS)].iter().map(|larger| (larger.1, one.1)));
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs.retain(|&(larger, smaller)| is_likely(&namesakes[larger], &namesakes[smaller], family));
    pairs
}

fn is_likely(larger: &Namesake, smaller: &Namesake, family: NameFacts) -> bool {
    let writes_with = |key: &&i32| larger.coauthors.binary_search(key).is_ok();
    let agree = larger.name.agrees(&smaller.name);
    if !(agree || is_mistyped(&larger.name, &smaller.name)) || writes_with(&&smaller.author) {
        return false;
    }
    let points = [
        agree && larger.name.has_given_name() && smaller.name.has_given_name(),
        family.is_rare(),
        smaller.organizations.iter().any(|id| larger.organizations.contains(id)),
        smaller.top_journals.iter().any(|id| larger.top_journals.contains(id)),
    ];
    smaller.coauthors.iter().filter(writes_with).count() + points.into_iter().filter(|&point| point).count() >= LIKELY
}

/// Two letters of the first name have changed places. Other small differences are as often another name.
fn is_mistyped(one: &NameKey, other: &NameKey) -> bool {
    let [one, other] = [one, other].map(|name| name.given.first().map_or(&[][..], String::as_bytes));
    let same = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    matches!((&one[same..], &other[same..]), ([a, b, ours @ ..], [c, d, theirs @ ..]) if (a, b, ours) == (d, c, theirs))
}
