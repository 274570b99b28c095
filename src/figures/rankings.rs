//! How the units of one kind compare. Each step is one scan, which keeps nothing of those who cannot matter.

use rayon::prelude::*;
use rust_decimal::Decimal;

use super::author::Metric;
use super::career::{Bounds, Career};
use super::careers::Careers;
use super::criterion::Criterion;
use super::declaration::Context;
use super::formulas::{self, Peaks};
use super::impact::{Indicator, Scoring};
use super::thresholds::Thresholds;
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
    pub context: Context,
    /// The value and number of each who is in, in no order.
    pub leaders: Vec<(f64, u32)>,
}

/// For each metric, some values, and how many of the population are above each.
pub struct RankTables {
    pub population: usize,
    thresholds: [Thresholds; METRICS],
    above: [Vec<u32>; METRICS],
}

/// What one thread has seen of the population.
struct Candidates {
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
    /// A career with no more citations than this can raise none.
    harmless: i64,
    any_ordered: bool,
    any_unordered: bool,
}

impl Population<'_> {
    /// Everyone in scope sets it, whoever is ranked.
    pub fn context(&self) -> Context {
        let maxima = Careers { among: None, ..self.careers }.in_threads(|scan| {
            let mut maxima = Maxima::default();
            while scan.advance() && maxima.may_rise_by(&scan.bounds()) {
                scan.groups().for_each(|group| scan.visit(&group, |career| maxima.note(career)));
            }
            maxima
        });
        Context { as_of: self.as_of, peaks: Maxima::peaks(maxima) }
    }

    /// With `needs_peaks`, its context serves for the c-score too.
    pub fn top(&self, by: Metric, percent: Decimal, needs_peaks: bool) -> Top {
        self.top_by(by, percent, needs_peaks, (by == Metric::CScore).then(|| self.context()))
    }

    pub fn top_by_impact(&self, by: Indicator, scoring: Scoring, percent: Decimal, needs_peaks: bool) -> Top {
        self.top_by((by, scoring), percent, needs_peaks, None)
    }

    fn top_by(&self, by: impl Criterion, percent: Decimal, needs_peaks: bool, known: Option<Context>) -> Top {
        let known = known.or_else(|| (needs_peaks && self.careers.among.is_some()).then(|| self.context()));
        let context = known.unwrap_or(Context { as_of: self.as_of, peaks: None });
        let needs_peaks = needs_peaks && known.is_none();
        let most = cutoff(self.careers.columns.size(self.kind), percent);
        let parts = self.careers.in_threads(|scan| {
            let mut leaders =
                Candidates { population: 0, unranked: 0, kept: Vec::new(), floor: f64::MIN, room: 2 * most + 64 };
            let mut maxima = Maxima::default();
            let may_be_in = |bounds: &Bounds, floor| {
                bounds.most_articles >= self.min_publications.into() && by.bound(bounds, &context) >= floor
            };
            while scan.advance() {
                leaders.population += scan.count(self.min_publications);
                if needs_peaks && maxima.may_rise_by(&scan.bounds()) {
                    scan.groups().for_each(|group| scan.visit(&group, |career| maxima.note(career)));
                }
                if !may_be_in(&scan.bounds(), leaders.floor) {
                    continue;
                }
                by.narrow(scan, leaders.floor);
                for group in scan.groups() {
                    if may_be_in(&group, leaders.floor) {
                        scan.visit(
                            &group,
                            #[inline(always)]
                            |career| match by.value(career, &context) {
                                _ if career.publications() < self.min_publications => {}
                                Some(value) if value >= leaders.floor => leaders.keep(value, career.unit(), most),
                                Some(_) => {}
                                None => leaders.unranked += 1,
                            },
                        );
                    }
                }
            }
            (leaders, maxima)
        });

        let (parts, maxima): (Vec<Candidates>, Vec<Maxima>) = parts.into_iter().unzip();
        let (population, unranked) =
            parts.iter().fold((0, 0), |sum, part| (sum.0 + part.population, sum.1 + part.unranked));
        let cutoff = cutoff(population, percent);
        let mut leaders = parts.into_iter().map(|part| part.kept).collect::<Vec<_>>().concat();
        if keep_best(&mut leaders, cutoff).is_some() {
            leaders = leaders.to_vec();
        }
        let context = known.unwrap_or(Context { peaks: Maxima::peaks(maxima), ..context });
        Top { population, cutoff, unranked, context, leaders }
    }

    /// Just long enough to rank these units by these metrics.
    pub fn rank_tables(&self, units: &[u32], metrics: &[Metric], context: &Context) -> RankTables {
        let empty = || <[Vec<f64>; METRICS]>::default();
        let collect = |mut values: [Vec<f64>; METRICS], &unit: &u32| {
            self.careers.with(unit, |career| {
                metrics.iter().for_each(|&metric| values[metric as usize].extend(metric.of(career, context)));
            });
            values
        };
        let values = units.par_iter().with_min_len(32).fold(empty, collect).reduce(empty, |mut values, more| {
            values.iter_mut().zip(more).for_each(|(values, more)| values.extend(more));
            values
        });
        let thresholds = values.map(Thresholds::new);
        let least = thresholds.each_ref().map(Thresholds::least);
        // By the number of thresholds that they are above.
        let start = || (0, thresholds.each_ref().map(|thresholds| vec![0_u32; thresholds.places()]));
        let parts = self.careers.in_threads(|scan| {
            let (mut population, mut counts) = start();
            let mut count = |career: Career, units: u32, wanted: &[bool; METRICS]| {
                Metric::each(
                    #[inline(always)]
                    |metric| {
                        let at = metric as usize;
                        if wanted[at]
                        // It alone takes long enough for a closer bound to be worth a branch.
                        && (metric != Metric::CScore || context.peaks.as_ref().is_some_and(|peaks| peaks.c_score_bound(career) > least[at]))
                        && career.publications() >= self.min_publications
                        && let Some(value) = metric.of(career, context)
                        {
                            counts[at][thresholds[at].below(value)] += units;
                        }
                    },
                );
            };
            let wanted =
                |bounds: &Bounds| Metric::ALL.map(|metric| metric.at_most(bounds, context) > least[metric as usize]);
            while scan.advance() {
                population += scan.count(self.min_publications);
                for group in scan.groups() {
                    let wanted = wanted(&group);
                    if wanted.contains(&true) && !scan.set_aside(&group) {
                        scan.visit(
                            &group,
                            #[inline(always)]
                            |career| count(career, 1, &wanted),
                        );
                    }
                }
            }
            let of_singles = wanted(&Bounds { least_articles: 1, most_articles: 1, most_citations: i64::MAX });
            scan.visit_set_aside(|career, units| count(career, units, &of_singles));
            (population, counts)
        });

        let (mut population, mut above) = start();
        for (more, counts) in parts {
            population += more;
            for (above, counts) in above.iter_mut().zip(counts) {
                let mut higher = 0;
                for (above, count) in above.iter_mut().zip(counts).rev() {
                    *above += higher;
                    higher += count;
                }
            }
        }
        RankTables { population, thresholds, above }
    }
}

