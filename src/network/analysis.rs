//! Communities and other measures, as networkx defines them. The same graph always gives the same numbers.

use std::cmp::Reverse;

use leiden_rs::{GraphDataBuilder, Leiden, LeidenConfig};
use petgraph::unionfind::UnionFind;

use super::measures::{Analysis, Place, StructuralHoles};
use super::{Link, Network, layout};

/// Leiden is a heuristic, so it is run from a few seeds and the best result kept.
const SEEDS: u64 = 4;

pub fn analyse(mut network: Network, holes: Option<StructuralHoles>) -> Network {
    let (size, links) = (network.nodes.len(), network.links());
    let (communities, modularity) = communities(size, &links);
    let positions = layout::arrange(&network, &links, &communities);
    for ((node, &community), [x, y]) in network.nodes.iter_mut().zip(&communities).zip(positions) {
        node.place = Some(Place { community, x, y });
    }
    let mut pieces = UnionFind::new(size);
    network.graph.analysis = Some(Analysis {
        density: if size < 2 { 0.0 } else { 2.0 * links.len() as f64 / (size * (size - 1)) as f64 },
        components: size - links.iter().filter(|link| pieces.union(link.ends[0], link.ends[1])).count(),
        communities: communities.iter().max().map_or(0, |last| last + 1),
        modularity,
        holes,
    });
    network
}

/// Each node's community, and the modularity of that division.
fn communities(size: usize, links: &[Link]) -> (Vec<usize>, Option<f64>) {
    if links.is_empty() {
        return ((0..size).collect(), None);
    }
    let mut builder = GraphDataBuilder::new(size);
    for &Link { ends: [a, b], weight } in links {
        builder.add_edge(a, b, weight).expect("both ends are nodes, and weights are positive");
    }
    let graph = builder.build().expect("every edge was accepted");
    let run =
        |seed| Leiden::new(LeidenConfig::builder().seed(seed).build()).run(&graph).expect("the settings are valid");
    let best = (0..SEEDS).map(run).max_by(|a, b| a.quality.total_cmp(&b.quality)).expect("there is a seed");

    let mut groups: Vec<Vec<usize>> = best.partition.communities().into_iter().map(|(_, nodes)| nodes).collect();
    groups.sort_by_key(|nodes| (Reverse(nodes.len()), nodes.iter().min().copied()));
    let mut membership = vec![0; size];
    for (number, nodes) in groups.iter().enumerate() {
        nodes.iter().for_each(|&node| membership[node] = number);
    }
    (membership, Some(best.quality))
}
