//! Every figure of an author, worked out from their articles, with no I/O.
//!
//! A load does that for the authors that it touched, and a scoped request for the articles in scope.

mod collection;
mod entry;
mod highlights;
mod rankings;
mod scores;
#[cfg(test)]
mod tests;

pub use collection::{Career, Collection, CollectionBuilder};
pub use entry::{Authorship, Entry};
pub use highlights::{Best, Highlights};
pub use rankings::{RankTables, Rankings};
pub use scores::Scores;
