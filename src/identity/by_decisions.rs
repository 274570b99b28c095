//! Turns decisions into labels: the people whom they make, each with their authorships and the ids that draw new ones.
//!
//! A merge makes one label. A split makes one of what it moves, and only bars the rest from that, since it does not say
//! that the rest are one person.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::anchors::{self, Anchor, Decided, Mark, Namesakes, Site};
use super::groups::{Group, Groups};
use crate::domain::decision::{Action, Decision};
use crate::domain::name_key::NameKey;

pub struct Label<'a> {
    pub id: &'a str,
    /// The fullest name of those who had the id first.
    pub name: NameKey,
    /// The ids that were merged into it.
    pub absorbed: Vec<&'a str>,
    names: Vec<NameKey>,
    is_split_off: bool,
    /// The label of a later decision that carries it on.
    successor: Option<usize>,
}

/// What decisions have said of an authorship.
#[derive(Default)]
struct Said<'a> {
    label: Option<usize>,
    barred_from: Vec<usize>,
    /// Ids on it that a split showed to be someone else's.
    disowned: BTreeSet<Mark<'a>>,
}

#[derive(Default)]
pub struct Verdicts<'a> {
    pub labels: Vec<Label<'a>>,
    said: BTreeMap<Site<'a>, Said<'a>>,
    claims: BTreeMap<Mark<'a>, usize>,
    /// Ids that go to whoever has most of some authorships, the latest decision's last.
    pub wishes: Vec<(&'a str, Vec<usize>)>,
    /// The id of a split that is being undone.
    pub retired: Option<&'a str>,
    /// Authorships whose article is present, but no longer has that name on its byline.
    pub lost: usize,
}

fn present(anchors: &[Anchor]) -> Vec<usize> {
    anchors.iter().filter_map(|anchor| anchor.site.authorship()).collect()
}

impl<'a> Verdicts<'a> {
    pub fn of(namesakes: &'a Namesakes) -> Self {
        let mut verdicts = Self::default();
        let mut undone = Vec::new();
        for (Decided { decision, is_undone, .. }, anchors) in anchors::of(namesakes) {
            let (kept, moved) = anchors.split_at(decision.kept.len());
            match (decision.action, is_undone) {
                (Action::Merge, false) => verdicts.merge(decision, kept, moved),
                (Action::Split, false) => verdicts.split(decision, kept, moved),
                (Action::Merge, true) => {
                    undone.extend([(&*decision.author, present(kept)), (&decision.other, present(moved))])
                }
                (Action::Split, true) => {
                    undone.push((&decision.author, present(kept)));
                    verdicts.retired = Some(&decision.other);
                }
            }
        }
        verdicts.wishes.extend(undone);
        verdicts.lost = verdicts.said.iter().filter(|(site, said)| site.is_lost() && said.label.is_some()).count();
        verdicts
    }

    fn merge(&mut self, decision: &'a Decision, kept: &[Anchor<'a>], moved: &[Anchor<'a>]) {
        let label = self.open(&decision.author, kept);
        self.labels[label].absorbed.push(&decision.other);
        for side in [kept, moved] {
            self.carry_on(side, label);
            self.give(side, label);
        }
    }

    fn split(&mut self, decision: &'a Decision, kept: &[Anchor<'a>], moved: &[Anchor<'a>]) {
        let theirs: BTreeSet<Mark> = kept.iter().flat_map(|anchor| anchor.marks.iter().copied()).collect();
        if kept.iter().chain(moved).any(|anchor| self.label_at(&anchor.site).is_some()) {
            let rest = self.open(&decision.author, kept);
            [kept, moved].into_iter().for_each(|side| self.carry_on(side, rest));
            self.labels[rest].absorbed.retain(|&id| id != decision.other);
            self.give(kept, rest);
            // What only the authorships that leave have goes with them.
            let leaves = |mark: &Mark| !theirs.contains(mark) && moved.iter().any(|anchor| anchor.marks.contains(mark));
            let gone: Vec<Mark> = self.claims_of(rest).filter(leaves).collect();
            gone.iter().for_each(|mark| _ = self.claims.remove(mark));
        } else {
            self.wishes.push((&decision.author, present(kept)));
        }
        let label = self.open(&decision.other, moved);
        self.labels[label].is_split_off = kept.iter().any(|anchor| anchor.key.agrees(&self.labels[label].name));
        kept.iter().for_each(|anchor| self.said.entry(anchor.site.clone()).or_default().barred_from.push(label));
        for anchor in moved {
            let shared = anchor.marks.iter().filter(|mark| theirs.contains(mark));
            self.said.entry(anchor.site.clone()).or_default().disowned.extend(shared);
        }
        self.give(moved, label);
    }

