//! Joins authorships by a classic table's id, then ORCID, then a source's author id.

use std::collections::BTreeSet;

use super::anchors::Mark;
use super::by_decisions::Verdicts;
use super::groups::{Group, Groups};

pub fn join<'a>(groups: &mut Groups<'a>, verdicts: &Verdicts<'a>, split_classic: bool) {
    // Each with whether it comes second to a decision's claim.
    let mut marks: Vec<(Mark, bool, usize)> = Vec::new();
    for at in groups.standing() {
        let group = &groups[at];
        match group.label {
            Some(label) => marks.extend(verdicts.claims_of(label).map(|mark| (mark, false, at))),
            None => marks.extend(group.classic_authors.iter().map(|&author| (Mark::Classic(author), true, at))),
        }
        marks.extend(group.orcids.iter().map(|&orcid| (Mark::Orcid(orcid), true, at)));
        for &authorship in &group.authorships {
            let ids = groups.appearances[authorship].source_ids.iter().map(|id| Mark::Source(id));
            marks.extend(ids.filter(|&id| !verdicts.disowns(authorship, id)).map(|id| (id, true, at)));
        }
        groups[at].is_as_given = !split_classic && !group.classic_authors.is_empty();
    }
    marks.retain(|mark| !(split_classic && matches!(mark.0, Mark::Classic(_))));
    marks.sort_unstable();

    for same in marks.chunk_by(|a, b| a.0 == b.0) {
        let (mark, is_unclaimed, first) = same[0];
        let takes = |holder: &Group<'a>, group: &Group<'a>| match mark {
            // A classic table's word stands, even against two ORCIDs.
            Mark::Classic(_) => !holder.is_decided_apart(group) && holder.articles.is_disjoint(&group.articles),
            _ => holder.can_take(group),
        };
        groups.gather(same.iter().map(|one| one.2), takes);
        if !is_unclaimed {
            note_overruled(groups, first, same.iter().map(|one| one.2));
        }
    }
    for at in groups.standing() {
        groups[at].decided = groups[at].label.map_or(0, |_| groups[at].authorships.len());
    }
}

fn note_overruled(groups: &mut Groups, claimant: usize, claimed: impl Iterator<Item = usize>) {
    let claimant = groups.find(claimant);
    for at in claimed.map(|at| groups.find(at)).collect::<BTreeSet<usize>>() {
        if groups[at].label.is_none() && !groups[at].articles.is_disjoint(&groups[claimant].articles) {
            let authorships = groups[at].authorships.clone();
            groups.overruled.extend(authorships);
        }
    }
}
