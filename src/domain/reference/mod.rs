//! Reads the text of a reference, and says under which keys two spellings are one work.
//!
//! This runs on every reference of a load, so it uses no regular expression and passes over a text only a few times.

mod authors;
mod fielded;
mod folding;
mod fusion;
mod keys;
mod numbers;
mod parsed;
mod prose;
mod scopus;
mod sources;
#[cfg(test)]
mod tests;

pub use authors::{author_key, tidy as short_name};
pub use fusion::fuse;
pub use parsed::Parsed;
pub use sources::source_key;

use super::work::Reference;

impl Reference {
    pub fn parse(&self) -> Parsed {
        let text = self.text.trim();
        fielded::dimensions(text)
            .or_else(|| fielded::wos(text))
            .or_else(|| scopus::parse(text))
            .unwrap_or_else(|| prose::parse(text))
    }
}
