//! Every figure of an author or any other unit, worked out from its articles, with no I/O.
//!
//! A load does that for the authors that it touched, and a request for the articles in scope.

mod affiliations;
mod author;
mod bursts;
mod career;
mod careers;
mod criterion;
mod declaration;
mod formulas;
mod highlights;
mod impact;
mod ranked_by;
mod rankings;
#[cfg(test)]
mod tests;
mod thresholds;
pub mod unit;
mod world;

pub use affiliations::affiliations;
pub use author::{Author, Metric, Scores};
pub use bursts::bursts;
pub use career::Career;
pub use careers::Careers;
pub use declaration::Context;
pub use highlights::{Best, Coauthors, Highlights, Output};
pub use impact::{ARTICLE_WEIGHT, ArticleScores, Scoring, WorldCells};
pub use ranked_by::RankedBy;
pub use rankings::{Population, RankTables, Top};
pub use world::WorldAuthors;
