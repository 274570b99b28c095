//! The global main path: the chain of citations with the greatest sum of search path counts (Batagelj, 2003; Liu and
//! Lu, 2012). A citation's count is how many paths take it, from an article that cites none to one that none cites.

mod count;
mod cycles;
#[cfg(test)]
mod tests;

use count::Count;
use cycles::{Lists, break_cycles};

#[derive(Debug, PartialEq)]
pub struct MainPath {
    /// Oldest first: the cited article, the citing one, the search path count, and its share of all paths. A count
    /// stops at the largest float, and its share is still right.
    pub steps: Vec<(u32, u32, f64, f64)>,
    /// How many were left out to break cycles.
    pub broken_citations: usize,
}

/// Each citation is the citing article and the cited one, by their places among `years`. Of equal paths, that through
/// the lower places is taken.
pub fn find(years: &[Option<i32>], citations: &[[u32; 2]]) -> MainPath {
    let mut references = Lists::new(years.len(), citations.iter().copied());
    let (order, broken_citations) = break_cycles(&mut references, years);
    let citers = references.reversed();
    let (before, after) = (paths(&references, order.iter()), paths(&citers, order.iter().rev()));
    let is_last = |&article: &usize| citers.of(article).next().is_none() && references.of(article).next().is_some();
    let all: Count = (0..years.len()).filter(is_last).map(|article| before[article]).sum();

    // The heaviest path to each article: its sum, and the article before.
    let mut heaviest: Vec<(f64, Option<usize>)> = vec![(0.0, None); years.len()];
    for &citing in &order {
        let through = |cited: usize| (heaviest[cited].0 + (before[cited] * after[citing]).at(all.scale), cited);
        if let Some((sum, cited)) = first_greatest(references.of(citing).map(through)) {
            heaviest[citing] = (sum, Some(cited));
        }
    }
    let last = first_greatest((0..years.len()).filter(is_last).map(|article| (heaviest[article].0, article)));
    let back: Vec<usize> = std::iter::successors(last.map(|last| last.1), |&article| heaviest[article].1).collect();
    let step = |pair: &[usize]| {
        let count = before[pair[1]] * after[pair[0]];
        (pair[1] as u32, pair[0] as u32, count.at(0), (count.at(all.scale) / all.at(all.scale)).min(1.0))
    };
    MainPath { steps: back.windows(2).rev().map(step).collect(), broken_citations }
}

/// How many paths lead from each article to one whose list is empty.
fn paths<'a>(lists: &Lists, order: impl Iterator<Item = &'a usize>) -> Vec<Count> {
    let mut counts = vec![Count::ONE; lists.len()];
    for &article in order.filter(|&&article| lists.of(article).next().is_some()) {
        counts[article] = lists.of(article).map(|other| counts[other]).sum();
    }
    counts
}

fn first_greatest(sums: impl Iterator<Item = (f64, usize)>) -> Option<(f64, usize)> {
    sums.reduce(|best, next| if next.0 > best.0 { next } else { best })
}
