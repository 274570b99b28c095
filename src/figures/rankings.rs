//! How the authors of a collection compare.

use rayon::prelude::*;

use super::author::{Metric, Scores};
use super::collection::Collection;
use super::declaration::Baseline;

pub struct Rankings {
    /// In order of key.
    population: Vec<Scores>,
    pub baseline: Baseline,
}

/// For each of `Metric::ALL`, the highest values in the population, from the highest down.
pub struct RankTables(Vec<Vec<f64>>);

impl Rankings {
    /// Authors with too few articles are not ranked, but they do set the c-score's scale.
    pub fn of(collection: &Collection, as_of: i32, min_publications: i32) -> Self {
        let mut population: Vec<_> = collection.careers().map(Scores::of).collect();
        let baseline = Baseline { as_of, peaks: peaks(&population) };
        population.retain(|scores| scores.publications >= min_publications);
        Self { population, baseline }
    }

    pub fn population(&self) -> usize {
        self.population.len()
    }

    fn member(&self, author: i32) -> Option<&Scores> {
        Some(&self.population[self.population.binary_search_by_key(&author, |scores| scores.author).ok()?])
    }

    fn value(&self, scores: &Scores, metric: Metric) -> Option<f64> {
        metric.value(scores, &self.baseline)
    }

    /// The values and keys of those whose rank is at most `cutoff`, the best first, and how many have no value.
    pub fn top(&self, by: Metric, cutoff: usize) -> (Vec<(f64, i32)>, usize) {
        let valued = |member: &Scores| Some((self.value(member, by)?, member.author));
        let mut top: Vec<(f64, i32)> = self.population.par_iter().filter_map(valued).collect();
        let unranked = self.population.len() - top.len();
        let best_first = |a: &(f64, i32), b: &(f64, i32)| b.0.total_cmp(&a.0);
        if (1..top.len()).contains(&cutoff) {
            let least = top.select_nth_unstable_by(cutoff - 1, best_first).1.0;
            top.retain(|&(value, _)| value >= least);
        }
        top.par_sort_unstable_by(best_first);
        (top, unranked)
    }

    /// Just long enough to rank these authors.
    pub fn rank_tables(&self, authors: &[i32]) -> RankTables {
        let members: Vec<_> = authors.iter().filter_map(|&author| self.member(author)).collect();
        let least = Metric::ALL
            .map(|metric| members.iter().filter_map(|member| self.value(member, metric)).fold(f64::INFINITY, f64::min));
        let empty = || vec![Vec::new(); Metric::ALL.len()];
        let parts = self.population.par_iter().fold(empty, |mut rank_tables, member| {
            for ((metric, least), table) in Metric::ALL.into_iter().zip(least).zip(&mut rank_tables) {
                table.extend(self.value(member, metric).filter(|&value| value > least));
            }
            rank_tables
        });
        let mut rank_tables = parts.reduce(empty, |mut rank_tables, more| {
            rank_tables.iter_mut().zip(more).for_each(|(table, more)| table.extend(more));
            rank_tables
        });
        rank_tables.par_iter_mut().for_each(|table| table.sort_unstable_by(|a, b| b.total_cmp(a)));
        RankTables(rank_tables)
    }

    pub fn rank(&self, author: i32, by: Metric, RankTables(rank_tables): &RankTables) -> Option<i64> {
        let value = self.value(self.member(author)?, by)?;
        Some(1 + rank_tables[by as usize].partition_point(|&higher| higher > value) as i64)
    }
}

/// definitions/peaks.sql repeats this for stored figures.
fn peaks(everyone: &[Scores]) -> Option<[f64; 6]> {
    let (mut most, mut any_ordered, mut any_unordered) = ([0.0_f64; 6], false, false);
    for scores in everyone {
        most.iter_mut().zip(scores.c_score_terms()).for_each(|(most, term)| *most = most.max(term));
        any_ordered |= scores.ordered_bylines > 0;
        any_unordered |= scores.unordered_bylines > 0;
    }
    (most[0] > 0.0 && (any_ordered || !any_unordered)).then(|| most.map(|most| (1.0 + most).ln()))
}