impl RankTables {
    /// `None` for a unit that has no value, and for any that the tables were not made for.
    pub fn rank(&self, career: Career, by: Metric, context: &Context) -> Option<i64> {
        let place = self.thresholds[by as usize].place_of(by.of(career, context)?)?;
        Some(1 + i64::from(self.above[by as usize][place]))
    }

    pub fn bytes(&self) -> usize {
        self.thresholds.iter().map(|thresholds| thresholds.bytes() + thresholds.places() * size_of::<u32>()).sum()
    }
}

impl Candidates {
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
    fn may_rise_by(&self, careers: &Bounds) -> bool {
        !self.any_ordered || careers.most_citations > self.harmless
    }

    #[inline(always)]
    fn note(&mut self, career: Career) {
        if !self.any_ordered {
            let bylines = formulas::bylines(career);
            (self.any_ordered, self.any_unordered) = (bylines.ordered > 0, self.any_unordered || bylines.unordered > 0);
        }
        if career.total_citations > self.harmless {
            self.examine(career);
        }
    }

    #[inline(never)]
    fn examine(&mut self, career: Career) {
        self.raise(formulas::c_score_terms(career, &formulas::bylines(career)));
    }

    fn raise(&mut self, terms: [f64; 6]) {
        self.terms.iter_mut().zip(terms).for_each(|(most, term)| *most = most.max(term));
        let [_, h_index, hm_index, single_citations, ..] = self.terms;
        // Either index is at most the square root of the citations.
        self.harmless = single_citations.min(h_index.min(hm_index).powi(2)) as i64;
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
