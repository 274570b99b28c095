//! The formats that are JSON.

mod arxiv;
mod byline;
pub mod crossref;
mod datacite;
mod emdb;
pub mod facts;
mod inspire;
mod keys;
pub(super) mod lenient;
mod links;
pub mod openalex;
mod slim;
mod solr;
pub(super) mod splitter;
mod stream;
#[cfg(test)]
mod tests;
mod text_or;
mod values;

use super::export::{Reader, Shape};

pub const READERS: &[Reader] = &[
    Reader {
        name: "openalex",
        title: "OpenAlex JSON",
        shape: Shape::Text {
            recognises: openalex::recognises,
            read: |text, sink| stream::read(text, sink, openalex::parse),
        },
    },
    Reader {
        name: "crossref",
        title: "Crossref JSON",
        shape: Shape::Text {
            recognises: crossref::recognises,
            read: |text, sink| stream::read(text, sink, crossref::parse),
        },
    },
    Reader {
        name: "arxiv",
        title: "arXiv snapshot",
        shape: Shape::Text { recognises: arxiv::recognises, read: |text, sink| stream::read(text, sink, arxiv::parse) },
    },
    Reader {
        name: "datacite",
        title: "DataCite JSON",
        shape: Shape::Text {
            recognises: datacite::recognises,
            read: |text, sink| stream::read_within(datacite::WRAPPERS, text, sink, datacite::parse),
        },
    },
    Reader {
        name: "emdb",
        title: "EMDB entries",
        shape: Shape::Text { recognises: emdb::recognises, read: |text, sink| stream::read(text, sink, emdb::parse) },
    },
    Reader {
        name: "slim",
        title: "Slim dataset records",
        shape: Shape::Text { recognises: slim::recognises, read: |text, sink| stream::read(text, sink, slim::parse) },
    },
    Reader {
        name: "inspire",
        title: "INSPIRE-HEP dump",
        shape: Shape::Text {
            recognises: inspire::recognises,
            read: |text, sink| stream::read(text, sink, inspire::parse),
        },
    },
    Reader {
        name: "solr",
        title: "Solr catalogue documents",
        shape: Shape::Text {
            recognises: solr::recognises,
            read: |text, sink| stream::read_within(solr::WRAPPERS, text, sink, solr::parse),
        },
    },
];
