//! Joins places by a classic table's id, then ORCID, then a source's author id.

use std::collections::BTreeSet;

use super::by_decisions::{Mark, Verdicts};
use super::groups::{Group, Groups};

pub fn join<'a>(groups: &mut Groups<'a>, verdicts: &Verdicts<'a>, split_classic: bool) {
    // Each with whether it comes second to a decision's claim.
    let mut marks: Vec<(Mark, bool, usize)> = Vec::new();
    for at in groups.standing() {
        let group = &groups[at];
        marks.extend(group.label.into_iter().flat_map(|label| verdicts.claims_of(label)).map(|mark| (mark, false, at)));
        let source_ids = group.places.iter().flat_map(|&place| &groups.appearances[place].source_ids);
        let own = (group.classic_authors.iter().map(|&author| Mark::Classic(author)))
            .chain(group.orcids.iter().map(|&orcid| Mark::Orcid(orcid)))
            .chain(source_ids.map(|id| Mark::Source(id)));
        marks.extend(own.map(|mark| (mark, true, at)));
    }
    marks.retain(|mark| !(split_classic && matches!(mark.0, Mark::Classic(_))));
    marks.sort_unstable();

    let mut overruled: Vec<usize> = Vec::new();
    for same in marks.chunk_by(|a, b| a.0 == b.0) {
        let (mark, is_unclaimed, first) = same[0];
        let takes = |holder: &Group<'a>, group: &Group<'a>| match mark {
            // A classic table's word stands, even against two ORCIDs.
            Mark::Classic(_) => holder.label.and(group.label).is_none() && holder.articles.is_disjoint(&group.articles),
            _ => holder.can_take(group),
        };
        groups.gather(same.iter().map(|one| one.2), takes);
        if !is_unclaimed {
            let claimant = groups.find(first);
            let left: Vec<usize> = same.iter().map(|one| groups.find(one.2)).collect();
            let is_overruled = |&at: &usize| {
                groups[at].label.is_none() && !groups[at].articles.is_disjoint(&groups[claimant].articles)
            };
            let left: BTreeSet<usize> = left.into_iter().filter(is_overruled).collect();
            overruled.extend(left.into_iter().flat_map(|at| &groups[at].places));
        }
    }
    groups.overruled.extend(overruled);
}
