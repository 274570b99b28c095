//! Lays out a connected network from coarse to fine. Many starts are cheap where nodes are merged, and only the best
//! go on.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::descent::{Layout, descend};
use super::point::Point;
use crate::network::association::{Associations, Groups};

/// The starts are made on the coarsest level with at least so many nodes.
const COARSEST: usize = 30;
const MOST_STARTS: usize = 16;
/// Pairs and links, times the layouts that are kept at one level.
const WORK: usize = 400_000;

struct Level {
    network: Associations,
    strengths: Vec<f64>,
    /// The nodes of the next level.
    groups: Groups,
}

pub fn lay_out(network: &Associations) -> Vec<Point> {
    let levels = coarsen(network.clone());
    let coarsest = levels.iter().rposition(|level| level.network.len() >= COARSEST).unwrap_or(0);
    let mut layouts: Vec<Layout> = Vec::new();
    for depth in (0..=coarsest).rev() {
        let Level { network, strengths, groups } = &levels[depth];
        let total: f64 = network.sizes.iter().sum();
        let kept = (WORK / (network.len().pow(2) + network.link_count())).clamp(1, MOST_STARTS.min(network.len() / 2));
        let settle = |number: usize| {
            let mut random = ChaCha8Rng::seed_from_u64(number as u64);
            // Each node starts about as far from its group as the others could push it.
            let place = |node: usize| {
                let centre = layouts.get(number).map_or([0.0; 2], |coarser| coarser.points[groups.of[node]]);
                let reach = 0.1 * total * network.sizes[node] / strengths[node];
                centre.map(|value| value + reach * random.random_range(-1.0..1.0))
            };
            let start = (0..network.len()).map(place).collect();
            let tolerance = if depth == 0 { 1e-6 } else { 1e-4 };
            descend(network, start, |forces| ease(&levels[depth..], forces), tolerance, 200)
        };
        let starts = if layouts.is_empty() { kept } else { kept.min(layouts.len()) };
        layouts = (0..starts).into_par_iter().map(settle).collect();
        layouts.sort_by(|a, b| a.energy.total_cmp(&b.energy));
    }
    layouts.swap_remove(0).points
}

/// Each level has at most half the nodes of the one before, and the last has two or more.
fn coarsen(mut network: Associations) -> Vec<Level> {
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
    let give =
        |node: usize| [0, 1].map(|axis| forces[node][axis] / strengths[node] + 0.5 * moves[groups.of[node]][axis]);
    (0..forces.len()).map(give).collect()
}
