use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Which keywords come first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TrendOrder {
    #[default]
    Articles,
    Burst,
}

/// When a keyword was used.
#[derive(Serialize, ToSchema)]
pub struct KeywordTrend {
    /// Its text in lower case.
    #[schema(example = "kelp forests")]
    pub id: String,
    /// Its most common spelling, or its replacement in the thesaurus.
    #[schema(example = "Kelp forests")]
    pub keyword: String,
    /// Articles that have it, with a year or without.
    pub articles: i64,
    /// The years in which any has it, earliest first.
    pub years: Vec<KeywordUse>,
    /// Of its articles' years, interpolated as R and Excel do. Null if none has a year.
    #[schema(required)]
    pub first_quartile: Option<f64>,
    /// The middle of its articles' years.
    #[schema(required)]
    pub median: Option<f64>,
    /// The year by which three quarters of its articles had appeared.
    #[schema(required)]
    pub third_quartile: Option<f64>,
    /// Earliest first.
    pub bursts: Vec<Burst>,
}

/// A keyword's articles of one year.
#[derive(Serialize, ToSchema)]
pub struct KeywordUse {
    /// The year of publication.
    pub year: i32,
    /// Articles that have the keyword.
    pub articles: i64,
}

/// Years in which twice a keyword's usual share of articles explains its use better than the usual share (Kleinberg).
#[derive(Serialize, ToSchema)]
pub struct Burst {
    /// Its first year.
    pub from_year: i32,
    /// Its last year.
    pub to_year: i32,
    /// The natural logarithm of how many times likelier the higher share makes those years.
    pub strength: f64,
}

/// One keyword in one year.
#[derive(Serialize, ToSchema)]
pub struct KeywordYear {
    /// Its text in lower case.
    #[schema(example = "kelp forests")]
    pub id: String,
    /// Its most common spelling, or its replacement in the thesaurus.
    #[schema(example = "Kelp forests")]
    pub keyword: String,
    /// The year of publication.
    pub year: i32,
    /// That year's articles that have it.
    pub articles: i64,
    /// `articles` as a share of that year's articles in scope. Null if there are none.
    #[schema(required)]
    pub share: Option<f64>,
    /// That of the burst which the year is in, if any.
    #[schema(required)]
    pub burst_strength: Option<f64>,
}
