//! Communities and other measures, as networkx defines them. The same graph always gives the same numbers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use leiden_rs::{GraphDataBuilder, Leiden, LeidenConfig};
use petgraph::unionfind::UnionFind;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Link, Network, layout};

/// Leiden is a heuristic, so it is run from a few seeds and the best result kept.
const SEEDS: u64 = 4;

/// With `analyze=true`: measures of the graph as it is returned.
#[derive(Debug, Serialize, ToSchema)]
pub struct Analysis {
    /// The share of all pairs of nodes that have an edge.
    pub density: f64,
    /// The number of pieces that no edge joins.
    pub components: usize,
    /// The number of communities.
    pub communities: usize,
    /// How much more of the edges' weight is inside the communities than chance would put there. Null with no edge.
    #[schema(required)]
    pub modularity: Option<f64>,
    #[serde(flatten)]
    pub holes: Option<StructuralHoles>,
}

/// Burt's measures of the ego, among the authors shown. Each is null if the ego has no co-author there.
#[derive(Debug, Serialize, ToSchema)]
pub struct StructuralHoles {
    /// The number of co-authors, less the redundancy of those who know each other.
    #[schema(required)]
    effective_size: Option<f64>,
    /// How far the ego's ties all lead back to the same people; low for a broker.
    #[schema(required)]
    constraint: Option<f64>,
    /// `effective_size`, with each tie weighed by its shared articles.
    #[schema(required)]
    weighted_effective_size: Option<f64>,
    /// `constraint`, likewise.
    #[schema(required)]
    weighted_constraint: Option<f64>,
}

/// With `analyze=true`: where a node belongs.
#[derive(Debug, Clone, Copy, Default, Serialize, ToSchema)]
pub struct Place {
    /// Its community, by the Leiden method. They are numbered from 0, the largest first.
    pub community: usize,
    /// Its position, in pixels from the centre of a drawing in which nodes do not overlap.
    pub x: f64,
    /// Likewise, downwards.
    pub y: f64,
}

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

/// Ordered, so that sums come out the same from either store.
type Ties<'a> = BTreeMap<&'a str, BTreeMap<&'a str, f64>>;

impl StructuralHoles {
    pub fn around(ego: &str, ties: &[(String, String, i32)]) -> Self {
        let measure = |weigh: fn(i32) -> f64| {
            let mut around = Ties::new();
            for (a, b, weight) in ties {
                around.entry(a).or_default().insert(b, weigh(*weight));
                around.entry(b).or_default().insert(a, weigh(*weight));
            }
            size_and_constraint(ego, &around).unzip()
        };
        let (effective_size, constraint) = measure(|_| 1.0);
        let (weighted_effective_size, weighted_constraint) = measure(f64::from);
        Self { effective_size, constraint, weighted_effective_size, weighted_constraint }
    }
}

fn size_and_constraint(ego: &str, ties: &Ties) -> Option<(f64, f64)> {
    let own = ties.get(ego)?;
    let strength: BTreeMap<&str, f64> = ties.iter().map(|(&one, ties)| (one, ties.values().sum())).collect();
    let share = |other: &str| own.get(other).map_or(0.0, |weight| weight / strength[ego]);
    let (mut size, mut constraint) = (0.0, 0.0);
    for &coauthor in own.keys() {
        let theirs = &ties[coauthor];
        let strongest = theirs.values().copied().fold(0.0, f64::max);
        size += 1.0 - theirs.iter().map(|(third, weight)| share(third) * weight / strongest).sum::<f64>();
        let indirect: f64 = theirs.iter().map(|(third, weight)| share(third) * weight / strength[third]).sum();
        constraint += (share(coauthor) + indirect).powi(2);
    }
    Some((size, constraint))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(ties: &[(&str, &str, i32)]) -> [Option<f64>; 4] {
        let ties: Vec<_> = ties.iter().map(|&(a, b, weight)| (a.to_owned(), b.to_owned(), weight)).collect();
        let found = StructuralHoles::around("E", &ties);
        [found.effective_size, found.constraint, found.weighted_effective_size, found.weighted_constraint]
            .map(|value| value.map(|value| (value * 1e6).round() / 1e6))
    }

    #[test]
    fn burts_measures_depend_on_the_links_beyond_the_ego() {
        let mut ties = vec![("E", "A", 3), ("E", "B", 1), ("E", "C", 1), ("E", "D", 2), ("A", "B", 2), ("B", "C", 1)];
        assert_eq!(rounded(&ties), [3.0, 0.534722, 3.261905, 0.512296].map(Some));
        ties.push(("B", "Y", 4));
        assert_eq!(rounded(&ties), [3.0, 0.507813, 3.511905, 0.471798].map(Some));
        assert_eq!(rounded(&[("E", "A", 2)]), [Some(1.0); 4]);
        assert_eq!(rounded(&[("A", "B", 2)]), [None; 4]);
    }
}