    fn open(&mut self, id: &'a str, anchors: &[Anchor]) -> usize {
        let name = anchors.iter().map(|anchor| &anchor.key).max_by_key(|key| (key.fullness(), *key));
        let name = name.expect("each side of a decision has an authorship").clone();
        self.labels.push(Label {
            id,
            name,
            absorbed: Vec::new(),
            names: Vec::new(),
            is_split_off: false,
            successor: None,
        });
        self.labels.len() - 1
    }

    /// Makes the label the heir of those that had these authorships, and so of their authorships that are absent for now.
    fn carry_on(&mut self, anchors: &[Anchor<'a>], label: usize) {
        for anchor in anchors {
            let Some(earlier) = self.label_at(&anchor.site).filter(|&earlier| earlier != label) else { continue };
            let [earlier, heir] = self.labels.get_disjoint_mut([earlier, label]).expect("they differ");
            earlier.successor = Some(label);
            heir.absorbed.append(&mut earlier.absorbed);
            if earlier.id == heir.id && anchors.iter().any(|anchor| anchor.key.agrees(&earlier.name)) {
                heir.name = earlier.name.clone();
            }
        }
    }

    fn give(&mut self, anchors: &[Anchor<'a>], label: usize) {
        for Anchor { site, key, marks } in anchors {
            let said = self.said.entry(site.clone()).or_default();
            said.label = Some(label);
            marks
                .iter()
                .filter(|mark| !said.disowned.contains(mark))
                .for_each(|&mark| _ = self.claims.entry(mark).or_insert(label));
            let names = &mut self.labels[label].names;
            if !names.contains(key) {
                names.push(key.clone());
            }
        }
    }

    fn latest(&self, label: usize) -> usize {
        std::iter::successors(Some(label), |&label| self.labels[label].successor).last().unwrap_or(label)
    }

    fn label_at(&self, site: &Site<'a>) -> Option<usize> {
        self.said.get(site)?.label.map(|label| self.latest(label))
    }

    pub fn claims_of(&self, label: usize) -> impl Iterator<Item = Mark<'a>> {
        self.claims.iter().filter(move |claim| self.latest(*claim.1) == label).map(|claim| *claim.0)
    }

    pub fn disowns(&self, authorship: usize, mark: Mark<'a>) -> bool {
        self.said.get(&Site::Present(authorship)).is_some_and(|said| said.disowned.contains(&mark))
    }

    /// Gives each label a group, which stands for the person even while none of their articles is present.
    pub fn apply<'g>(&'g self, groups: &mut Groups<'g>) {
        let mut group_of = HashMap::default();
        for (label, one) in self.labels.iter().enumerate().filter(|(_, one)| one.successor.is_none()) {
            let mut group = Group::named(&one.name);
            one.names.iter().for_each(|name| group.take(Group::named(name)));
            (group.label, group.is_split_off) = (Some(label), one.is_split_off);
            for mark in self.claims_of(label) {
                match mark {
                    Mark::Classic(author) => group.classic_authors.push(author),
                    Mark::Orcid(orcid) => group.orcids.push(orcid),
                    Mark::Source(_) => {}
                }
            }
            group_of.insert(label, groups.add(group));
        }
        for (site, said) in &self.said {
            let (Some(authorship), label) = (site.authorship(), self.label_at(site)) else { continue };
            let barred_from =
                said.barred_from.iter().map(|&other| self.latest(other)).filter(|&other| Some(other) != label);
            groups[authorship].barred_from.extend(barred_from);
            groups[authorship].orcids.retain(|&orcid| !said.disowned.contains(&Mark::Orcid(orcid)));
            match label.map(|label| group_of[&label]) {
                Some(group) if groups[group].articles.is_disjoint(&groups[authorship].articles) => {
                    groups.join(group, authorship)
                }
                Some(_) => _ = groups.overruled.insert(authorship),
                None => {}
            }
        }
    }
}
