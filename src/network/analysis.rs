//! Communities and other measures, as networkx defines them. The same graph always gives the same numbers.

use std::cmp::Reverse;

use leiden_rs::{GraphDataBuilder, Leiden, LeidenConfig};
use petgraph::unionfind::UnionFind;

use super::measures::{Analysis, Place, StructuralHoles};
use super::{Link, Network, layout};

/// Leiden is a heuristic, so it is run from a few seeds and the best result kept.
const SEEDS: u64 = 4;

pub fn analyse(network: Network, holes: Option<StructuralHoles>) -> Network {
    let links = network.links();
    let communities = communities(network.nodes.len(), &links);
    let positions = layout::arrange(&network, &links, &communities);
    let mut network = place(network, &links, &communities, positions);
    network.graph.analysis = network.graph.analysis.map(|found| Analysis { holes, ..found });
    network
}

/// Gives each node its community and position, and the graph its measures.
pub fn place(mut network: Network, links: &[Link], communities: &[usize], positions: Vec<[f64; 2]>) -> Network {
    let size = network.nodes.len();
    for ((node, &community), [x, y]) in network.nodes.iter_mut().zip(communities).zip(positions) {
        node.place = Some(Place { community, x, y });
    }
    let (mut pieces, ways) = (UnionFind::new(size), if network.directed { 1.0 } else { 2.0 });
    network.graph.analysis = Some(Analysis {
        density: if size < 2 { 0.0 } else { ways * links.len() as f64 / (size * (size - 1)) as f64 },
        components: size - links.iter().filter(|link| pieces.union(link.ends[0], link.ends[1])).count(),
        communities: communities.iter().max().map_or(0, |last| last + 1),
        modularity: modularity(links, communities, network.directed),
        holes: None,
    });
    network
}

fn modularity(links: &[Link], communities: &[usize], is_directed: bool) -> Option<f64> {
    // The weight that leaves each community's nodes, and that which reaches them.
    let (mut strengths, mut inside, mut total) = (vec![[0.0; 2]; communities.len()], 0.0, 0.0);
    for &Link { ends, weight } in links {
        let [from, to] = ends.map(|end| communities[end]);
        strengths[from][0] += weight;
        strengths[to][1] += weight;
        inside += if from == to { weight } else { 0.0 };
        total += weight;
    }
    let product = |&[out, into]: &[f64; 2]| if is_directed { out * into } else { out.midpoint(into).powi(2) };
    (total > 0.0).then(|| inside / total - strengths.iter().map(product).sum::<f64>() / (total * total))
}

/// Each node's community, by modularity.
fn communities(size: usize, links: &[Link]) -> Vec<usize> {
    if links.is_empty() {
        return (0..size).collect();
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
    membership
}
