use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The articles of one year.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct YearProduction {
    /// The year of publication.
    year: i32,
    /// Its articles, which may be none.
    articles: i64,
    /// Those of this year and all before it.
    cumulative_articles: i64,
}

/// The years that a list by year runs over, and the articles that it leaves out.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Timespan {
    /// All articles in scope.
    articles: i64,
    /// Those with no year, which are in no item.
    articles_without_year: i64,
    /// The earliest year of an article in scope; null if none has one.
    #[schema(required)]
    first_year: Option<i32>,
    /// The latest year of an article in scope; null if none has one.
    #[schema(required)]
    last_year: Option<i32>,
}

/// Production over all the years.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ProductionSummary {
    #[serde(flatten)]
    timespan: Timespan,
    /// The compound yearly growth from the articles of `first_year` to those of `last_year`, in percent, as in the
    /// overview. Null unless they are two years.
    #[schema(required)]
    annual_growth_percent: Option<f64>,
}

/// The citations that one year's articles have had, whenever they were made.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct YearCitations {
    /// The year of publication.
    year: i32,
    /// Its articles, which may be none.
    articles: i64,
    /// The sum of their citation counts.
    citations: i64,
    /// `citations` / `articles`; null for a year with none.
    #[schema(required)]
    avg_citations: Option<f64>,
    /// `as_of` − `year` + 1; null for a year after `as_of`.
    #[schema(required)]
    citable_years: Option<i32>,
    /// `avg_citations` / `citable_years`; null where either is.
    #[schema(required)]
    avg_citations_per_year: Option<f64>,
}

/// What the averages are over.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct CitationSummary {
    #[serde(flatten)]
    timespan: Timespan,
    /// The year that `citable_years` counts up to.
    as_of: i32,
}
