//! A name as it is compared: without case, accents, particles or punctuation.

use super::name::{Name, is_particle};
use super::words::{fold, spaced_at_capitals};
use super::work::Mention;

/// Kana, ideographs and Hangul.
const SIGNS: std::ops::RangeInclusive<char> = '\u{3040}'..='\u{d7af}';

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameKey {
    /// Its last word, since a source that does not split names cannot tell where a compound one starts.
    pub family: String,
    /// The given names or initials, then the other words of the family name.
    pub given: Vec<String>,
    /// The name in Chinese, Japanese or Korean signs, many of which have one Latin spelling.
    signs: String,
}

impl NameKey {
    pub fn of(name: &Name) -> Self {
        let mut family = fold(&name.family);
        let last = family.pop().unwrap_or_else(|| name.family.to_lowercase().chars().take(40).collect());
        // Only the lower-case ones: Van and Di are given names too.
        let given = name.given.split(' ').filter(|word| !(is_particle(word) && word.starts_with(char::is_lowercase)));
        let mut given: Vec<String> = given.flat_map(fold).collect();
        if !given.is_empty() {
            given.extend(family.into_iter().filter(|word| !is_particle(word)));
        }
        let signs = name.family.chars().chain(name.given.chars()).filter(|&sign| SIGNS.contains(&sign));
        Self { family: last, given, signs: signs.collect() }
    }

    /// A classic author with no name has it in the id: `VennO`.
    pub fn of_classic_id(id: &str) -> Self {
        Self::of(&Name::parse(&spaced_at_capitals(id.split('-').next().unwrap_or(id))))
    }

    /// Of a name on a byline, where a classic author with no name has their id as the family name.
    pub fn of_listed(name: &Name, classic_id: Option<&str>) -> Self {
        classic_id.filter(|&id| id == name.family).map_or_else(|| Self::of(name), Self::of_classic_id)
    }

    pub fn of_mention(mention: &Mention) -> Self {
        Self::of_listed(&mention.name, Some(&mention.classic_id))
    }

    /// As far as a classic id vouches for it: `VennO` may be any O. Venn, whichever of them its table names.
    pub fn within_id(&self, classic_id: &str) -> Self {
        if self.given.is_empty() || !Self::of_classic_id(classic_id).shares_block(self) {
            return self.clone();
        }
        Self { family: self.family.clone(), given: vec![self.initial().to_owned()], signs: String::new() }
    }

    pub fn initial(&self) -> &str {
        self.given.first().map_or("", |first| &first[..1])
    }

    /// More of the first than its initial.
    pub fn has_given_name(&self) -> bool {
        self.given.first().is_some_and(|first| first.len() > 1)
    }

    /// The letters of its given names.
    pub fn fullness(&self) -> usize {
        self.given.iter().map(String::len).sum()
    }

    /// Names that could be one person's have the same.
    pub fn block(&self) -> String {
        format!("{} {}", self.family, self.initial())
    }

    pub fn shares_block(&self, other: &Self) -> bool {
        self.family == other.family && self.initial() == other.initial()
    }

    /// Whether both could be short for one name: `Venn, Orla` and `Venn, O. P.`.
    pub fn agrees(&self, other: &Self) -> bool {
        let (ours, theirs) = self.given_apart(other);
        let in_step = ours.iter().zip(theirs).all(|(one, other)| is_short_for(one, other) || is_short_for(other, one));
        let signs_agree = self.signs.is_empty() || other.signs.is_empty() || self.signs == other.signs;
        self.shares_block(other) && signs_agree && (in_step || self.fits(other) || other.fits(self))
    }

    /// Whether this could be short for that: `Venn, O.` for `Venn, Orla P.`. So could the same name.
    pub fn fits(&self, fuller: &Self) -> bool {
        let (short, long) = self.given_apart(fuller);
        let in_step =
            short.len() <= long.len() && short.iter().zip(long).all(|(short, long)| is_short_for(short, long));
        // Xiaoming is Xiao-Ming.
        let run_together = || short.len() < long.len() && self.given.concat() == fuller.given.concat();
        self.family == fuller.family
            && self.given.is_empty() == fuller.given.is_empty()
            && (self.signs.is_empty() || self.signs == fuller.signs)
            && (in_step || run_together())
    }

    /// The given names of both, without the words of a compound family name that they end in.
    fn given_apart<'a>(&'a self, other: &'a Self) -> (&'a [String], &'a [String]) {
        let from_end = self.given.iter().skip(1).rev().zip(other.given.iter().skip(1).rev());
        let shared = from_end.take_while(|(one, other)| one == other && one.len() > 1).count();
        (&self.given[..self.given.len() - shared], &other.given[..other.given.len() - shared])
    }
}

fn is_short_for(short: &str, long: &str) -> bool {
    short == long || (short.len() == 1 && long.starts_with(short))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_fit_agree_or_differ() {
        for (one, other, fits, agrees) in [
            ("Kestrel G.", "KESTREL G", true, true),
            ("Venn, O.", "Venn, Orla P.", true, true),
            ("Venn, Orla", "Venn, O. P.", false, true),
            ("Venn, O. Q.", "Venn, O. P. Q.", false, false),
            ("Venn, Otto", "Venn, Orla", false, false),
            ("Quill, Xiaoming", "Quill, Xiao-Ming", true, true),
            ("Marsk-Venn, Orla", "Marsk-Venn, Orla P.", true, true),
            ("Juan Gomez Tuxa", "Gomez Tuxa, J. C.", false, true),
            ("Gomez Tuxa, Juan", "Orra Tuxa, Juan", false, false),
            ("Zhang, Wei", "张, 伟", true, true),
            ("章, 薇", "张, 伟", false, false),
        ] {
            let [short, long] = [one, other].map(|name| NameKey::of(&Name::parse(name)));
            assert_eq!((short.fits(&long), short.agrees(&long)), (fits, agrees), "{one} and {other}");
        }
    }
}
