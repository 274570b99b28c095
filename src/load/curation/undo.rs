//! A decision lists all the places of its authors, so later ones hold what it did. Undoing it takes that out of them.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, ensure};

use crate::domain::decision::{Action, Authorship, Decision};

/// Enough to know a place again in a later decision.
fn mark(place: &Authorship) -> (&str, Option<i32>, Option<&str>, String) {
    let article = place.doi.as_deref().unwrap_or(&place.article);
    (article, place.position, place.classic_id.as_deref(), place.key().block())
}

/// The later decisions that must change, as they would be if this one had never been made.
pub fn revisions(decisions: &BTreeMap<i32, Decision>, number: i32) -> Result<Vec<(i32, Decision)>> {
    let undone = decisions
        .get(&number)
        .with_context(|| format!("no decision {number} is in force; `lotka authors decisions` lists those that are"))?;
    let [kept, moved]: [HashSet<_>; 2] = [&undone.kept, &undone.moved].map(|side| side.iter().map(mark).collect());
    let meets = |marks: &HashSet<_>, places: &[Authorship]| places.iter().any(|place| marks.contains(&mark(place)));
    let mut revisions = Vec::new();
    for (&later, decision) in decisions.range(number + 1..) {
        let mut revised = decision.clone();
        let stands = match undone.action {
            Action::Merge => {
                revised.kept.retain(|place| !moved.contains(&mark(place)));
                // What was split off afterwards stays so.
                revised.moved.retain(|place| decision.action == Action::Split || !moved.contains(&mark(place)));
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
