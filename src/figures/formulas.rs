//! The formulas that are too long to stand in an author's declaration.

use rust_decimal::Decimal;

use super::collection::{Career, Role};

/// Shares of an article are summed as whole numbers of these. What is left over is too small for its rounding errors
/// to reach a float's last digit, so equal sums tie, whatever their terms.
const UNITS: i64 = 1 << 30;

pub fn h_index(career: Career) -> i32 {
    (1..).zip(career.citations()).take_while(|(rank, citations)| citations >= rank).count() as i32
}

pub fn g_index(career: Career) -> i32 {
    let totals = career.citations().scan(0, |total, citations| {
        *total += citations;
        Some(*total)
    });
    (1..).zip(totals).filter(|&(rank, total)| total >= rank * rank).count() as i32
}

pub fn fractional_publications(career: Career) -> f64 {
    let (mut units, mut left_over) = (0, 0.0);
    for authors in career.contributions.iter().map(|one| i64::from(one.byline_length.max(1))) {
        units += UNITS / authors;
        left_over += (UNITS % authors) as f64 / authors as f64;
    }
    (units as f64 + left_over) / UNITS as f64
}

pub fn hm_index(career: Career) -> f64 {
    let (mut hm_index, mut effective_rank) = (0.0, 0.0);
    for one in career.contributions {
        effective_rank += 1.0 / f64::from(one.byline_length.max(1));
        // Three thirds must come to 1.
        if effective_rank > f64::from(one.citations) + 1e-9 {
            break;
        }
        hm_index = effective_rank;
    }
    // Rounded, so that equal sums tie.
    (1e12 * hm_index).round_ties_even() / 1e12
}

pub fn citations_as(career: Career, roles: &[Role]) -> i64 {
    career.contributions.iter().filter(|one| roles.contains(&one.role)).map(|one| i64::from(one.citations)).sum()
}

pub fn articles_as(career: Career, roles: &[Role]) -> i32 {
    career.contributions.iter().filter(|one| roles.contains(&one.role)).count() as i32
}

pub fn c_score(terms: [f64; 6], peaks: [f64; 6]) -> f64 {
    let scaled = |(term, peak): (f64, f64)| if term > 0.0 { (1.0 + term).ln() / peak } else { 0.0 };
    terms.into_iter().zip(peaks).map(scaled).sum()
}

/// Each term is taken to 15 digits and added as a decimal, so that 0.1 + 0.2 ties with 0.3.
pub fn decimal_sum(mut terms: Vec<f64>) -> Option<f64> {
    terms.first()?;
    terms.sort_unstable_by(f64::total_cmp);
    let add = |sum: Decimal, term: &f64| sum.checked_add(Decimal::from_scientific(&format!("{term:.14e}")).ok()?);
    let exact = terms.iter().try_fold(Decimal::ZERO, add).and_then(|sum| sum.to_string().parse().ok());
    // A decimal holds 28 digits.
    Some(exact.unwrap_or_else(|| terms.iter().sum()))
}
