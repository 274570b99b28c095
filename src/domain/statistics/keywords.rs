use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
    pub fn name(self) -> &'static str {
        match self {
            Self::Keywords => "keywords",
            Self::IndexTerms => "index_terms",
            Self::Title => "title",
        }
    }
}

/// A keyword, in whatever case it is written.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct Keyword {
    /// Its most common spelling. A word of a title is in lower-case ASCII.
    #[schema(example = "Kelp forests")]
    keyword: String,
    /// Articles that have it.
    articles: i64,
    /// `articles` as a share of all articles in scope.
    share: f64,
}

/// What the keywords were taken from.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct KeywordSummary {
    /// The field that was asked for.
    #[schema(inline)]
    field: KeywordField,
    /// All articles in scope.
    articles: i64,
    /// Those with no keyword in that field.
    articles_without_keyword: i64,
}
