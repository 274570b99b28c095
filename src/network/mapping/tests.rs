use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

fn pairs(nodes: std::ops::Range<usize>) -> impl Iterator<Item = [usize; 2]> {
    nodes.clone().flat_map(move |a| (nodes.start..a).map(move |b| [a, b]))
}

fn unweighted(pairs: impl Iterator<Item = [usize; 2]>) -> Vec<Link> {
    pairs.map(|ends| Link { ends, weight: 1.0 }).collect()
}

fn distance(points: &[Point], [a, b]: [usize; 2]) -> f64 {
    (points[a][0] - points[b][0]).hypot(points[a][1] - points[b][1])
}

fn nearest(points: &[Point]) -> f64 {
    pairs(0..points.len()).map(|pair| distance(points, pair)).fold(f64::MAX, f64::min)
}

/// Four topics, with more links inside each.
fn topics(size: usize, seed: u64) -> Vec<Link> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    unweighted(pairs(0..size).filter(|[a, b]| random.random_bool(if a % 4 == b % 4 { 0.6 } else { 0.2 })))
}

/// VOSviewer's objective at its best scale, where the least is best.
fn plain_energy(links: &[Link], points: &[Point]) -> f64 {
    let mut degrees = vec![0.0; points.len()];
    links.iter().flat_map(|link| link.ends).for_each(|end| degrees[end] += 1.0);
    let pull = |&Link { ends: [a, b], .. }: &Link| distance(points, [a, b]).powi(2) / degrees[a] / degrees[b];
    links.iter().map(pull).sum::<f64>() / pairs(0..points.len()).map(|pair| distance(points, pair)).sum::<f64>().powi(2)
}

#[test]
fn no_move_of_one_node_improves_a_layout() {
    for seed in 0..3 {
        let links = topics(40, seed);
        let points = arrange(40, &links);
        let found = plain_energy(&links, &points);
        for node in 0..40 {
            for [across, down] in [[3.0, 0.0], [-3.0, 0.0], [0.0, 3.0], [0.0, -3.0]] {
                let mut moved = points.clone();
                moved[node] = [points[node][0] + across, points[node][1] + down];
                assert!(plain_energy(&links, &moved) > found, "seed {seed}, node {node}");
            }
        }
    }
}

#[test]
fn a_ring_is_a_regular_polygon() {
    let points = arrange(30, &unweighted((0..30).map(|node| [node, (node + 1) % 30])));
    let radius = points[0][0].hypot(points[0][1]);
    assert!(points.iter().all(|[x, y]| (x.hypot(*y) - radius).abs() < 1.0), "{points:?}");
    assert!((0..29).all(|node| distance(&points, [node, node + 1]) < 0.22 * radius));
}

#[test]
fn each_repulsion_is_its_plain_sum() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let points: Vec<Point> =
        (0..61).map(|_| [random.random_range(-9.0..9.0), random.random_range(-2.0..2.0)]).collect();
    let sizes: Vec<f64> = (0..61).map(|node| f64::from(1 + node % 3)).collect();
    for (repulsion, power, error) in
        [(Repulsion::Far, 1, 1e-4), (Repulsion::Near, -1, 1e-4), (Repulsion::Projected, 1, 0.02)]
    {
        let (mut energy, mut pushes) = (0.0, vec![[0.0; 2]; 61]);
        for [a, b] in pairs(0..61) {
            let (apart, pair) = (distance(&points, [a, b]), sizes[a] * sizes[b]);
            energy -= pair * apart.powi(power) / f64::from(power);
            for axis in [0, 1] {
                let push = pair * apart.powi(power - 2) * (points[a][axis] - points[b][axis]);
                pushes[a][axis] += push;
                pushes[b][axis] -= push;
            }
        }
        let found = repulsion.of(&points, &sizes);
        assert!((found.0 / energy - 1.0).abs() < error / 10.0, "{repulsion:?}");
        let most = pushes.as_flattened().iter().copied().fold(0.0, f64::max);
        let mut both = found.1.as_flattened().iter().zip(pushes.as_flattened());
        assert!(both.all(|(found, plain)| (found - plain).abs() < error * most), "{repulsion:?}");
    }
}

#[test]
fn teams_on_single_links_stay_readable() {
    let teams = (0..20).flat_map(|team| pairs(6 * team..6 * team + 6));
    let links = unweighted(teams.chain((1..20).map(|team| [6 * team, 6 * ((team - 1) / 2) + 1 + team % 2])));
    let points = arrange(120, &links);
    assert!(!is_heaped(&points) && nearest(&points) > GAP - 0.2);
    let spread = |axis: usize| points.iter().map(|point| point[axis].powi(2)).sum::<f64>();
    assert!(spread(0) > spread(1) && spread(1) > spread(0) / 20.0);
}

#[test]
fn small_pieces_lie_around_the_largest_and_leave_it_as_it_is() {
    let mut links = topics(60, 4);
    let alone = arrange(60, &links);
    links.extend(unweighted((0..10).flat_map(|piece| pairs(60 + 5 * piece..62 + 5 * piece + piece % 4))));
    let points = arrange(200, &links);
    assert_eq!(points[..60], alone);
    let pieces = Associations::new(200, &links).pieces();
    let together = |[a, b]: [usize; 2]| pieces.iter().any(|(nodes, _)| nodes.contains(&a) && nodes.contains(&b));
    assert!(pairs(0..200).all(|pair| distance(&points, pair) > 30.0 || together(pair)));
    assert!(points.iter().all(|[x, y]| x.abs() < 700.0 && y.abs() < 500.0));
}

#[test]
fn odd_networks_have_finite_and_distinct_points() {
    let uneven = (1..40).map(|node| Link { ends: [node, node / 2], weight: 10_f64.powi(node as i32 % 5 * 3 - 6) });
    let cases = [
        (0, vec![]),
        (1, vec![]),
        (2, unweighted([[0, 1], [1, 0], [1, 1]].into_iter())),
        (300, vec![]),
        (50, unweighted(pairs(0..50))),
        (200, unweighted((1..200).map(|leaf| [0, leaf]))),
        (100, unweighted((1..100).map(|node| [node - 1, node]))),
        (40, uneven.collect()),
    ];
    for (size, links) in cases {
        let points = arrange(size, &links);
        assert_eq!(points.len(), size);
        assert!(points.as_flattened().iter().all(|value| value.abs() < 5000.0), "{size} nodes");
        assert!(nearest(&points) > GAP - 0.2, "{size} nodes");
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let links = topics(80, 5);
    let on =
        |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| arrange(90, &links));
    assert_eq!(on(1), on(3));
}
