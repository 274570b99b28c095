//! Authorships that are held to be one person's so far, and what may never be joined.

use foldhash::{HashMap, HashSet};

use super::anchors::Namesakes;
use super::appearance::{Appearance, Known};
use super::corpus::Corpus;
use crate::domain::name_key::NameKey;

#[derive(Default)]
pub struct Group<'a> {
    pub authorships: Vec<usize>,
    /// The person of a decision whom it is.
    pub label: Option<usize>,
    /// The labels that were split from it.
    pub barred_from: Vec<usize>,
    /// It was split from someone of the same name.
    pub is_split_off: bool,
    pub classic_authors: Vec<i32>,
    /// Its classic ids are not open to splitting, and so have all the authorships that they ever will.
    pub is_as_given: bool,
    pub orcids: Vec<&'a str>,
    /// The sources whose ids it has.
    pub sources: Vec<&'a str>,
    pub articles: HashSet<i32>,
    /// Those that are not short for another of them.
    pub names: Vec<&'a NameKey>,
    /// That of its most telling name: see `Corpus::ambiguity`.
    pub ambiguity: f64,
    /// The most of its authorships that evidence brought together.
    pub linked: usize,
    /// Those that a decision did, by naming them or their ids.
    pub decided: usize,
}

fn conflict<T: PartialEq>(ours: &[T], theirs: &[T]) -> bool {
    !ours.is_empty() && !theirs.is_empty() && !ours.iter().any(|one| theirs.contains(one))
}

fn unite<T: PartialEq>(ours: &mut Vec<T>, theirs: Vec<T>) {
    for one in theirs {
        if !ours.contains(&one) {
            ours.push(one);
        }
    }
}

impl<'a> Group<'a> {
    fn of(at: usize, authorship: &'a Appearance, ambiguity: f64) -> Self {
        let mut group = Self {
            authorships: vec![at],
            classic_authors: authorship.classic.iter().map(|classic| classic.0).collect(),
            orcids: authorship.orcid.as_deref().into_iter().collect(),
            articles: HashSet::from_iter([authorship.article]),
            names: vec![&authorship.key],
            ambiguity,
            ..Self::default()
        };
        unite(&mut group.sources, authorship.source_ids.iter().filter_map(|id| id.split(':').next()).collect());
        group
    }

    /// Someone with no authorship yet.
    pub fn named(name: &'a NameKey) -> Self {
        Self { names: vec![name], ambiguity: f64::INFINITY, ..Self::default() }
    }

    /// Those who have vouched for it. Two groups that one of them vouches for are two people.
    pub fn authorities(&self) -> impl Iterator<Item = &'a str> {
        let others = [
            self.label.map(|_| "decision"),
            self.classic_authors.first().map(|_| "classic"),
            self.orcids.first().map(|_| "orcid"),
        ];
        self.sources.iter().copied().chain(others.into_iter().flatten())
    }

    pub fn is_identified(&self) -> bool {
        self.authorities().next().is_some()
    }

    pub fn is_decided_apart(&self, other: &Self) -> bool {
        let bars = |one: &Self, other: &Self| other.label.is_some_and(|label| one.barred_from.contains(&label));
        self.label.and(other.label).is_some() || bars(self, other) || bars(other, self)
    }

    fn is_vouched_apart(&self, other: &Self) -> bool {
        self.is_decided_apart(other)
            || (self.is_as_given && other.is_as_given)
            || conflict(&self.classic_authors, &other.classic_authors)
            || conflict(&self.orcids, &other.orcids)
    }

    /// Two people of decisions, two classic ids, two ORCIDs, or two authorships on one byline are never one person.
    pub fn can_take(&self, other: &Self) -> bool {
        !self.is_vouched_apart(other) && self.articles.is_disjoint(&other.articles)
    }

    /// Short of an id in common, neither are two given names that disagree.
    pub fn contradicts(&self, other: &Self) -> bool {
        self.is_vouched_apart(other) || !(self.admits_names_of(other) || other.admits_names_of(self))
    }

    /// One source has an id for each, and so takes them for two people.
    pub fn shares_source(&self, other: &Self) -> bool {
        self.sources.iter().any(|source| other.sources.contains(source))
    }

    pub fn could_be_but_for_ids(&self, other: &Self) -> bool {
        !self.contradicts(other) && self.articles.is_disjoint(&other.articles)
    }

    pub fn could_be(&self, other: &Self) -> bool {
        !self.shares_source(other) && self.could_be_but_for_ids(other)
    }

    fn admits_names_of(&self, other: &Self) -> bool {
        let ours = |name: &'a NameKey| self.names.iter().filter(move |own| own.shares_block(name));
        let admits =
            |&name: &&'a NameKey| ours(name).any(|own| name.fits(own)) || ours(name).all(|own| own.agrees(name));
        other.names.iter().any(|name| ours(name).next().is_some()) && other.names.iter().all(admits)
    }

    pub fn take(&mut self, mut other: Self) {
        if other.authorships.len() > self.authorships.len() {
            std::mem::swap(self, &mut other);
        }
        self.authorships.extend(other.authorships);
        self.articles.extend(other.articles);
        self.label = self.label.or(other.label);
        self.is_split_off |= other.is_split_off;
        self.is_as_given |= other.is_as_given;
        unite(&mut self.barred_from, other.barred_from);
        unite(&mut self.classic_authors, other.classic_authors);
        unite(&mut self.orcids, other.orcids);
        unite(&mut self.sources, other.sources);
        for name in other.names {
            if !self.names.iter().any(|own| name.fits(own)) {
                self.names.retain(|own| !own.fits(name));
                self.names.push(name);
            }
        }
        self.ambiguity = self.ambiguity.min(other.ambiguity);
        self.decided = self.decided.max(other.decided);
        self.linked = self.linked.max(other.linked);
    }
}

