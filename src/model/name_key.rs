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

    pub fn of_mention(mention: &Mention) -> Self {
        if mention.name.family == mention.classic_id {
            Self::of_classic_id(&mention.classic_id)
        } else {
            Self::of(&mention.name)
        }
    }

    /// Names that could be one person's have the same.
    pub fn block(&self) -> String {
        format!("{} {}", self.family, self.given.first().map_or("", |first| &first[..1]))
    }

    /// Whether this could be short for that: `Venn, O.` for `Venn, Orla P.`. So could the same name.
    pub fn fits(&self, fuller: &Self) -> bool {
        let word_fits =
            |(short, long): (&String, &String)| short == long || (short.len() == 1 && long.starts_with(short));
        let in_step = self.given.len() <= fuller.given.len() && self.given.iter().zip(&fuller.given).all(word_fits);
        // Xiaoming is Xiao-Ming.
        let run_together = || self.given.len() < fuller.given.len() && self.given.concat() == fuller.given.concat();
        self.family == fuller.family && self.given.is_empty() == fuller.given.is_empty() && (in_step || run_together())
    }
}
