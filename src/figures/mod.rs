//! Every figure of an author or any other unit, worked out from its articles, with no I/O.
//!
//! A load does that for the authors that it touched, and a request for the articles in scope.

mod author;
mod career;
mod declaration;
mod formulas;
mod highlights;
mod rankings;
#[cfg(test)]
mod tests;
pub mod unit;

pub use author::{Author, Metric, Ranks, Scores};
pub use career::{Career, Careers};
pub use declaration::Baseline;
pub use highlights::{Best, Coauthors, Highlights, Output};
pub use rankings::{Population, RankTables, Top};
