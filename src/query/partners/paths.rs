//! Shortest chains of shared articles, from any of some authors or organisations to each of a page of others.
//!
//! One search outwards serves the whole page, where `graph::path_search` would run one from both ends for each row.

use std::collections::HashMap;

use super::names;
use crate::columns::{Block, Columns, Slots};
use crate::domain::article_set::ArticleSet;
use crate::domain::partner::PartnerName;
use crate::domain::unit::UnitKind;
use crate::query::selection::Selection;

const UNREACHED: u32 = u32::MAX;

/// Of equal paths, the one that takes the lowest id at each step back from the goal. Empty if there is none.
pub async fn to(
    selection: &Selection,
    kind: UnitKind,
    starts: &[u32],
    goals: Vec<u32>,
) -> sqlx::Result<Vec<Vec<PartnerName>>> {
    let columns = selection.columns();
    let distances = selection.compute(0, |_| distances(columns, kind, starts, &goals)).await?;
    let distance = |unit: u32| distances[unit as usize];
    let mut open: Vec<u32> = goals.iter().copied().filter(|&goal| distance(goal) != UNREACHED).collect();
    let (mut named, mut before) = (names::of(selection, kind, open.clone()).await?, HashMap::new());
    loop {
        open.retain(|&unit| distance(unit) > 0 && !before.contains_key(&unit));
        open.sort_unstable();
        open.dedup();
        if open.is_empty() {
            break;
        }
        let nearer = |&unit: &u32| {
            neighbours(columns, kind, &articles_of(columns, kind, &[unit]), |other| {
                distance(other) == distance(unit) - 1
            })
        };
        let steps: Vec<Vec<u32>> = selection.compute(0, |_| open.iter().map(nearer).collect()).await?;
        let mut unnamed: Vec<u32> = steps.iter().flatten().copied().filter(|unit| !named.contains_key(unit)).collect();
        unnamed.sort_unstable();
        unnamed.dedup();
        named.extend(names::of(selection, kind, unnamed).await?);
        let lowest = |steps: Vec<u32>| steps.into_iter().min_by_key(|unit| named.get(unit).map(|one| &one.id));
        let taken: Vec<(u32, u32)> =
            open.iter().zip(steps).filter_map(|(&unit, steps)| Some((unit, lowest(steps)?))).collect();
        open = taken.iter().map(|step| step.1).collect();
        before.extend(taken);
    }
    let path = |goal: u32| {
        let back =
            std::iter::successors((distance(goal) != UNREACHED).then_some(goal), |unit| before.get(unit).copied());
        let mut path: Vec<PartnerName> = back.filter_map(|unit| named.get(&unit).cloned()).collect();
        path.reverse();
        path
    };
    Ok(goals.into_iter().map(path).collect())
}

/// By number, as far out as the last of the goals.
fn distances(columns: &Columns, kind: UnitKind, starts: &[u32], goals: &[u32]) -> Vec<u32> {
    let (mut distances, mut followed) = (vec![UNREACHED; columns.size(kind)], columns.no_articles());
    let mut ring = starts.to_vec();
    for distance in 0.. {
        ring.iter().for_each(|&unit| distances[unit as usize] = distance);
        if ring.is_empty() || goals.iter().all(|&goal| distances[goal as usize] != UNREACHED) {
            break;
        }
        let articles = articles_of(columns, kind, &ring).without(&followed);
        ring = neighbours(columns, kind, &articles, |unit| distances[unit as usize] == UNREACHED);
        followed = followed.or(&articles);
    }
    distances
}

fn articles_of(columns: &Columns, kind: UnitKind, units: &[u32]) -> ArticleSet {
    let (postings, mut articles) = (columns.postings(kind), columns.no_articles());
    articles
        .0
        .extend(units.iter().flat_map(|&unit| &postings.articles[postings.of_unit(unit)]).map(|&key| key as usize));
    articles
}

/// Those on the articles who are wanted, each once. A very long byline links no authors.
fn neighbours(
    columns: &Columns,
    kind: UnitKind,
    articles: &ArticleSet,
    wanted: impl Fn(u32) -> bool + Sync,
) -> Vec<u32> {
    let gather = |found: &mut Vec<u32>, first: usize, block: &Block, slots: Slots| {
        for slot in slots.iter() {
            let linked = match kind {
                UnitKind::Author => columns.linking_byline(first as u32 + u32::from(slot)).unwrap_or_default(),
                UnitKind::Of(_) => block.column(kind).of(slot),
            };
            found.extend(linked.iter().filter(|&&unit| wanted(unit)));
        }
    };
    let mut found = columns.fold_blocks(articles, Vec::new, gather).concat();
    found.sort_unstable();
    found.dedup();
    found
}
