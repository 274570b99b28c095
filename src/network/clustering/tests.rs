use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// Pairs may repeat, either way round, and some nodes have no link.
fn random_links(size: usize, count: usize, random: &mut ChaCha8Rng) -> Vec<Link> {
    let link = |_| {
        let first = random.random_range(0..size);
        Link { ends: [first, (first + random.random_range(1..size)) % size], weight: random.random_range(0.1..5.0) }
    };
    (0..count).map(link).collect()
}

fn plain_quality(links: &[Link], communities: &[usize], resolution: f64) -> f64 {
    let strength = |node| links.iter().filter(|link| link.ends.contains(&node)).map(|link| link.weight).sum::<f64>();
    let total = 2.0 * links.iter().map(|link| link.weight).sum::<f64>();
    let twice = |link: &Link| 2.0 * link.weight * total / strength(link.ends[0]) / strength(link.ends[1]);
    let inside = links.iter().filter(|link| communities[link.ends[0]] == communities[link.ends[1]]);
    let pairs: usize = communities.iter().map(|a| communities.iter().filter(|&b| a == b).count()).sum();
    (inside.map(twice).sum::<f64>() - resolution * pairs as f64) / links.iter().map(twice).sum::<f64>()
}

fn every_division(size: usize) -> Vec<Vec<usize>> {
    let longer = |start: Vec<usize>| {
        (0..=start.iter().max().map_or(0, |last| last + 1)).map(move |next| [&start[..], &[next]].concat())
    };
    (0..size).fold(vec![Vec::new()], |divisions, _| divisions.into_iter().flat_map(longer).collect())
}

#[test]
fn small_networks_get_the_best_of_all_divisions() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for case in 0..60 {
        let (size, resolution) = (2 + case % 6, [0.0, 0.5, 1.0, 1.0, 3.0][case % 5]);
        let links = random_links(size, 1 + case % 13, &mut random);
        let best = every_division(size).iter().map(|of| plain_quality(&links, of, resolution)).fold(f64::MIN, f64::max);
        let found = cluster(size, &links, resolution);
        assert!((plain_quality(&links, &found.communities, resolution) - best).abs() < 1e-9, "case {case}");
        assert!((found.quality.unwrap() - best).abs() < 1e-9, "case {case}");
    }
}

#[test]
fn planted_groups_are_found_and_numbered_by_size() {
    let planted: Vec<usize> =
        [(3, 10), (0, 40), (1, 25), (2, 25)].iter().flat_map(|&(id, size)| vec![id; size]).collect();
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let pairs = (0..100).flat_map(|a| (0..a).map(move |b| [a, b]));
    let linked = pairs.filter(|&[a, b]| random.random_bool(if planted[a] == planted[b] { 0.7 } else { 0.03 }));
    let links: Vec<Link> = linked.map(|ends| Link { ends, weight: 1.0 }).collect();
    assert_eq!(cluster(100, &links, 1.0).communities, planted);
}

#[test]
fn without_links_each_node_is_alone() {
    assert_eq!(cluster(0, &[], 1.0), Clustering { communities: vec![], quality: None });
    let to_itself = [Link { ends: [1, 1], weight: 2.0 }];
    assert_eq!(cluster(3, &to_itself, 1.0), Clustering { communities: vec![0, 1, 2], quality: None });
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let links = random_links(150, 600, &mut ChaCha8Rng::seed_from_u64(3));
    let on = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| cluster(150, &links, 1.0))
    };
    assert_eq!(on(1), on(3));
}
