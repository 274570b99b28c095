//! The formulas of the figures. A ranking runs them for every author, so the short ones are always inlined.

use std::sync::LazyLock;

use rust_decimal::Decimal;

use super::career::Career;
use super::careers::SHORT_CAREER;
use crate::columns::Role::{First, Last, Middle, Sole, Unknown};
use crate::columns::{NO_YEAR, Quotient};

#[inline(always)]
pub fn avg_citations(career: Career) -> f64 {
    career.total_citations as f64 / f64::from(career.publications())
}

/// How many are true, of which none follows a false one.
#[inline(always)]
fn leading(career: Career, tests: impl Iterator<Item = bool>) -> i32 {
    // Reading on to the end of a short career takes less time than a wrong guess at where to stop.
    if career.contributions.len() < SHORT_CAREER {
        tests.map(i32::from).sum()
    } else {
        tests.take_while(|&test| test).count() as i32
    }
}

#[inline(always)]
pub fn h_index(career: Career) -> i32 {
    leading(career, (1..).zip(career.citations()).map(|(rank, citations)| citations >= rank))
}

#[inline(always)]
pub fn g_index(career: Career) -> i32 {
    let totals = career.citations().scan(0, |total, citations| {
        *total += citations;
        Some(*total)
    });
    leading(career, (1..).zip(totals).map(|(rank, total)| total >= rank * rank))
}

#[inline(always)]
pub fn i10_index(career: Career) -> i32 {
    leading(career, career.citations().map(|citations| citations >= 10))
}

#[inline(always)]
pub fn first_year(career: Career) -> Option<i32> {
    Some(career.contributions.iter().fold(NO_YEAR, |first, one| first.min(one.credit.year)))
        .filter(|&year| year != NO_YEAR)
}

#[inline(always)]
pub fn fractional_publications(career: Career) -> f64 {
    let (mut units, mut left_over) = (0, 0.0);
    for (share, _) in career.shares() {
        units += share.units;
        left_over += share.left_over;
    }
    (units as f64 + left_over) / Quotient::UNITS as f64
}

#[inline(always)]
pub fn hm_index(career: Career) -> f64 {
    let (mut hm_index, mut effective_rank) = (0.0_f64, 0.0);
    for (share, citations) in career.shares() {
        effective_rank += share.fraction;
        // Three thirds must come to 1. After one article has fallen short, all the others do.
        hm_index += f64::from(u8::from(effective_rank <= f64::from(citations) + 1e-9)) * share.fraction;
    }
    // Rounded, so that equal sums tie.
    (1e12 * hm_index).round_ties_even() / 1e12
}

/// An author's figures by their place on each byline.
#[derive(Default)]
pub struct Bylines {
    pub single_citations: i64,
    pub first_citations: i64,
    pub first_last_citations: i64,
    pub ordered: i32,
    pub unordered: i32,
}

#[inline(always)]
pub fn bylines(career: Career) -> Bylines {
    let mut sums = Bylines::default();
    for (Quotient { share, .. }, citations) in career.shares() {
        let [sole, first, middle, last, unknown] =
            [Sole, First, Middle, Last, Unknown].map(|role| i32::from(share.role == role));
        sums.single_citations += i64::from(citations * sole);
        sums.first_citations += i64::from(citations * (sole + first));
        sums.first_last_citations += i64::from(citations * (sole + first + last));
        sums.ordered += first + middle + last;
        sums.unordered += unknown;
    }
    sums
}

/// The second and third are at most the number of articles, and the others at most the first.
#[inline(always)]
pub fn c_score_terms(career: Career, bylines: &Bylines) -> [f64; 6] {
    [
        career.total_citations as f64,
        h_index(career).into(),
        hm_index(career),
        bylines.single_citations as f64,
        bylines.first_citations as f64,
        bylines.first_last_citations as f64,
    ]
}

/// What each term of the c-score is divided by.
#[derive(Debug, Clone, Copy)]
pub struct Peaks {
    logarithms: [f64; 6],
    /// Their inverses, or 0 for a term that is 0 for everyone.
    weights: [f64; 6],
}

impl Peaks {
    /// From the largest value of each term.
    pub fn new(most: [f64; 6]) -> Self {
        let logarithms = most.map(|most| (1.0 + most).ln());
        let weights = logarithms.map(|peak| if peak > 0.0 { 1.0 / peak } else { 0.0 });
        // A term that is 0 for everyone adds 0.
        Self { logarithms: logarithms.map(|peak| if peak > 0.0 { peak } else { 1.0 }), weights }
    }

    /// `None` if the order of none of the author's shared bylines is known.
    #[inline(always)]
    pub fn c_score(&self, career: Career) -> Option<f64> {
        let bylines = bylines(career);
        let terms = (bylines.ordered > 0 || bylines.unordered == 0).then(|| c_score_terms(career, &bylines))?;
        let mut score = 0.0;
        for (at, term) in terms.into_iter().enumerate() {
            // All but the hm-index are whole numbers.
            let logarithm = if at == 2 { (1.0 + term).ln() } else { logarithm(term as i64) };
            score += logarithm / self.logarithms[at];
        }
        Some(score)
    }

    /// For whole numbers that are at least the terms.
    #[inline(always)]
    pub(super) fn c_score_at_most(&self, terms: [i64; 6]) -> f64 {
        (0..terms.len()).map(|at| logarithm(terms[at]) * self.weights[at]).sum::<f64>() + 1e-9
    }

    /// A bound that takes no division, and seldom a logarithm.
    #[inline(always)]
    pub(super) fn c_score_bound(&self, career: Career) -> f64 {
        let (Bylines { single_citations, first_citations, first_last_citations, .. }, h_index) =
            (bylines(career), h_index(career).into());
        // An article of the hm-index beyond those of the h-index has at most h citations.
        self.c_score_at_most([
            career.total_citations,
            h_index,
            h_index,
            single_citations,
            first_citations,
            first_last_citations,
        ])
    }
}

/// Of 1 plus the term.
#[inline(always)]
fn logarithm(term: i64) -> f64 {
    static OF_SMALL: LazyLock<[f64; 1024]> = LazyLock::new(|| std::array::from_fn(|term| (1.0 + term as f64).ln()));
    OF_SMALL.get(term as usize).copied().unwrap_or_else(|| (1.0 + term as f64).ln())
}

#[inline(always)]
pub fn s_index(career: Career) -> Option<f64> {
    let d_indices = || career.articles().filter_map(|article| career.columns.d_index(article)).collect();
    career.columns.has_datasets.then(|| decimal_sum(d_indices()))?
}

/// Each term is taken to 15 digits and added as a decimal, so that 0.1 + 0.2 ties with 0.3.
fn decimal_sum(mut terms: Vec<f64>) -> Option<f64> {
    terms.first()?;
    terms.sort_unstable_by(f64::total_cmp);
    let add = |sum: Decimal, term: &f64| sum.checked_add(Decimal::from_scientific(&format!("{term:.14e}")).ok()?);
    let exact = terms.iter().try_fold(Decimal::ZERO, add).and_then(|sum| sum.to_string().parse().ok());
    // A decimal holds 28 digits.
    Some(exact.unwrap_or_else(|| terms.iter().sum()))
}
