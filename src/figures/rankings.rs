//! How the units of one kind compare. Each step is one scan, which keeps nothing of those who cannot matter.

use rayon::prelude::*;
use rust_decimal::Decimal;

use super::author::Metric;
use super::career::{Career, Careers};
use super::declaration::Baseline;
use super::formulas::{self, Peaks};
use crate::domain::unit::UnitKind;

const METRICS: usize = Metric::ALL.len();

/// The units that are ranked.
#[derive(Clone, Copy)]
pub struct Population<'a> {
    pub careers: Careers<'a>,
    pub kind: UnitKind,
    /// Authors with fewer articles are not ranked, but they do set the c-score's scale.
    pub min_publications: i32,
    pub as_of: i32,
}

pub struct Top {
    pub population: usize,
    /// The lowest rank that is in.
    pub cutoff: usize,
    /// Those who have no value.
    pub unranked: usize,
    pub baseline: Baseline,
    /// The value and number of each who is in, the best first. Ties are in no order.
    pub leaders: Vec<(f64, u32)>,
}

/// For each metric, some values from the lowest up, and how many of the population are above each.
pub struct RankTables {
    pub population: usize,
    values: [Vec<f64>; METRICS],
    above: [Vec<u32>; METRICS],
}

/// What one thread has seen of the population.
struct Leaders {
    population: usize,
    unranked: usize,
    kept: Vec<(f64, u32)>,
    /// Nobody below this can be in. It is raised whenever `kept` reaches `room`.
    floor: f64,
    room: usize,
}

/// The largest value of each term of the c-score. definitions/peaks.sql repeats this for stored figures.
#[derive(Default)]
struct Maxima {
    terms: [f64; 6],
    /// A career with no more citations and no more articles than these can raise none.
    harmless: (i64, i32),
    any_ordered: bool,
    any_unordered: bool,
}

impl Population<'_> {
    pub fn baseline(&self) -> Baseline {
        let maxima = self.careers.fold(
            Maxima::default,
            #[inline(always)]
            |maxima, career| maxima.note(career),
        );
        Baseline { as_of: self.as_of, peaks: Maxima::peaks(maxima) }
    }

    pub fn top(&self, by: Metric, percent: Decimal) -> Top {
        let known = (by == Metric::CScore).then(|| self.baseline());
        let baseline = known.unwrap_or(Baseline { as_of: self.as_of, peaks: None });
        let needs_peaks = known.is_none() && self.kind == UnitKind::Author;
        let most = cutoff(self.careers.columns.size(self.kind), percent);
        let start = || {
            let leaders =
                Leaders { population: 0, unranked: 0, kept: Vec::new(), floor: f64::MIN, room: 2 * most + 64 };
            (leaders, Maxima::default())
        };
        let parts = self.careers.fold(
            start,
            #[inline(always)]
            |(leaders, maxima), career| {
                if needs_peaks {
                    maxima.note(career);
                }
                if career.publications() < self.min_publications {
                    return;
                }
                leaders.population += 1;
                if by.counts_articles() && f64::from(career.publications()) < leaders.floor {
                    return;
                }
                match by.of(career, &baseline) {
                    Some(value) if value >= leaders.floor => leaders.keep(value, career.unit(), most),
                    Some(_) => {}
                    None => leaders.unranked += 1,
                }
            },
        );

        let (parts, maxima): (Vec<Leaders>, Vec<Maxima>) = parts.into_iter().unzip();
        let (population, unranked) =
            parts.iter().fold((0, 0), |sum, part| (sum.0 + part.population, sum.1 + part.unranked));
        let cutoff = cutoff(population, percent);
        let mut leaders: Vec<_> = parts.into_iter().flat_map(|part| part.kept).collect();
        keep_best(&mut leaders, cutoff);
        leaders.shrink_to_fit();
        leaders.par_sort_unstable_by(best_first);
        let baseline = known.unwrap_or(Baseline { peaks: Maxima::peaks(maxima), ..baseline });
        Top { population, cutoff, unranked, baseline, leaders }
    }

    /// Just long enough to rank these units by these metrics.
    pub fn rank_tables(&self, units: &[u32], metrics: &[Metric], baseline: &Baseline) -> RankTables {
        let empty = || <[Vec<f64>; METRICS]>::default();
        let collect = |mut values: [Vec<f64>; METRICS], &unit: &u32| {
            self.careers.with(unit, |career| {
                metrics.iter().for_each(|&metric| values[metric as usize].extend(metric.of(career, baseline)));
            });
            values
        };
        let mut values = units.par_iter().with_min_len(32).fold(empty, collect).reduce(empty, |mut values, more| {
            values.iter_mut().zip(more).for_each(|(values, more)| values.extend(more));
            values
        });
        for values in &mut values {
            values.sort_unstable_by(f64::total_cmp);
            values.dedup();
            values.shrink_to_fit();
        }

        let least = values.each_ref().map(|values| values.first().copied().unwrap_or(f64::INFINITY));
        let start = || (0, values.each_ref().map(|values| vec![0_u32; values.len()]));
        let parts = self.careers.fold(
            start,
            #[inline(always)]
            |(population, just_above), career| {
                if career.publications() < self.min_publications {
                    return;
                }
                *population += 1;
                Metric::each(
                    #[inline(always)]
                    |metric| {
                        let at = metric as usize;
                        if metric.at_most(career, baseline) > least[at]
                            && let Some(value) = metric.of(career, baseline)
                            && value > least[at]
                        {
                            just_above[at][values[at].partition_point(|&lower| lower < value) - 1] += 1;
                        }
                    },
                );
            },
        );

        let (mut population, mut above) = start();
        for (more, just_above) in parts {
            population += more;
            for (above, just_above) in above.iter_mut().zip(just_above) {
                let mut higher = 0;
                for (above, just_above) in above.iter_mut().zip(just_above).rev() {
                    higher += just_above;
                    *above += higher;
                }
            }
        }
        RankTables { population, values, above }
    }
}

