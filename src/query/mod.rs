//! The questions that are asked of the warehouse.

pub mod articles;
pub mod author_ids;
pub mod authors;
pub mod collection;
pub mod computed;
pub mod decisions;
pub mod descriptions;
mod download;
pub mod engine;
pub mod examples;
pub mod explanation;
mod hierarchy;
mod kept;
pub mod links;
pub mod listing;
mod order;
pub mod organizations;
pub mod partners;
pub mod population;
pub mod ranking;
pub mod redirects;
pub mod scoped_authors;
pub mod search;
pub mod selection;
pub mod statistics;
pub mod text;
pub mod units;
