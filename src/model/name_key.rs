//! A name as it is compared: without case, accents, particles or punctuation.

use super::name::{Name, is_particle};
use super::words::{fold, spaced_at_capitals};
use super::work::Mention;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameKey {
    /// Its last word, since a source that does not split names cannot tell where a compound one starts.
    pub family: String,
    /// The given names or initials, then the other words of the family name.
    pub given: Vec<String>,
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
        Self { family: last, given }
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
        let is_made_of_name = Self::of_classic_id(classic_id).shares_block(self);
        let given = if is_made_of_name { vec![self.initial().to_owned()] } else { self.given.clone() };
        Self { family: self.family.clone(), given: given.into_iter().filter(|word| !word.is_empty()).collect() }
    }

    pub fn initial(&self) -> &str {
        self.given.first().map_or("", |first| &first[..1])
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
        let in_step = |(one, other): (&String, &String)| is_short_for(one, other) || is_short_for(other, one);
        self.shares_block(other)
            && (self.given.iter().zip(&other.given).all(in_step) || self.fits(other) || other.fits(self))
    }

    /// Whether this could be short for that: `Venn, O.` for `Venn, Orla P.`. So could the same name.
    pub fn fits(&self, fuller: &Self) -> bool {
        let in_step = self.given.len() <= fuller.given.len()
            && self.given.iter().zip(&fuller.given).all(|(short, long)| is_short_for(short, long));
        // Xiaoming is Xiao-Ming.
        let run_together = || self.given.len() < fuller.given.len() && self.given.concat() == fuller.given.concat();
        self.family == fuller.family && self.given.is_empty() == fuller.given.is_empty() && (in_step || run_together())
    }
}

fn is_short_for(short: &str, long: &str) -> bool {
    short == long || (short.len() == 1 && long.starts_with(short))
}
