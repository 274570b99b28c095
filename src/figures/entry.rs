//! What figures need to know of an article, and the bytes that it is kept as on a shelf.

use serde::{Deserialize, Serialize};

use crate::domain::scope::SelfCitations;

/// These fields, in this order, are a stored format: changing them takes a migration that empties `lotka.shelves`.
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
    pub places: Vec<Place>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub author: i32,
    /// `None` where the byline's order is unknown.
    pub position: Option<i32>,
    /// The links to the article from this author's own works.
    pub own: i32,
}

impl<'a> Entry<'a> {
    pub fn pack(&self, shelf: &mut Vec<u8>) {
        postcard::to_io(self, shelf).expect("writing to memory does not fail");
    }

    pub fn unpack(mut shelf: &'a [u8], mut take: impl FnMut(&Self)) -> postcard::Result<()> {
        while !shelf.is_empty() {
            let entry;
            (entry, shelf) = postcard::take_from_bytes(shelf)?;
            take(&entry);
        }
        Ok(())
    }

    pub(super) fn citations_of(&self, place: &Place, counting: Option<SelfCitations>) -> i32 {
        match counting {
            None => self.citations,
            Some(SelfCitations::All) => self.links,
            Some(SelfCitations::ExcludeOwn) => self.links - place.own,
            Some(SelfCitations::ExcludeAny) => self.links - self.self_cited,
        }
    }
}

impl Place {
    /// From the arrays of definitions/entries.sql, whose last two are null where they would say nothing.
    pub fn all(authors: Vec<i32>, positions: Option<Vec<Option<i32>>>, own: Option<Vec<Option<i32>>>) -> Vec<Self> {
        let at = |values: &Option<Vec<Option<i32>>>, place: usize| values.as_ref().and_then(|values| values[place]);
        let place =
            |(place, author)| Self { author, position: at(&positions, place), own: at(&own, place).unwrap_or(0) };
        authors.into_iter().enumerate().map(place).collect()
    }
}
