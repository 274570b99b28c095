//! Turns decisions into labels: the people whom they make, each with their places and the ids that draw new ones.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::groups::{Group, Groups};
use super::{Appearance, Namesakes};
use crate::model::decision::{Action, Decision, Place};
use crate::model::name_key::NameKey;

/// A decision, as it meets the collection.
pub struct Decided {
    pub decision: Decision,
    /// For each of its places, the article's key if it is present.
    pub articles: Vec<Option<i32>>,
    /// One that is being undone joins nothing, and only gives people back their ids.
    pub is_undone: bool,
}

/// What names one person. The kinds are in order of trust.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark<'a> {
    Classic(i32),
    Orcid(&'a str),
    Source(&'a str),
}

/// A place that a decision names, whether or not it is present.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Anchor<'a> {
    Present(usize),
    Absent(&'a str, String),
}

pub struct Label<'a> {
    pub id: &'a str,
    /// The fullest name of those who had the id first.
    pub name: NameKey,
    /// The ids that were merged into it.
    pub absorbed: Vec<&'a str>,
    names: Vec<NameKey>,
    /// The label of a later decision that carries it on.
    successor: Option<usize>,
}

#[derive(Default)]
pub struct Verdicts<'a> {
    pub labels: Vec<Label<'a>>,
    anchors: BTreeMap<Anchor<'a>, usize>,
    /// The label that each belongs to, where a split left it on both sides.
    claims: BTreeMap<Mark<'a>, usize>,
    /// Ids, each with the places that it had before a decision that is being undone.
    pub restored: Vec<(&'a str, Vec<usize>)>,
}

/// Of those with the name on that byline, the one with the classic id, then the very name, then the position.
fn find(wanted: &Place, key: &NameKey, byline: &[usize], appearances: &[Appearance]) -> Option<usize> {
    let likeness = |place: &Appearance| {
        let same_id = place.classic.as_ref().is_some_and(|classic| Some(&classic.1) == wanted.classic_id.as_ref());
        (same_id, place.key == *key, place.key.agrees(key), place.position == wanted.position)
    };
    let fitting = byline.iter().map(|&at| (likeness(&appearances[at]), at));
    fitting.filter(|((same_id, _, agrees, _), _)| *same_id || *agrees).max().map(|found| found.1)
}

impl<'a> Verdicts<'a> {
    pub fn of(Namesakes { appearances, known, decisions }: &'a Namesakes) -> Self {
        let mut verdicts = Self::default();
        if decisions.is_empty() {
            return verdicts;
        }
        let mut bylines: HashMap<i32, Vec<usize>> = HashMap::default();
        appearances.iter().enumerate().for_each(|(at, place)| bylines.entry(place.article).or_default().push(at));
        let classic: HashMap<&str, i32> =
            known.iter().filter(|one| one.is_given).map(|one| (&*one.id, one.author)).collect();
        for Decided { decision, articles, is_undone } in decisions {
            let anchor = |(place, article): (&'a Place, &Option<i32>)| {
                let (key, byline) = (place.key(), article.and_then(|article| bylines.get(&article)));
                let found = byline.and_then(|byline| find(place, &key, byline, appearances));
                found.map_or_else(|| Anchor::Absent(&place.article, key.block()), Anchor::Present)
            };
            let anchors: Vec<Anchor> = decision.places().zip(articles).map(anchor).collect();
            if *is_undone { verdicts.restore(decision, &anchors) } else { verdicts.add(decision, anchors, &classic) }
        }
        verdicts
    }

    fn restore(&mut self, decision: &'a Decision, anchors: &[Anchor]) {
        let present = |anchors: &[Anchor]| {
            anchors
                .iter()
                .filter_map(|anchor| if let Anchor::Present(at) = anchor { Some(*at) } else { None })
                .collect()
        };
        let (kept, moved) = anchors.split_at(decision.kept.len());
        self.restored.push((&decision.author, present(kept)));
        if decision.action == Action::Merge {
            self.restored.push((&decision.other, present(moved)));
        }
    }

