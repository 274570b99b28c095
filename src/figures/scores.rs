//! The figures that authors are ranked by.

use rust_decimal::Decimal;

use super::collection::{Career, Role};

/// Shares of an article are summed as whole numbers of these. What is left over is too small for its rounding errors
/// to reach a float's last digit, so equal sums tie, whatever their terms.
const UNITS: i64 = 1 << 30;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scores {
    pub author: i32,
    pub publications: i32,
    pub citations: i64,
    pub h_index: i32,
    pub g_index: i32,
    pub i10_index: i32,
    pub fractional_publications: f64,
    pub first_year: Option<i32>,
    pub hm_index: f64,
    pub single_citations: i64,
    pub first_citations: i64,
    pub first_last_citations: i64,
    pub ordered_bylines: i32,
    pub unordered_bylines: i32,
    pub s_index: Option<f64>,
}

impl Scores {
    pub fn of(career: Career) -> Self {
        let mut scores = Self { author: career.author(), ..Self::default() };
        let (mut units, mut left_over, mut shares_so_far) = (0, 0.0, 0.0);
        for (place, share) in (1..).zip(career.shares) {
            let citations = i64::from(share.citations);
            scores.publications += 1;
            scores.citations += citations;
            scores.h_index += i32::from(citations >= place);
            scores.g_index += i32::from(scores.citations >= place * place);
            scores.i10_index += i32::from(citations >= 10);

            let sharers = i64::from(share.byline_length.max(1));
            units += UNITS / sharers;
            left_over += (UNITS % sharers) as f64 / sharers as f64;
            shares_so_far += 1.0 / sharers as f64;
            // Three thirds must come to 1.
            if shares_so_far <= citations as f64 + 1e-9 {
                scores.hm_index = shares_so_far;
            }

            let cited_as = |roles: &[Role]| if roles.contains(&share.role) { citations } else { 0 };
            scores.single_citations += cited_as(&[Role::Sole]);
            scores.first_citations += cited_as(&[Role::Sole, Role::First]);
            scores.first_last_citations += cited_as(&[Role::Sole, Role::First, Role::Last]);
            scores.ordered_bylines += i32::from(!matches!(share.role, Role::Sole | Role::Unknown));
            scores.unordered_bylines += i32::from(share.role == Role::Unknown);
        }
        Self {
            fractional_publications: (units as f64 + left_over) / UNITS as f64,
            // Rounded, so that equal sums tie.
            hm_index: (1e12 * scores.hm_index).round_ties_even() / 1e12,
            first_year: career.shares.iter().filter_map(|share| career.article(share).year).min(),
            s_index: decimal_sum(career.d_indices().collect()),
            ..scores
        }
    }

    pub fn avg_citations(&self) -> f64 {
        self.citations as f64 / f64::from(self.publications)
    }

    /// As definitions/m_index.sql has it for stored figures.
    pub fn m_index(&self, as_of: i32) -> Option<f64> {
        let first_year = self.first_year.filter(|&year| year <= as_of)?;
        Some(f64::from(self.h_index) / f64::from(as_of - first_year + 1))
    }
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
