//! Every figure of an author, worked out from their articles, with no I/O.
//!
//! A load does that for the authors that it touched, and a scoped request for the articles in scope.

mod author;
mod collection;
mod declaration;
mod entry;
mod formulas;
mod highlights;
mod rankings;
#[cfg(test)]
mod tests;

pub use author::{Author, Metric, Ranks, Scores};
pub use collection::{Career, Collection, CollectionBuilder};
pub use declaration::Baseline;
pub use entry::{Authorship, Entry};
pub use highlights::{Best, Highlights};
pub use rankings::{RankTables, Rankings};
