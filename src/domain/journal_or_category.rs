//! Journals and categories: the two things that articles are filed under.

use serde::Serialize;
use utoipa::ToSchema;

use super::field::Field;
use super::unit::UnitFigures;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum JournalOrCategory {
    Journal,
    Category,
}

impl JournalOrCategory {
    pub fn field(self) -> Field {
        match self {
            Self::Journal => Field::Journal,
            Self::Category => Field::Category,
        }
    }
}

/// A journal that has articles in the collection.
#[derive(Debug, Serialize, ToSchema)]
pub struct Journal {
    #[serde(flatten)]
    pub facts: JournalFacts,
    #[serde(flatten)]
    pub figures: UnitFigures,
    /// The same as `title`, under the name that every unit has for it.
    #[schema(example = "Tides & Reefs")]
    pub name: String,
    /// The same as `articles`, likewise.
    pub publications: i32,
}

/// Which journal it is, and how large.
#[derive(Debug, Serialize, ToSchema)]
pub struct JournalFacts {
    /// The journal's id, usually an ISSN.
    #[schema(example = "1234-5679")]
    pub id: String,
    /// Its title, or its id where no source gives one.
    #[schema(example = "Tides & Reefs")]
    pub title: String,
    /// Source-normalised impact per paper, as the source gives it.
    #[schema(required)]
    pub snip: Option<f64>,
    /// Its articles in scope.
    pub articles: i64,
}

/// A field of research that has articles in the collection.
#[derive(Debug, Serialize, ToSchema)]
pub struct Category {
    #[serde(flatten)]
    pub facts: CategoryFacts,
    #[serde(flatten)]
    pub figures: UnitFigures,
    /// What its source calls it.
    #[schema(required, example = "Oceanography")]
    pub name: Option<String>,
    /// The same as `articles`, under the name that every unit has for it.
    pub publications: i32,
}

/// Which category it is, and how large.
#[derive(Debug, Serialize, ToSchema)]
pub struct CategoryFacts {
    /// The category's id.
    #[schema(example = "cs.DS")]
    pub id: String,
    /// The wider field.
    #[schema(required, example = "cs")]
    pub superdomain: Option<String>,
    /// The narrower one.
    #[schema(required, example = "DS")]
    pub subdomain: Option<String>,
    /// Its articles in scope. An article may be in several categories.
    pub articles: i64,
}
