//! Normalised impact: each article's citations against those of its cells, and what that makes of a unit's articles.

mod article_scores;
mod cell;
mod indicators;
mod intervals;
#[cfg(test)]
mod tests;

pub use article_scores::ArticleScores;
pub use indicators::{Indicator, Scoring};
