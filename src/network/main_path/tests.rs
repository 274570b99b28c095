use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// From an article that cites none to one that none cites, as pairs of the citing and the cited.
fn every_path(citations: &[[u32; 2]]) -> Vec<Vec<[u32; 2]>> {
    let firsts = citations.iter().filter(|first| citations.iter().all(|other| other[0] != first[1]));
    let (mut open, mut paths): (Vec<_>, Vec<_>) = (firsts.map(|&first| vec![first]).collect(), Vec::new());
    while let Some(path) = open.pop() {
        let next: Vec<_> = citations.iter().filter(|next| next[1] == path[path.len() - 1][0]).collect();
        open.extend(next.iter().map(|&&next| [&path[..], &[next]].concat()));
        paths.extend(next.is_empty().then_some(path));
    }
    paths
}

fn articles(path: &MainPath) -> Vec<[u32; 2]> {
    path.steps.iter().map(|step| [step.1, step.0]).collect()
}

#[test]
fn the_path_is_the_heaviest_of_all_paths() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for case in 0..200 {
        let mut by_age: Vec<u32> = (0..1 + case % 10).collect();
        by_age.shuffle(&mut random);
        let pairs = (0..by_age.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        let citations: Vec<_> =
            pairs.filter(|_| random.random_bool(0.35)).map(|pair| pair.map(|at| by_age[at])).collect();
        // Years that disagree with the citations break nothing where there is no cycle, and repeats count once.
        let years: Vec<_> = by_age.iter().map(|_| Some(random.random_range(2000..2004))).collect();
        let found = find(&years, &[&citations[..], &citations[..citations.len() / 2]].concat());

        let paths = every_path(&citations);
        let count = |citation: &[u32; 2]| paths.iter().filter(|path| path.contains(citation)).count();
        let weight = |path: &Vec<[u32; 2]>| path.iter().map(count).sum::<usize>();
        assert_eq!(found.broken_citations, 0);
        assert!(paths.contains(&articles(&found)) || paths.is_empty(), "case {case}");
        assert_eq!(weight(&articles(&found)), paths.iter().map(weight).max().unwrap_or(0), "case {case}");
        for (cited, citing, found, share) in found.steps {
            assert_eq!((found, share), (count(&[citing, cited]) as f64, found / paths.len() as f64));
        }
    }
}

#[test]
fn a_cycle_is_broken_at_its_citation_of_a_later_year() {
    for shift in 0..3 {
        let [a, b, c] = [0, 1, 2].map(|article| (article + shift) % 3);
        let mut years = [None; 3];
        (years[a as usize], years[b as usize], years[c as usize]) = (Some(2000), Some(2000), Some(2001));
        let found = find(&years, &[[b, a], [c, b], [a, c], [b, b]]);
        assert_eq!((articles(&found), found.broken_citations), (vec![[b, a], [c, b]], 2));
    }
}

#[test]
fn only_citations_on_cycles_are_broken_whatever_their_order() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..200 {
        let years: Vec<_> = (0..8).map(|_| Some(random.random_range(0..4)).filter(|&year| year > 0)).collect();
        let pairs = (0..8).flat_map(|a| (0..8).map(move |b| [a, b]));
        let mut citations: Vec<[u32; 2]> = pairs.filter(|_| random.random_bool(0.2)).collect();
        let reaches = |from: u32, to: u32| {
            let further = |seen: u32, _| citations.iter().fold(seen, |seen, [a, b]| seen | (seen >> a & 1) << b);
            (0..8).fold(1 << from, further) >> to & 1 == 1
        };
        let mut references = Lists::new(8, citations.iter().copied());
        let (order, broken) = break_cycles(&mut references, &years);
        let place = |article: u32| order.iter().position(|&other| other == article as usize).unwrap();
        let (kept, gone): (Vec<[u32; 2]>, Vec<_>) =
            citations.iter().partition(|[a, b]| references.of(*a as usize).any(|cited| cited == *b as usize));
        assert!(kept.iter().all(|&[citing, cited]| place(cited) < place(citing)));
        assert!(gone.len() == broken && gone.iter().all(|&[citing, cited]| reaches(cited, citing)));

        let found = find(&years, &citations);
        citations.shuffle(&mut random);
        assert_eq!(find(&years, &citations), found);
    }
}

#[test]
fn counts_beyond_any_float_still_give_the_path_and_its_shares() {
    // Each article cites the two before it, so paths grow as Fibonacci's numbers, to 20,000 digits.
    let citations: Vec<[u32; 2]> = (1..100_000_u32).flat_map(|at| [[at, at - 1], [at, at.saturating_sub(2)]]).collect();
    let found = find(&vec![None; 100_000], &citations);
    assert_eq!(found.steps.len(), 99_999);
    let (_, _, count, share) = found.steps[50_000];
    assert_eq!(count, f64::MAX);
    assert!((share - 1.0 / 5_f64.sqrt()).abs() < 1e-9, "{share}");
}
