//! Journals and categories: the two things that articles are filed under.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum JournalOrCategory {
    Journal,
    Category,
}

impl JournalOrCategory {
    pub fn name(self) -> &'static str {
        match self {
            Self::Journal => "journal",
            Self::Category => "category",
        }
    }
}

/// A journal that has articles in the collection.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct Journal {
    /// The journal's id, usually an ISSN.
    #[schema(example = "1234-5679")]
    pub id: String,
    /// Its title, or its id where no source gives one.
    #[schema(example = "Tides & Reefs")]
    pub title: String,
    /// Source-normalised impact per paper, as the source gives it.
    #[schema(required)]
    pub snip: Option<f64>,
    /// Its articles in the collection.
    pub articles: i64,
    /// The sum of their citations.
    pub citations: i64,
    /// Citations per article, not rounded.
    pub avg_citations: f64,
}

/// A field of research that has articles in the collection.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct Category {
    /// The category's id.
    #[schema(example = "cs.DS")]
    pub id: String,
    /// The wider field.
    #[schema(required, example = "cs")]
    pub superdomain: Option<String>,
    /// The narrower one.
    #[schema(required, example = "DS")]
    pub subdomain: Option<String>,
    /// Its articles. An article may be in several categories.
    pub articles: i64,
    /// The sum of their citations.
    pub citations: i64,
    /// Citations per article, not rounded.
    pub avg_citations: f64,
    /// What its source calls it.
    #[schema(required, example = "Oceanography")]
    pub name: Option<String>,
}
