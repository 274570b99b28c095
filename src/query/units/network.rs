//! A unit's ego network among its own kind, in which two are linked by each article that they share.

use std::cmp::Reverse;

use super::NO_CONTEXT;
use crate::columns::{Block, Slots, sum_of};
use crate::domain::Versioned;
use crate::domain::field::Field;
use crate::domain::unit::UnitKind;
use crate::figures::{Career, Metric};
use crate::network::ego::{EgoQuestion, Neighbourhood};
use crate::network::{MAX_EDGES, Node, NodeKind};
use crate::query::selection::Selection;

const NOT_SHOWN: u32 = u32::MAX;
/// With the copies of both its ids.
const BYTES_FOR_A_TIE: usize = 128;

pub async fn around(
    selection: &Selection,
    field: Field,
    question: EgoQuestion,
) -> sqlx::Result<Versioned<Neighbourhood>> {
    let kind = UnitKind::Of(field);
    let pairs = pairs_among((question.max_nodes as usize + 1).min(selection.columns().size(kind)));
    let bytes =
        pairs * size_of::<u32>() * rayon::current_num_threads() + pairs.min(MAX_EDGES as usize) * BYTES_FOR_A_TIE;
    let work = move |selection: &Selection| selection.versioned(neighbourhood(selection, field, &question));
    selection.compute(bytes + selection.bytes_for(kind), work).await
}

/// Also the place, among all pairs, of the first pair whose later member is this.
fn pairs_among(units: usize) -> usize {
    units * units.saturating_sub(1) / 2
}

fn neighbourhood(selection: &Selection, field: Field, question: &EgoQuestion) -> Neighbourhood {
    let (kind, collection) = (UnitKind::Of(field), &selection.collection);
    let (id, ego) = (|number| collection.id(field, number), collection.number(field, &question.ego));
    let with_ego = selection.columns().count(kind, &selection.articles_of(field, &question.ego));
    let is_near = |&number: &u32| Some(number) != ego && with_ego[number as usize] >= question.min_weight as u32;
    let mut near: Vec<u32> = (0..with_ego.len() as u32).filter(is_near).collect();
    near.sort_unstable_by_key(|&number| (Reverse(with_ego[number as usize]), id(number)));
    let mut shown: Vec<u32> =
        ego.into_iter().chain(near.iter().copied().take(question.max_coauthors() as usize)).collect();

    let (weights, mut ties) = (weights(selection, kind, &shown), Vec::new());
    for later in 0..shown.len() {
        let earlier = shown.iter().zip(&weights[pairs_among(later)..pairs_among(later + 1)]);
        let linked: Vec<_> = earlier.filter(|&(_, &weight)| weight >= question.min_weight as u32).collect();
        if ties.len() + linked.len() > MAX_EDGES as usize {
            shown.truncate(later);
            break;
        }
        ties.extend(
            linked
                .into_iter()
                .map(|(&other, &weight)| (id(shown[later]).to_owned(), id(other).to_owned(), weight as i32)),
        );
    }

    let careers = selection.careers(kind);
    let node = |id: &str| {
        let figures = |career: Career| {
            [Metric::Publications, Metric::Citations, Metric::HIndex].map(|by| by.of(career, &NO_CONTEXT))
        };
        let figures =
            collection.number(field, id).and_then(|number| careers.with(number, figures)).unwrap_or([Some(0.0); 3]);
        Node {
            id: id.to_owned(),
            kind: NodeKind::Unit(field),
            label: collection.name(field, id).to_owned(),
            publications: figures[0].map(|value| value as i32),
            citations: figures[1].map(|value| value as i64),
            h_index: figures[2].map(|value| value as i32),
            ..Node::default()
        }
    };
    let others = shown.iter().filter(|&&number| Some(number) != ego).map(|&number| id(number));
    let authors = std::iter::once(&*question.ego).chain(others).map(node).collect();
    Neighbourhood { authors, ties, total_coauthors: near.len() as i64, ..Neighbourhood::default() }
}

/// The articles in scope that each pair shares.
fn weights(selection: &Selection, kind: UnitKind, shown: &[u32]) -> Vec<u32> {
    let mut places = vec![NOT_SHOWN; selection.columns().size(kind)];
    (0..).zip(shown).for_each(|(place, &number)| places[number as usize] = place);
    let start = || vec![0_u32; pairs_among(shown.len())];
    let count = |weights: &mut Vec<u32>, _, block: &Block, slots: Slots| {
        let pairs = block.column(kind).pairs().map(|(slot, number)| (slot, places[number as usize]));
        let pairs: Vec<_> = pairs.filter(|&(slot, place)| place != NOT_SHOWN && slots.has(slot)).collect();
        for article in pairs.chunk_by(|a, b| a.0 == b.0) {
            for (at, &(_, one)) in article.iter().enumerate() {
                for &(_, other) in &article[..at] {
                    weights[pairs_among(one.max(other) as usize) + one.min(other) as usize] += 1;
                }
            }
        }
    };
    sum_of(selection.columns().fold_blocks(selection.articles(), start, count))
}
