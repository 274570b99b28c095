//! The formulas of the figures. A ranking runs them for every author, so the short ones are always inlined.

use rust_decimal::Decimal;

use super::career::Career;
use crate::columns::Role::{self, First, Last, Middle, Sole, Unknown};

/// Shares of an article are summed as whole numbers of these. What is left over is too small for its rounding errors
/// to reach a float's last digit, so equal sums tie, whatever their terms.
const UNITS: i64 = 1 << 30;

#[inline(always)]
pub fn avg_citations(career: Career) -> f64 {
    career.total_citations as f64 / f64::from(career.publications())
}

#[inline(always)]
pub fn h_index(career: Career) -> i32 {
    (1..).zip(career.citations()).take_while(|(rank, citations)| citations >= rank).count() as i32
}

#[inline(always)]
pub fn g_index(career: Career) -> i32 {
    let totals = career.citations().scan(0, |total, citations| {
        *total += citations;
        Some(*total)
    });
    (1..).zip(totals).take_while(|&(rank, total)| total >= rank * rank).count() as i32
}

#[inline(always)]
pub fn i10_index(career: Career) -> i32 {
    career.citations().take_while(|&citations| citations >= 10).count() as i32
}

#[inline(always)]
pub fn first_year(career: Career) -> Option<i32> {
    career.articles().filter_map(|article| career.columns.year(article)).min()
}

pub fn fractional_publications(career: Career) -> f64 {
    let (mut units, mut left_over) = (0, 0.0);
    for (share, _) in career.shares() {
        let (whole, parts) = (UNITS * i64::from(share.numerator), i64::from(share.denominator.max(1)));
        units += whole / parts;
        left_over += (whole % parts) as f64 / parts as f64;
    }
    (units as f64 + left_over) / UNITS as f64
}

pub fn hm_index(career: Career) -> f64 {
    let (mut hm_index, mut effective_rank) = (0.0, 0.0);
    for (share, citations) in career.shares() {
        effective_rank += 1.0 / f64::from(share.denominator.max(1));
        // Three thirds must come to 1.
        if effective_rank > f64::from(citations) + 1e-9 {
            break;
        }
        hm_index = effective_rank;
    }
    // Rounded, so that equal sums tie.
    (1e12 * hm_index).round_ties_even() / 1e12
}

fn citations_as(career: Career, roles: &[Role]) -> i64 {
    career.shares().filter(|(share, _)| roles.contains(&share.role)).map(|(_, citations)| i64::from(citations)).sum()
}

pub fn single_citations(career: Career) -> i64 {
    citations_as(career, &[Sole])
}

pub fn first_citations(career: Career) -> i64 {
    citations_as(career, &[Sole, First])
}

pub fn first_last_citations(career: Career) -> i64 {
    citations_as(career, &[Sole, First, Last])
}

pub fn ordered_bylines(career: Career) -> i32 {
    career.shares().filter(|(share, _)| matches!(share.role, First | Middle | Last)).count() as i32
}

pub fn unordered_bylines(career: Career) -> i32 {
    career.shares().filter(|(share, _)| share.role == Unknown).count() as i32
}

/// The second and third are at most the number of articles, and the others at most the first.
pub fn c_score_terms(career: Career) -> [f64; 6] {
    [
        career.total_citations as f64,
        h_index(career).into(),
        hm_index(career),
        single_citations(career) as f64,
        first_citations(career) as f64,
        first_last_citations(career) as f64,
    ]
}

/// What each term of the c-score is divided by.
#[derive(Debug, Clone, Copy)]
pub struct Peaks {
    logarithms: [f64; 6],
    /// The most that a binary digit of an author's citations, and of their articles, can add to the score.
    per_digit: [f64; 2],
}

impl Peaks {
    /// From the largest value of each term.
    pub fn new(most: [f64; 6]) -> Self {
        let logarithms = most.map(|most| (1.0 + most).ln());
        let per_digit = |terms: &[usize]| {
            let peaks = terms.iter().map(|&term| logarithms[term]).filter(|&peak| peak > 0.0);
            peaks.map(|peak| (std::f64::consts::LN_2 + 1e-9) / peak).sum()
        };
        Self { logarithms, per_digit: [per_digit(&[0, 3, 4, 5]), per_digit(&[1, 2])] }
    }

    pub fn c_score(&self, career: Career) -> f64 {
        let scaled = |(term, peak): (f64, f64)| if term > 0.0 { (1.0 + term).ln() / peak } else { 0.0 };
        c_score_terms(career).into_iter().zip(self.logarithms).map(scaled).sum()
    }

    /// It takes no logarithm.
    #[inline(always)]
    pub fn c_score_at_most(&self, career: Career) -> f64 {
        let digits = |number: i64| f64::from(i64::BITS - number.leading_zeros());
        digits(career.total_citations) * self.per_digit[0] + digits(career.publications().into()) * self.per_digit[1]
    }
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
