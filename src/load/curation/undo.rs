//! A decision lists all the authorships of its authors, so later ones hold what it did. Undoing it takes that out of them.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};

use crate::domain::decision::{Action, Authorship, Decision};

/// Enough to know an authorship again in a later decision.
fn mark(authorship: &Authorship) -> (&str, Option<i32>, Option<&str>, String) {
    let article = authorship.doi.as_deref().unwrap_or(&authorship.article);
    (article, authorship.position, authorship.classic_id.as_deref(), authorship.key().block())
}

/// The later decisions that must change, as they would be if this one had never been made.
pub fn revisions(decisions: &BTreeMap<i32, Decision>, number: i32) -> Result<Vec<(i32, Decision)>> {
    let Some(undone) = decisions.get(&number) else { return Ok(Vec::new()) };
    let [kept, moved]: [HashSet<_>; 2] = [&undone.kept, &undone.moved].map(|side| side.iter().map(mark).collect());
    let meets = |marks: &HashSet<_>, authorships: &[Authorship]| {
        authorships.iter().any(|authorship| marks.contains(&mark(authorship)))
    };
    let mut revisions = Vec::new();
    for (&later, decision) in decisions.range(number + 1..) {
        let mut revised = decision.clone();
        let stands = match undone.action {
            Action::Merge => {
                revised.kept.retain(|authorship| !moved.contains(&mark(authorship)));
                // What was split off afterwards stays so.
                revised
                    .moved
                    .retain(|authorship| decision.action == Action::Split || !moved.contains(&mark(authorship)));
                !revised.kept.is_empty() && !revised.moved.is_empty()
            }
            Action::Split => {
                if meets(&kept, &decision.kept) {
                    revised.kept.extend(undone.moved.iter().cloned());
                } else if decision.action == Action::Merge && meets(&kept, &decision.moved) {
                    revised.moved.extend(undone.moved.iter().cloned());
                }
                !meets(&moved, &decision.kept) && !meets(&moved, &decision.moved)
            }
        };
        let is_sound = stands && (revised.action == Action::Split || revised.shared_articles().is_empty());
        ensure!(is_sound, "a later decision builds on this one; undo that first. {}", decision.summary(later));
        if revised != *decision {
            revisions.push((later, revised));
        }
    }
    Ok(revisions)
}
