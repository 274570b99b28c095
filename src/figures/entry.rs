//! What figures need to know of an article, and the bytes that it is kept as in the article columns.

use serde::{Deserialize, Serialize};

use crate::domain::scope::SelfCitations;

/// These fields, in this order, are a stored format: changing them takes a migration that rebuilds the article columns.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry<'a> {
    pub key: i32,
    pub year: Option<i32>,
    pub journal: Option<&'a str>,
    pub citations: i32,
    pub links: i32,
    pub self_cited: i32,
    pub stated_authors: Option<i32>,
    pub listed_authors: i32,
    pub d_index: Option<f64>,
    pub authorships: Vec<Authorship>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Authorship {
    pub author: i32,
    /// `None` where the byline's order is unknown.
    pub position: Option<i32>,
    /// The links to the article from this author's own works.
    pub own: i32,
}

impl<'a> Entry<'a> {
    pub fn pack(&self, packed: &mut Vec<u8>) {
        postcard::to_io(self, packed).expect("writing to memory does not fail");
    }

    pub fn unpack(mut packed: &'a [u8], mut take: impl FnMut(&Self)) -> postcard::Result<()> {
        while !packed.is_empty() {
            let entry;
            (entry, packed) = postcard::take_from_bytes(packed)?;
            take(&entry);
        }
        Ok(())
    }

    pub(super) fn citations_of(&self, authorship: &Authorship, counting: Option<SelfCitations>) -> i32 {
        match counting {
            None => self.citations,
            Some(SelfCitations::All) => self.links,
            Some(SelfCitations::ExcludeOwn) => self.links - authorship.own,
            Some(SelfCitations::ExcludeAny) => self.links - self.self_cited,
        }
    }
}

impl Authorship {
    /// From the arrays of definitions/entries.sql, whose last two are null where they would say nothing.
    pub fn all(authors: Vec<i32>, positions: Option<Vec<Option<i32>>>, own: Option<Vec<Option<i32>>>) -> Vec<Self> {
        let at = |values: &Option<Vec<Option<i32>>>, index: usize| values.as_ref().and_then(|values| values[index]);
        let authorship =
            |(index, author)| Self { author, position: at(&positions, index), own: at(&own, index).unwrap_or(0) };
        authors.into_iter().enumerate().map(authorship).collect()
    }
}
