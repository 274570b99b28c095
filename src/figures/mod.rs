//! Every figure of an author, worked out from their articles, with no I/O.
//!
//! A load does that for the authors that it touched, and a scoped request for the articles in scope.

mod collection;
mod entry;
mod highlights;
mod scores;
mod standings;
#[cfg(test)]
mod tests;

pub use collection::{Career, Collection, Gathering};
pub use entry::{Entry, Place};
pub use highlights::{Best, Highlights};
pub use scores::Scores;
pub use standings::{Ladders, Standings};
