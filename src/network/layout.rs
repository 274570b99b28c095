//! A force-directed layout that keeps each community together. It has no random start, so it never varies.

use std::f64::consts::PI;

use fjadra::{Collide, ManyBody, Node as Particle, PositionX, PositionY, SimulationBuilder};

use super::{Link, Network, Node, NodeKind};

/// Successive multiples of it spread points evenly over a disc.
pub(super) const GOLDEN_ANGLE: f64 = PI * 0.763_932_022_500_210_3;
/// The side of the square that each node is given at the start.
const ROOM: f64 = 44.0;
const GAP: f64 = 5.0;
/// Nodes and edges times steps. A large graph gets fewer steps, so that none takes more than a second or two.
const WORK: usize = 20_000_000;

/// The size that the layout leaves room for.
pub(super) fn radius(node: &Node) -> f64 {
    let grown = |value: i64| (value.max(0) as f64).ln_1p();
    let by_articles = |articles: i64| (3.0 + 2.4 * grown(articles)).min(18.0);
    if let Some(found) = &node.occurrence {
        return by_articles(found.occurrences as i64);
    }
    match node.kind {
        NodeKind::Unit(_) if node.publications.is_none() => 18.0,
        NodeKind::Article => (3.0 + 0.9 * grown(node.citations.unwrap_or(0))).min(12.0),
        _ => by_articles(node.publications.unwrap_or(1).into()),
    }
}

pub(super) fn arrange(network: &Network, links: &[Link], communities: &[usize]) -> Vec<[f64; 2]> {
    let size = network.nodes.len();
    let radii: Vec<f64> = network.nodes.iter().map(radius).collect();
    let mut degrees = vec![0_usize; size];
    links.iter().flat_map(|link| link.ends).for_each(|end| degrees[end] += 1);

    // Links inside a community are short and stiff. Those of a hub are slack, or it would draw everything into a ball.
    let (mut lengths, mut stiffnesses) = (Vec::new(), Vec::new());
    for &Link { ends: [a, b], .. } in links {
        let (fewer, more) = (degrees[a].min(degrees[b]) as f64, degrees[a].max(degrees[b]) as f64);
        let together = communities[a] == communities[b];
        lengths.push(radii[a] + radii[b] + if together { 24.0 } else { 70.0 } + 5.0 * more.sqrt());
        stiffnesses.push(if together { 0.8 } else { 0.12 } / fewer);
    }
    let springs = fjadra::Link::new(links.iter().map(|link| link.ends.into()))
        .distance(move |_: &_, link: usize| lengths[link])
        .strength(move |_: &_, link: usize| stiffnesses[link]);

    let steps = (WORK / (30 * size + links.len()).max(1)).clamp(30, 300);
    let mut simulation = SimulationBuilder::new()
        .with_alpha_decay(1.0 - 0.001_f64.powf(1.0 / steps as f64))
        .build(start(communities).into_iter().map(|[x, y]| Particle::default().position(x, y)))
        .add_force("1 springs", springs)
        .add_force("2 repulsion", ManyBody::new().strength(-110.0))
        // Drawings are wider than they are tall.
        .add_force("3 across", PositionX::new().strength(0.04))
        .add_force("4 down", PositionY::new().strength(0.08))
        .add_force("5 collisions", Collide::new().radius(move |node| radii[node] + GAP));
    simulation.tick(steps);
    simulation.positions().map(|position| position.map(|value| (value * 10.0).round() / 10.0)).collect()
}

/// Each community as a disc, on a spiral with the largest in the middle.
fn start(communities: &[usize]) -> Vec<[f64; 2]> {
    let spiral = |turn: usize, area: f64| {
        let (distance, angle) = (ROOM * (area / PI).sqrt(), turn as f64 * GOLDEN_ANGLE);
        [distance * angle.cos(), distance * angle.sin()]
    };
    let mut sizes = vec![0_usize; communities.len()];
    communities.iter().for_each(|&community| sizes[community] += 1);
    let (mut centres, mut inside) = (Vec::new(), 0);
    for (turn, &size) in sizes.iter().enumerate() {
        centres.push(spiral(turn, if turn == 0 { 0.0 } else { 2.0 * inside as f64 + size as f64 }));
        inside += size;
    }
    let place = |&community: &usize| {
        sizes[community] -= 1;
        let ([x, y], [dx, dy]) = (centres[community], spiral(sizes[community], sizes[community] as f64));
        [x + dx, y + dy]
    };
    communities.iter().map(place).collect()
}
