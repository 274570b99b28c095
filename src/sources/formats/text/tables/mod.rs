//! The sources whose export is a plain table. Each declares a `Layout` for the mapper.

pub mod dimensions;
pub mod ieee;
pub mod lens;
pub mod openalex;
mod openalex_institutions;
pub mod publish_or_perish;
pub mod pubmed;
pub mod zotero;
