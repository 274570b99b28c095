//! What the simulation hands on, and to whom.

use anyhow::Result;

use super::authors::{Author, AuthorKey, Authors};
use super::fields::{FIELDS, Subject};
use super::journals::{JournalKey, Journals};

/// Crossref keeps this prefix for tests and examples.
pub(super) const DOI_PREFIX: &str = "10.5555";

pub(super) struct Article {
    pub title: String,
    pub has_doi: bool,
    pub byline: Vec<AuthorKey>,
    pub journal: Option<JournalKey>,
    pub field: usize,
    pub topic: &'static str,
    pub categories: Vec<&'static str>,
    pub citations: u32,
    pub year: u16,
}

impl Article {
    pub fn subject(&self) -> Subject {
        let topic = FIELDS[self.field].topics.iter().position(|&topic| topic == self.topic).unwrap_or_default();
        Subject { field: self.field, topic }
    }
}

pub(super) trait Output {
    /// Articles are numbered from 1.
    fn add_article(&mut self, number: u64, article: &Article, authors: &Authors, journals: &Journals) -> Result<()>;

    /// Someone who will publish no more, and perhaps never has.
    fn add_author(&mut self, _author: &mut Author) -> Result<()> {
        Ok(())
    }
}

/// How many of each thing a corpus has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Written {
    pub articles: u64,
    pub authors: u64,
    pub authorships: u64,
    pub journals: u64,
    pub categories: u64,
    pub links: u64,
}
