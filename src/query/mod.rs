//! The questions that are asked of the warehouse.

pub mod articles;
pub mod authors;
pub mod decisions;
mod download;
pub mod entry;
pub mod examples;
pub mod explanation;
pub mod in_scope;
pub mod journals_and_categories;
pub mod links;
pub mod listing;
pub mod population;
pub mod redirects;
pub mod search;
pub mod statistics;
