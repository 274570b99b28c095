//! Authors' figures and ranks within a scope. The articles are read from the article columns, and `figures` does the rest.

mod articles;
mod authors;
mod profile;
mod ranking;

pub use ranking::Ranking;
