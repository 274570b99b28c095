//! Joins what is left of each name that is too rare to be two people's.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::corpus::Corpus;
use super::groups::{Group, Groups};
use crate::domain::name_key::NameKey;

pub fn join(groups: &mut Groups, corpus: &Corpus) {
    join_classic(groups);
    let mut bearers: BTreeMap<&NameKey, Vec<usize>> = BTreeMap::new();
    for at in groups.standing() {
        groups[at].names.iter().for_each(|&name| bearers.entry(name).or_default().push(at));
    }
    let names: Vec<&NameKey> = bearers.keys().copied().collect();
    let mut families: BTreeMap<&NameKey, Vec<Vec<usize>>> = BTreeMap::new();
    for (name, members) in bearers.into_iter().filter(|(name, _)| corpus.ambiguity(name) <= 1.0) {
        families.entry(sole_fullest(name, &names)).or_default().push(members);
    }

    for family in families.into_values() {
        // Where ids show that a name is several people's, it cannot say which of them an authorship is.
        let everyone = contenders(groups, &family.concat());
        for members in if has_rivals(groups, &everyone) { family } else { vec![everyone] } {
            let mut members = contenders(groups, &members);
            if has_rivals(groups, &members) {
                members.retain(|&at| !groups[at].is_identified());
            }
            let fullness = |group: &Group| group.names.iter().map(|name| name.fullness()).max();
            // A decision's person comes last, and so takes no authorship from someone who would have it anyway.
            let turn = |group: &Group| {
                (group.label.is_some(), !group.is_identified(), Reverse((fullness(group), group.authorships.len())))
            };
            members.sort_by_key(|&at| turn(&groups[at]));
            groups.gather(members, Group::could_be);
        }
    }
}

/// The parts of a classic id that is open to splitting.
fn join_classic(groups: &mut Groups) {
    let mut parts: BTreeMap<i32, Vec<usize>> = BTreeMap::new();
    for at in groups.standing().into_iter().filter(|&at| groups[at].ambiguity <= 1.0) {
        groups[at].classic_authors.iter().for_each(|&author| parts.entry(author).or_default().push(at));
    }
    for members in parts.into_values() {
        let mut members = contenders(groups, &members);
        members.sort_by_key(|&at| Reverse(groups[at].authorships.len()));
        groups.gather(members, Group::could_be);
    }
}

fn contenders(groups: &mut Groups, members: &[usize]) -> Vec<usize> {
    let mut members: Vec<usize> = members.iter().map(|&at| groups.find(at)).collect();
    members.sort_unstable();
    members.dedup();
    // What was split from someone takes no part, so that the rest stay as they were.
    let split_off: HashSet<usize> = members.iter().flat_map(|&at| groups[at].barred_from.iter().copied()).collect();
    members.retain(|&at| !groups[at].is_split_off && groups[at].label.is_none_or(|label| !split_off.contains(&label)));
    members
}

/// The one fullest name that this could be short for, or else itself: a bare initial never bridges two people.
/// `names` are sorted.
fn sole_fullest<'a>(name: &'a NameKey, names: &[&'a NameKey]) -> &'a NameKey {
    let order = |key: &NameKey| (key.family.as_str(), key.initial()).cmp(&(&name.family, name.initial()));
    let block =
        &names[names.partition_point(|key| order(key).is_lt())..names.partition_point(|key| order(key).is_le())];
    let fuller: Vec<&NameKey> = block.iter().copied().filter(|other| name.fits(other)).collect();
    let fullest = fuller.iter().copied().max_by_key(|key| (key.fullness(), key.given.len())).unwrap_or(name);
    if fuller.iter().all(|key| key.fits(fullest)) { fullest } else { name }
}

fn has_rivals(groups: &Groups, members: &[usize]) -> bool {
    let mut seen = HashSet::new();
    !members.iter().flat_map(|&at| groups[at].authorities()).all(|authority| seen.insert(authority))
}
