//! VOSviewer's clusters: those with the most association inside them, less the resolution for each pair there.
//!
//! The crate leiden-rs, which finds the communities of other networks, falls up to 1% short of VOSviewer's quality.

mod leiden;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashMap;

use rayon::prelude::*;

use super::Link;
use super::association::{Associations, Groups};
use leiden::Leiden;

/// A round has more starts where they are cheap.
const START_WORK: usize = 400_000;
const FEWEST_STARTS: usize = 10;
const MOST_STARTS: usize = 24;
/// No round begins after so many.
const ALL_STARTS: usize = 60;
/// Of each start.
const ITERATIONS: usize = 3;

#[derive(Debug, PartialEq)]
pub struct Clustering {
    /// Each node's, from 0: the largest first, then by lowest member.
    pub communities: Vec<usize>,
    /// As VOSviewer reports it. There is none without a link.
    pub quality: Option<f64>,
}

pub fn cluster(size: usize, links: &[Link], resolution: f64) -> Clustering {
    let network = Associations::new(size, links);
    if network.link_count() == 0 {
        return Clustering { communities: (0..size).collect(), quality: None };
    }
    let clusters = search(&network, resolution);
    let total: f64 = (0..size).map(|node| network.strength(node)).sum();
    let quality = Some(score(&network, &clusters, resolution) / total);
    Clustering { communities: largest_first(&clusters), quality }
}

/// Nodes that several starts all put together are merged, and the search goes on in that smaller network (Ovelgönne
/// and Geyer-Schulz, 2013). It finds better clusters than further starts would, and sooner.
fn search(whole: &Associations, resolution: f64) -> Groups {
    let (mut network, mut merged) = (whole.clone(), Groups::singletons(whole.len()));
    let (mut best, mut seed) = (merged.clone(), 0);
    loop {
        let starts = (START_WORK / (network.link_count() + 20 * network.len())).clamp(FEWEST_STARTS, MOST_STARTS);
        let start = |number| {
            let mut leiden = Leiden::new(resolution, (seed + number) as u64);
            let first = if number == 0 { best.clone() } else { Groups::singletons(network.len()) };
            let clusters = (0..ITERATIONS).fold(first, |clusters, _| leiden.improve(&network, clusters));
            (score(&network, &clusters, resolution), clusters)
        };
        let mut found: Vec<(f64, Groups)> = (0..starts).into_par_iter().map(start).collect();
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        let agreed = found.iter().fold(found[0].1.clone(), |agreed, (_, clusters)| common(&agreed, clusters));
        (network, best, merged) = (network.merged(&agreed), agreed.within(&found[0].1), merged.then(&agreed));
        seed += starts;
        if network.len() == best.count || seed >= ALL_STARTS {
            break;
        }
    }
    let mut leiden = Leiden::new(resolution, seed as u64);
    (0..ITERATIONS).fold(merged.then(&best), |clusters, _| leiden.improve(whole, clusters))
}

/// The groups that neither division splits.
fn common(a: &Groups, b: &Groups) -> Groups {
    let mut firsts = HashMap::new();
    Groups::labelled((0..a.of.len()).map(|node| *firsts.entry((a.of[node], b.of[node])).or_insert(node)).collect())
}

/// Over ordered pairs in one cluster, and each node with itself.
fn score(network: &Associations, clusters: &Groups, resolution: f64) -> f64 {
    let (mut inside, mut sizes) = (0.0, vec![0.0; clusters.count]);
    for (node, &cluster) in clusters.of.iter().enumerate() {
        sizes[cluster] += network.sizes[node];
        inside +=
            network.of(node).map(|(other, weight)| weight * f64::from(clusters.of[other] == cluster)).sum::<f64>();
    }
    inside - resolution * sizes.iter().map(|size| size * size).sum::<f64>()
}

fn largest_first(clusters: &Groups) -> Vec<usize> {
    let mut sizes = vec![0_usize; clusters.count];
    clusters.of.iter().for_each(|&cluster| sizes[cluster] += 1);
    let mut order: Vec<usize> = (0..clusters.count).collect();
    order.sort_by_key(|&cluster| Reverse(sizes[cluster]));
    let mut numbers = vec![0; clusters.count];
    order.iter().enumerate().for_each(|(number, &cluster)| numbers[cluster] = number);
    clusters.of.iter().map(|&cluster| numbers[cluster]).collect()
}
