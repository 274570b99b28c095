//! What Lotka knows about, with no I/O.

pub mod article;
pub mod article_set;
pub mod author;
pub mod correction;
pub mod country;
pub mod dataset;
pub mod decision;
mod declaration;
pub mod doubt;
pub mod duplicate;
mod email;
pub mod english;
pub mod explanation;
pub mod field;
pub mod fusion;
pub mod genre;
pub mod identifier;
pub mod identity;
pub mod impact;
pub mod journal_or_category;
pub mod language;
pub mod late_years;
pub mod limits;
pub mod link;
pub mod map;
pub mod markup;
pub mod matching;
pub mod name;
pub mod name_key;
pub mod organization;
pub mod organization_id;
pub mod overview;
pub mod partner;
pub mod phrases;
#[cfg(test)]
mod properties;
pub mod publication;
pub mod record;
pub mod reference;
pub mod reference_list;
pub mod rounding;
pub mod schema;
mod scheme;
pub mod scope;
pub mod source;
mod sparse;
pub mod spreadsheet;
pub mod statistics;
pub mod suggestions;
pub mod team;
pub mod thesaurus;
mod tidy;
pub mod unit;
pub mod venue;
pub mod weight;
pub mod words;
pub mod work;
pub mod world;

/// A value, with the version of the data that the query behind it saw.
#[derive(Debug)]
pub struct Versioned<T> {
    pub version: String,
    pub value: T,
}

impl<T> Versioned<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Versioned<U> {
        Versioned { version: self.version, value: change(self.value) }
    }
}

impl<T> Versioned<Option<T>> {
    pub fn transpose(self) -> Option<Versioned<T>> {
        Some(Versioned { value: self.value?, version: self.version })
    }
}
