//! Normalised impact: each article's citations against those of its cells, and what that makes of a unit's articles.

mod article_scores;
mod cell;
mod indicators;
mod intervals;
#[cfg(test)]
mod tests;
mod world_cells;

pub use article_scores::ArticleScores;
pub use cell::ARTICLE as ARTICLE_WEIGHT;
pub use indicators::{Indicator, Scoring};
pub use world_cells::WorldCells;
