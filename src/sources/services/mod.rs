//! The live services: searches that download into a file for the readers, and Crossref's facts about DOIs.

mod client;
pub mod crossref;
mod cursor;
mod download;
mod journal;
pub mod openalex;
pub mod pubmed;
mod reply;
mod search;

pub use client::Access;
pub use download::{Download, Search, Service};
