use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::domain::field::Field;

/// Where keywords are taken from.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum KeywordField {
    #[default]
    Keywords,
    IndexTerms,
    Title,
}

impl KeywordField {
    pub fn field(self) -> Field {
        match self {
            Self::Keywords => Field::AuthorKeyword,
            Self::IndexTerms => Field::IndexTerm,
            Self::Title => Field::TitleWord,
        }
    }

    /// The field in which each keyword has one number, whatever its case.
    pub fn folded(self) -> Field {
        self.field().folded_or_own()
    }
}

/// A keyword, in whatever case it is written.
#[derive(Clone, Serialize, ToSchema)]
pub struct Keyword {
    /// Its most common spelling, or its replacement in the thesaurus. A word of a title is in lower-case ASCII.
    #[schema(example = "Kelp forests")]
    pub keyword: String,
    /// Articles that have it.
    pub articles: i64,
    /// `articles` as a share of all articles in scope.
    pub share: f64,
}

/// What the keywords were taken from.
#[derive(Clone, Serialize, ToSchema)]
pub struct KeywordSummary {
    /// The field that was asked for.
    #[schema(inline)]
    pub field: KeywordField,
    /// All articles in scope.
    pub articles: i64,
    /// Those with no keyword in that field.
    pub articles_without_keyword: i64,
}
