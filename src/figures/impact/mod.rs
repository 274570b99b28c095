//! Normalised impact: each article's citations against those of its cells, and what that makes of a unit's articles.

mod article_scores;
mod cell;
mod indicators;
mod intervals;
#[cfg(test)]
mod tests;

pub use article_scores::ArticleScores;
pub use indicators::{Indicator, Scoring};

/// To about eleven digits, so that equal sums tie whatever the order of their terms.
#[inline(always)]
fn rounded(value: f64) -> f64 {
    const SCALES: [f64; 11] = [1e10, 1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 1e2, 1e1, 1.0];
    let scale = SCALES[((value as u32).checked_ilog10().unwrap_or(0)) as usize];
    // A little over a half, since a mean of two often falls on the half itself.
    (value * scale + 0.5003) as i64 as f64 / scale
}