/// The first are those of the authorships, in order. One that was taken is left empty, and leads to its taker.
pub struct Groups<'a> {
    pub appearances: &'a [Appearance],
    groups: Vec<Group<'a>>,
    taken_by: Vec<usize>,
    /// See `Misses::overruled`.
    pub overruled: HashSet<usize>,
}

impl<'a> Groups<'a> {
    pub fn new(Namesakes { appearances, known, .. }: &'a Namesakes, corpus: &Corpus) -> Self {
        let mut groups = Self { appearances, groups: Vec::new(), taken_by: Vec::new(), overruled: HashSet::default() };
        let mut ambiguities = HashMap::default();
        for (at, authorship) in appearances.iter().enumerate() {
            let classic_id = authorship.classic.as_ref().map(|classic| &classic.1);
            let judge = || {
                corpus.ambiguity(classic_id.map(|id| authorship.key.within_id(id)).as_ref().unwrap_or(&authorship.key))
            };
            groups.add(Group::of(
                at,
                authorship,
                *ambiguities.entry((&authorship.key, classic_id)).or_insert_with(judge),
            ));
        }
        // A classic author with no article may still be the one whom another source names.
        let listed: HashSet<i32> =
            appearances.iter().filter_map(|authorship| Some(authorship.classic.as_ref()?.0)).collect();
        let is_idle = |one: &&Known| one.is_given && !listed.contains(&one.author);
        for one in known.iter().filter(is_idle) {
            groups.add(Group { classic_authors: vec![one.author], ..Group::named(&one.key) });
        }
        groups
    }

    pub fn add(&mut self, group: Group<'a>) -> usize {
        self.taken_by.push(self.groups.len());
        self.groups.push(group);
        self.groups.len() - 1
    }

    /// The group that this one is now part of.
    pub fn find(&mut self, mut at: usize) -> usize {
        while self.taken_by[at] != at {
            self.taken_by[at] = self.taken_by[self.taken_by[at]];
            at = self.taken_by[at];
        }
        at
    }

    pub fn join(&mut self, taker: usize, taken: usize) {
        let group = std::mem::take(&mut self.groups[taken]);
        self.groups[taker].take(group);
        self.taken_by[taken] = taker;
    }

    /// Each goes to the first before it that `takes` it, which leaves as few as their bylines allow.
    pub fn gather(&mut self, members: impl IntoIterator<Item = usize>, takes: impl Fn(&Group<'a>, &Group<'a>) -> bool) {
        let mut holders: Vec<usize> = Vec::new();
        for member in members {
            let at = self.find(member);
            if !holders.contains(&at) {
                match holders.iter().find(|&&holder| takes(&self[holder], &self[at])) {
                    Some(&holder) => self.join(holder, at),
                    None => holders.push(at),
                }
            }
        }
    }

    pub fn standing(&self) -> Vec<usize> {
        (0..self.groups.len()).filter(|&at| self.taken_by[at] == at).collect()
    }

    pub fn into_filled(self) -> impl Iterator<Item = Group<'a>> {
        self.groups.into_iter().filter(|group| !group.authorships.is_empty())
    }
}

impl<'a> std::ops::Index<usize> for Groups<'a> {
    type Output = Group<'a>;

    fn index(&self, at: usize) -> &Group<'a> {
        &self.groups[at]
    }
}

impl std::ops::IndexMut<usize> for Groups<'_> {
    fn index_mut(&mut self, at: usize) -> &mut Self::Output {
        &mut self.groups[at]
    }
}