    fn open(&mut self, id: &'a str, places: &[Place]) -> usize {
        let name = places.iter().map(Place::key).max_by_key(|key| (key.fullness(), key.clone()));
        let name = name.expect("each side of a decision has a place");
        self.labels.push(Label { id, name, absorbed: Vec::new(), names: Vec::new(), successor: None });
        self.labels.len() - 1
    }

    fn add(&mut self, decision: &'a Decision, anchors: Vec<Anchor<'a>>, classic: &HashMap<&str, i32>) {
        let kept = self.open(&decision.author, &decision.kept);
        let moved = match decision.action {
            Action::Split => self.open(&decision.other, &decision.moved),
            Action::Merge => {
                self.labels[kept].absorbed.push(&decision.other);
                kept
            }
        };
        let label_of = |at: usize| if at < decision.kept.len() { kept } else { moved };
        for (at, anchor) in anchors.into_iter().enumerate() {
            let earlier = self.anchors.insert(anchor, label_of(at)).map(|label| self.latest(label));
            // Those of its places that are absent for now stay with whoever keeps the id.
            if let Some(earlier) = earlier.filter(|&earlier| earlier < kept) {
                self.labels[earlier].successor = Some(kept);
                let Label { absorbed, name, .. } = &mut self.labels[earlier];
                let (absorbed, name) = (std::mem::take(absorbed), name.clone());
                self.labels[kept].absorbed.extend(absorbed);
                if self.labels[earlier].id == decision.author && decision.action == Action::Merge {
                    self.labels[kept].name = name;
                }
            }
        }
        let mut claims = BTreeMap::new();
        for (at, place) in decision.places().enumerate() {
            let author =
                place.classic_id.as_deref().and_then(|id| classic.get(id)).map(|&author| Mark::Classic(author));
            let marks = author.into_iter().chain(place.orcid.as_deref().map(Mark::Orcid));
            marks.chain(place.source_ids.iter().map(|id| Mark::Source(id))).for_each(|mark| {
                claims.entry(mark).or_insert(label_of(at));
            });
            let (names, key) = (&mut self.labels[label_of(at)].names, place.key());
            if !names.contains(&key) {
                names.push(key);
            }
        }
        for (mark, label) in claims {
            if self.claims.get(&mark).is_none_or(|&holder| self.latest(holder) == kept) {
                self.claims.insert(mark, label);
            }
        }
    }

    fn latest(&self, label: usize) -> usize {
        std::iter::successors(Some(label), |&label| self.labels[label].successor).last().unwrap_or(label)
    }

    pub fn claimant(&self, mark: Mark<'a>) -> Option<usize> {
        self.claims.get(&mark).map(|&label| self.latest(label))
    }

    pub fn claims_of(&self, label: usize) -> impl Iterator<Item = Mark<'a>> {
        self.claims.keys().copied().filter(move |&mark| self.claimant(mark) == Some(label))
    }

    /// Gives each label a group, which stands for the person even while none of their articles is present.
    pub fn apply<'g>(&'g self, groups: &mut Groups<'g>) {
        let mut group_of = HashMap::default();
        for (label, one) in self.labels.iter().enumerate().filter(|(_, one)| one.successor.is_none()) {
            let mut group = Group { label: Some(label), ..Group::named(&one.names[0]) };
            one.names.iter().for_each(|name| group.take(Group::named(name)));
            for mark in self.claims_of(label) {
                match mark {
                    Mark::Classic(author) => group.classic_authors.push(author),
                    Mark::Orcid(orcid) => group.orcids.push(orcid),
                    Mark::Source(_) => {}
                }
            }
            group_of.insert(label, groups.add(group));
        }
        for (anchor, &label) in &self.anchors {
            let (&Anchor::Present(place), label) = (anchor, self.latest(label)) else { continue };
            if groups[group_of[&label]].articles.is_disjoint(&groups[place].articles) {
                groups[place]
                    .orcids
                    .retain(|&orcid| self.claimant(Mark::Orcid(orcid)).is_none_or(|owner| owner == label));
                groups.join(group_of[&label], place);
            } else {
                groups.overruled.insert(place);
            }
        }
    }
}
