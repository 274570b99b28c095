//! Groups places by a classic table's id, then ORCID, then a source's author id, then compatible names.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Appearance, Known};
use crate::model::name_key::NameKey;

/// Places that are held to be one person's.
#[derive(Default)]
pub struct Group<'a> {
    pub appearances: Vec<usize>,
    pub given_author: Option<i32>,
    orcid: Option<&'a str>,
    /// The sources whose ids it has.
    sources: Vec<&'a str>,
    articles: HashSet<i32>,
    /// The fullest of its names. `None` once it has been taken into another.
    key: Option<&'a NameKey>,
}

impl<'a> Group<'a> {
    fn is_identified(&self) -> bool {
        self.given_author.is_some() || self.orcid.is_some() || !self.sources.is_empty()
    }

    /// Two classic ids, two ORCIDs, or two places on one byline are never one person.
    fn can_take(&self, other: &Self) -> bool {
        fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
            one.zip(other).is_some_and(|(one, other)| one != other)
        }
        !differ(self.given_author, other.given_author)
            && !differ(self.orcid, other.orcid)
            && self.articles.is_disjoint(&other.articles)
    }

    fn take(&mut self, mut other: Self) {
        if other.appearances.len() > self.appearances.len() {
            std::mem::swap(self, &mut other);
        }
        self.appearances.extend(other.appearances);
        self.articles.extend(other.articles);
        self.given_author = self.given_author.or(other.given_author);
        self.orcid = self.orcid.or(other.orcid);
        self.sources.extend(other.sources);
        self.sources.sort_unstable();
        self.sources.dedup();
        self.key = self.key.into_iter().chain(other.key).max_by_key(|key| (key.given.concat().len(), *key));
    }
}

pub fn group<'a>(appearances: &'a [Appearance], known: &'a [Known]) -> Vec<Group<'a>> {
    let mut by_name: BTreeMap<&NameKey, Vec<Group>> = BTreeMap::new();
    for group in by_ids(appearances, known) {
        by_name.entry(group.key.expect("those that were taken are gone")).or_default().push(group);
    }
    let names: Vec<&NameKey> = by_name.keys().copied().collect();
    let mut families: BTreeMap<&NameKey, Vec<Vec<Group>>> = BTreeMap::new();
    for (name, groups) in by_name {
        families.entry(sole_fullest(name, &names)).or_default().push(groups);
    }

    let mut people = Vec::new();
    for family in families.into_values() {
        // Where ids show that a name is several people's, it cannot say which of them a place is.
        let sets =
            if has_rivals(family.iter().flatten()) { family } else { vec![family.into_iter().flatten().collect()] };
        for mut groups in sets {
            if has_rivals(groups.iter()) {
                people.extend(groups.extract_if(.., |group| group.is_identified()));
            }
            people.extend(gather(groups));
        }
    }
    people.retain(|person| !person.appearances.is_empty());
    people
}

fn by_ids<'a>(appearances: &'a [Appearance], known: &'a [Known]) -> Vec<Group<'a>> {
    let alone = |(at, one): (usize, &'a Appearance)| Group {
        appearances: vec![at],
        given_author: one.given_author,
        orcid: one.orcid.as_deref(),
        sources: one.source_ids.iter().filter_map(|id| id.split(':').next()).collect(),
        articles: HashSet::from([one.article]),
        key: Some(&one.key),
    };
    let given = known.iter().filter(|one| one.is_given);
    let given = given.map(|one| Group { given_author: Some(one.author), key: Some(&one.key), ..Group::default() });
    let mut groups: Vec<Group> = appearances.iter().enumerate().map(alone).chain(given).collect();

    let mut marks: Vec<(u8, String, usize)> = Vec::new();
    for (at, group) in groups.iter().enumerate() {
        marks.extend(group.given_author.map(|author| (0, author.to_string(), at)));
        marks.extend(group.orcid.map(|orcid| (1, orcid.to_owned(), at)));
        marks.extend(appearances.get(at).into_iter().flat_map(|one| &one.source_ids).map(|id| (2, id.clone(), at)));
    }
    marks.sort_unstable();
    let mut taken_by: HashMap<usize, usize> = HashMap::new();
    for same in marks.chunk_by(|a, b| (a.0, &a.1) == (b.0, &b.1)) {
        let mut holders: Vec<usize> = Vec::new();
        for &(kind, _, first) in same {
            let at = std::iter::successors(Some(first), |at| taken_by.get(at).copied()).last().unwrap_or(first);
            // A classic table's word stands, even against two ORCIDs.
            let takes = |&&holder: &&usize| holder == at || kind == 0 || groups[holder].can_take(&groups[at]);
            match holders.iter().find(takes) {
                Some(&holder) if holder == at => {}
                Some(&holder) => {
                    let group = std::mem::take(&mut groups[at]);
                    groups[holder].take(group);
                    taken_by.insert(at, holder);
                }
                None => holders.push(at),
            }
        }
    }
    groups.retain(|group| group.key.is_some());
    groups
}

/// The one fullest name that this could be short for, or else itself: a bare initial never bridges two people.
/// `names` are sorted.
fn sole_fullest<'a>(name: &'a NameKey, names: &[&'a NameKey]) -> &'a NameKey {
    let first = name.given.first().map_or("", |first| &first[..1]);
    let place = |key: &NameKey| {
        (key.family.as_str(), key.given.first().map_or("", |first| &first[..1])).cmp(&(&name.family, first))
    };
    let block =
        &names[names.partition_point(|key| place(key).is_lt())..names.partition_point(|key| place(key).is_le())];
    let fuller: Vec<&NameKey> = block.iter().copied().filter(|other| name.fits(other)).collect();
    let fullest = fuller.iter().copied().max_by_key(|key| (key.given.concat().len(), key.given.len())).unwrap_or(name);
    if fuller.iter().all(|key| key.fits(fullest)) { fullest } else { name }
}

/// Whether two of them have different ids from one authority.
fn has_rivals<'a>(groups: impl Iterator<Item = &'a Group<'a>>) -> bool {
    let mut seen = HashSet::new();
    let authorities = |group: &'a Group| {
        group.sources.iter().copied().chain(group.orcid.map(|_| "orcid")).chain(group.given_author.map(|_| "classic"))
    };
    !groups.flat_map(authorities).all(|authority| seen.insert(authority))
}

/// As few people as their bylines allow.
fn gather(mut groups: Vec<Group>) -> Vec<Group> {
    groups.sort_by_key(|group| {
        (!group.is_identified(), std::cmp::Reverse(group.key.map(|key| key.given.concat().len())))
    });
    let mut people: Vec<Group> = Vec::new();
    for group in groups {
        match people.iter_mut().find(|person| person.can_take(&group)) {
            Some(person) => person.take(group),
            None => people.push(group),
        }
    }
    people
}
