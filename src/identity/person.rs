//! What is said about a group once it is final.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::appearance::Appearance;
use super::by_decisions::Verdicts;
use super::groups::Group;
use crate::domain::identity::Basis;
use crate::domain::name::Name;

pub struct Person {
    /// Positions in the appearances.
    pub authorships: Vec<usize>,
    /// `None` if they need a new id.
    pub author: Option<i32>,
    /// The id that a decision gives them, if no author has it yet.
    pub wanted_id: Option<String>,
    /// The ids that decisions merged into theirs.
    pub absorbed: Vec<String>,
    pub name: Name,
    pub block: String,
    /// Each spelling, the commonest first.
    pub variants: Vec<Name>,
    pub orcid: Option<String>,
    pub basis: Basis,
    pub(super) label: Option<usize>,
    pub(super) classic_authors: Vec<i32>,
}

/// Each value with how often it comes, the commonest first.
pub(super) fn tally<T: Ord>(values: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: BTreeMap<T, usize> = BTreeMap::new();
    values.into_iter().for_each(|value| *counts.entry(value).or_default() += 1);
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

impl Person {
    pub(super) fn of(group: Group, appearances: &[Appearance], verdicts: &Verdicts) -> Self {
        let authorships = group.authorships.iter().map(|&at| &appearances[at]);
        let orcids = tally(
            authorships
                .clone()
                .filter_map(|authorship| authorship.orcid.as_deref())
                .filter(|one| group.orcids.contains(one)),
        );
        let source_ids = tally(authorships.clone().flat_map(|authorship| &authorship.source_ids));
        // An id that is on one of several articles holds nothing together.
        let holds = |count: &usize| *count > 1 || group.authorships.len() == 1;
        let held = [
            (Basis::Curated, Some(group.decided)),
            (Basis::Orcid, orcids.first().map(|commonest| commonest.1).filter(holds)),
            (Basis::SourceId, source_ids.first().map(|commonest| commonest.1).filter(holds)),
            (Basis::Evidence, (!group.is_as_given).then_some(group.linked)),
        ];
        let basis = held.into_iter().find(|(_, held)| held.is_some_and(|held| 2 * held >= group.authorships.len()));

        // An id that stands in for a name is no spelling of it.
        let is_named = |authorship: &&Appearance| {
            authorship.classic.as_ref().is_none_or(|classic| classic.1 != authorship.name.family)
        };
        let spellings = tally(
            authorships
                .clone()
                .filter(is_named)
                .map(|authorship| (&authorship.name.family, &authorship.name.given, &authorship.key)),
        );
        let decided = group.label.map(|label| &verdicts.labels[label].name);
        // The fullest, then the commonest, then the one with accents. A merged author is named as they were.
        let name = spellings.iter().min_by_key(|((family, given, key), count)| {
            Reverse((decided.is_some_and(|name| name.agrees(key)), key.fullness(), count, family.len() + given.len()))
        });
        let spelled = |((family, given, _), _): &((&String, &String, _), _)| Name {
            family: (*family).clone(),
            given: (*given).clone(),
        };
        let first = &appearances[group.authorships[0]];
        Self {
            name: name.map_or_else(|| first.name.clone(), spelled),
            block: name.map_or(&first.key, |name| name.0.2).block(),
            variants: spellings.iter().map(spelled).collect(),
            orcid: orcids.first().map(|commonest| commonest.0.to_owned()),
            basis: basis.map_or(Basis::Name, |found| found.0),
            author: None,
            wanted_id: None,
            absorbed: Vec::new(),
            label: group.label,
            classic_authors: group.classic_authors,
            authorships: group.authorships,
        }
    }

    pub(super) fn has_id(&self) -> bool {
        self.author.is_some() || self.wanted_id.is_some()
    }

    /// The key of the one that was loaded first.
    pub fn first_article(&self, appearances: &[Appearance]) -> i32 {
        self.authorships.iter().map(|&at| appearances[at].article).min().unwrap_or_default()
    }

    /// A table gives one name for an id such as `VennO`. Someone split from it may be any other O. Venn.
    pub(super) fn shed_borrowed_name(&mut self, appearances: &[Appearance]) {
        let is_borrowed = |&at: &usize| {
            let Appearance { classic, key, .. } = &appearances[at];
            classic.as_ref().is_some_and(|(author, id)| Some(*author) != self.author && key.within_id(id) != *key)
        };
        if self.label.is_none() && self.authorships.iter().all(is_borrowed) {
            self.name.given = self.name.given.chars().take(1).chain(['.']).collect();
        }
    }
}
