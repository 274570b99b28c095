//! The formats that are JSON.

mod arxiv;
mod byline;
pub mod crossref;
mod csl;
mod datacite;
mod emdb;
pub mod facts;
mod inspire;
mod keys;
pub(super) mod lenient;
mod links;
pub mod openalex;
pub(super) mod ror;
mod slim;
mod solr;
pub(super) mod splitter;
mod stream;
#[cfg(test)]
mod tests;
mod text_or;
mod values;

use super::export::{Reader, Shape};
pub use byline::PLACEHOLDERS as PLACEHOLDER_NAMES;
use splitter::USUAL_WRAPPERS;

/// The reader of a module that has `recognises` and `parse`. `--format` takes the module's name.
macro_rules! reader {
    ($format:ident, $title:literal, $wrappers:expr) => {
        Reader {
            name: stringify!($format),
            title: $title,
            shape: Shape::Text {
                recognises: $format::recognises,
                read: |text, sink| stream::read($wrappers, text, sink, $format::parse),
            },
        }
    };
}

pub const READERS: &[Reader] = &[
    ror::READER,
    reader!(openalex, "OpenAlex JSON", USUAL_WRAPPERS),
    reader!(crossref, "Crossref JSON", USUAL_WRAPPERS),
    reader!(arxiv, "arXiv snapshot", USUAL_WRAPPERS),
    reader!(datacite, "DataCite JSON", datacite::WRAPPERS),
    reader!(emdb, "EMDB entries", USUAL_WRAPPERS),
    reader!(slim, "Slim dataset records", USUAL_WRAPPERS),
    reader!(inspire, "INSPIRE-HEP dump", USUAL_WRAPPERS),
    reader!(solr, "Solr catalogue documents", solr::WRAPPERS),
    reader!(csl, "CSL-JSON", USUAL_WRAPPERS),
];