impl RankTables {
    /// `None` for a unit that has no value, and for any that the tables were not made for.
    pub fn rank(&self, career: Career, by: Metric, baseline: &Baseline) -> Option<i64> {
        let value = by.of(career, baseline)?;
        let at = self.values[by as usize].binary_search_by(|other| other.total_cmp(&value)).ok()?;
        Some(1 + i64::from(self.above[by as usize][at]))
    }

    pub fn bytes(&self) -> usize {
        self.values.iter().map(|values| values.len() * (size_of::<f64>() + size_of::<u32>())).sum()
    }
}

impl Leaders {
    fn keep(&mut self, value: f64, unit: u32, most: usize) {
        self.kept.push((value, unit));
        if self.kept.len() >= self.room {
            self.floor = keep_best(&mut self.kept, most).unwrap_or(self.floor);
            // Ties may have kept many more.
            self.room = self.room.max(2 * self.kept.len());
        }
    }
}

impl Maxima {
    #[inline(always)]
    fn note(&mut self, career: Career) {
        if !self.any_ordered {
            self.any_ordered = formulas::ordered_bylines(career) > 0;
            self.any_unordered = self.any_unordered || formulas::unordered_bylines(career) > 0;
        }
        if career.total_citations > self.harmless.0 || career.publications() > self.harmless.1 {
            self.raise(formulas::c_score_terms(career));
        }
    }

    fn raise(&mut self, terms: [f64; 6]) {
        self.terms.iter_mut().zip(terms).for_each(|(most, term)| *most = most.max(term));
        let [_, h_index, hm_index, single_citations, ..] = self.terms;
        self.harmless = (single_citations as i64, h_index.min(hm_index) as i32);
    }

    fn peaks(parts: Vec<Self>) -> Option<Peaks> {
        let mut all = Self::default();
        parts.iter().for_each(|part| all.raise(part.terms));
        let is_known = parts.iter().any(|part| part.any_ordered) || parts.iter().all(|part| !part.any_unordered);
        (all.terms[0] > 0.0 && is_known).then(|| Peaks::new(all.terms))
    }
}

fn best_first(a: &(f64, u32), b: &(f64, u32)) -> std::cmp::Ordering {
    b.0.total_cmp(&a.0)
}

/// Keeps those whose rank is at most `cutoff`, and gives the least value that is in, if anyone might be out.
fn keep_best(units: &mut Vec<(f64, u32)>, cutoff: usize) -> Option<f64> {
    let least = (1..units.len()).contains(&cutoff).then(|| units.select_nth_unstable_by(cutoff - 1, best_first).1.0)?;
    units.retain(|&(value, _)| value >= least);
    Some(least)
}

/// `population` × `percent` / 100, rounded up. In whole numbers, since a `Decimal` may round first.
fn cutoff(population: usize, percent: Decimal) -> usize {
    (population as u128 * percent.mantissa().unsigned_abs()).div_ceil(10_u128.pow(percent.scale() + 2)) as usize
}
