//! Lays out a connected network from coarse to fine. Many starts are cheap where nodes are merged, and only the best
//! go on.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::descent::{Energy, Layout};
use super::point::Point;
use super::repulsion::Repulsion;
use crate::network::association::{Associations, Groups};

/// The first starts are made on the coarsest level with at least so many nodes.
const COARSEST: usize = 30;
const MOST_STARTS: usize = 16;
/// Pairs and links, times the starts at one level. A large level gets one.
const START_WORK: usize = 1_000_000;
/// Shares of the energy: enough to choose between starts, and to finish.
const ROUGH: f64 = 1e-4;
const FINE: f64 = 1e-6;
/// Above so many nodes, rough work takes the estimate of all distances.
const MANY: usize = 1000;

pub struct Level {
    network: Associations,
    strengths: Vec<f64>,
    /// The nodes of the next level.
    groups: Groups,
}

pub fn lay_out(levels: &[Level], repulsion: Repulsion) -> Vec<Point> {
    let coarsest = levels.iter().rposition(|level| level.network.len() >= COARSEST).unwrap_or(0);
    let total = levels[0].network.len() as f64;
    let descend = |depth: usize, repulsion, start, tolerance| {
        let energy = Energy { network: &levels[depth].network, repulsion };
        energy.descend(start, |forces| ease(&levels[depth..], forces), tolerance)
    };
    let mut layouts: Vec<Layout> = Vec::new();
    for (depth, Level { network, strengths, groups }) in levels[..=coarsest].iter().enumerate().rev() {
        let rough = if repulsion == Repulsion::Far && network.len() > MANY { Repulsion::Projected } else { repulsion };
        let settle = |number: usize| {
            let mut random = ChaCha8Rng::seed_from_u64(number as u64);
            // Every other start is fresh, in case the merging misled.
            let coarser = layouts.get(number / 2).filter(|_| number.is_multiple_of(2));
            let place = |node: usize| {
                let centre = coarser.map_or([0.0; 2], |coarser| coarser.points[groups.of[node]]);
                let reach = repulsion.reach(network.sizes[node], strengths[node], total);
                centre.map(|value| value + reach * random.random_range(-1.0..1.0))
            };
            descend(depth, rough, (0..network.len()).map(place).collect(), ROUGH)
        };
        // Starts that all ended alike show that there is little to choose from.
        let wanted = if layouts.is_empty() { network.len() / 2 } else { 2 * layouts.len() };
        let starts = wanted.min(START_WORK / (network.len().pow(2) + network.link_count())).clamp(1, MOST_STARTS);
        layouts = (0..starts).into_par_iter().map(settle).collect();
        layouts.sort_by(|a, b| a.energy.total_cmp(&b.energy));
        layouts.dedup_by(|next, kept| next.energy - kept.energy < ROUGH * kept.energy.abs());
    }
    descend(0, repulsion, layouts.swap_remove(0).points, FINE).points
}

/// Each level has at most half the nodes of the one before, and the last has two or more.
pub fn coarsen(mut network: Associations) -> Vec<Level> {
    let mut levels = Vec::new();
    while network.len() > 1 {
        let groups = pairs(&network);
        let strengths = (0..network.len()).map(|node| network.strength(node)).collect();
        let coarser = network.merged(&groups);
        levels.push(Level { network: std::mem::replace(&mut network, coarser), strengths, groups });
    }
    levels
}

/// Pairs off the nodes, the closest first. One whose close neighbours are all taken joins the closest.
fn pairs(network: &Associations) -> Groups {
    let closest = |node: usize, among: &dyn Fn(usize) -> bool| {
        let closeness = |(other, weight): (usize, f64)| (other, weight / network.sizes[node] / network.sizes[other]);
        network.of(node).filter(|link| among(link.0)).map(closeness).max_by(|a, b| a.1.total_cmp(&b.1))
    };
    let mut nodes: Vec<_> = (0..network.len()).filter_map(|node| Some((node, closest(node, &|_| true)?))).collect();
    nodes.sort_by(|a, b| b.1.1.total_cmp(&a.1.1));
    let mut labels = vec![None; network.len()];
    for (node, (first_choice, most)) in nodes {
        if labels[node].is_none() {
            let free = closest(node, &|other| labels[other].is_none()).filter(|free| free.1 >= most / 2.0);
            let partner = free.map_or(first_choice, |free| free.0);
            labels[node] = Some(*labels[partner].get_or_insert(node));
        }
    }
    Groups::labelled(labels.into_iter().map(|label| label.expect("every node has a neighbour")).collect())
}

/// How far each node would give way to these forces: alone, and with each group that it is in. Without the groups, a
/// tight cluster on a weak link would take thousands of steps to move.
fn ease(levels: &[Level], forces: &[Point]) -> Vec<Point> {
    let [Level { strengths, groups, .. }, coarser @ ..] = levels else { return vec![[0.0; 2]] };
    let mut sums = vec![[0.0; 2]; groups.count];
    for (&group, force) in groups.of.iter().zip(forces) {
        sums[group] = [sums[group][0] + force[0], sums[group][1] + force[1]];
    }
    let moves = ease(coarser, &sums);
    let give = |node: usize| [0, 1].map(|axis| forces[node][axis] / strengths[node] + moves[groups.of[node]][axis]);
    (0..forces.len()).map(give).collect()
}
