//! The terms of titles and abstracts.

mod scan;
mod terms;
mod word_lists;

pub use terms::{Phrases, Terms};
