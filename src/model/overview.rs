use serde::Serialize;
use utoipa::ToSchema;

/// The collection at a glance.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct Overview {
    /// Articles, with or without authors.
    pub articles: i64,
    /// People with at least one article: the population of the rankings.
    pub authors: i64,
    /// Places that those people hold on bylines.
    pub authorships: i64,
    /// Journals with at least one article.
    pub journals: i64,
    /// Categories with at least one article.
    pub categories: i64,
    /// The sum of the articles' citation counts.
    pub citations: i64,
    /// The earliest year of an article; null if none has one.
    #[schema(required)]
    pub first_year: Option<i32>,
    /// The latest year of an article; null if none has one.
    #[schema(required)]
    pub last_year: Option<i32>,
    /// Changes with every load that changes something, and never repeats.
    pub data_version: String,
    /// Whether any article was invented by `lotka generate` or the demo.
    pub synthetic: bool,
    /// `computed` from the articles present, or `stored`: taken from a classic author table.
    #[schema(example = "computed")]
    pub author_stats: String,
    /// An article with more authors than this makes no co-author links.
    pub max_linking_byline: i32,
}
