use serde::Serialize;
use utoipa::ToSchema;

/// The articles of one year.
#[derive(Clone, Serialize, ToSchema)]
pub struct YearProduction {
    /// The year of publication.
    pub year: i32,
    /// Its articles, which may be none.
    pub articles: i64,
    /// Those of this year and all before it.
    pub cumulative_articles: i64,
}

/// The years that a list by year runs over, and the articles that it leaves out.
#[derive(Clone, Serialize, ToSchema)]
pub struct Timespan {
    /// All articles in scope.
    pub articles: i64,
    /// Those with no year, which are in no item.
    pub articles_without_year: i64,
    /// The earliest year of an article in scope; null if none has one.
    #[schema(required)]
    pub first_year: Option<i32>,
    /// The latest year of an article in scope; null if none has one.
    #[schema(required)]
    pub last_year: Option<i32>,
}

/// Production over all the years.
#[derive(Clone, Serialize, ToSchema)]
pub struct ProductionSummary {
    #[serde(flatten)]
    pub timespan: Timespan,
    /// The compound yearly growth from the articles of `first_year` to those of `last_year`, in percent, as in the
    /// overview. Null unless they are two years.
    #[schema(required)]
    pub annual_growth_percent: Option<f64>,
}

/// The citations that one year's articles have had, whenever they were made.
#[derive(Clone, Serialize, ToSchema)]
pub struct YearCitations {
    /// The year of publication.
    pub year: i32,
    /// Its articles, which may be none.
    pub articles: i64,
    /// The sum of their citation counts.
    pub citations: i64,
    /// `citations` / `articles`; null for a year with none.
    #[schema(required)]
    pub avg_citations: Option<f64>,
    /// `as_of` − `year` + 1; null for a year after `as_of`.
    #[schema(required)]
    pub citable_years: Option<i32>,
    /// `avg_citations` / `citable_years`; null where either is.
    #[schema(required)]
    pub avg_citations_per_year: Option<f64>,
}

/// What the averages are over.
#[derive(Clone, Serialize, ToSchema)]
pub struct CitationSummary {
    #[serde(flatten)]
    pub timespan: Timespan,
    /// The year that `citable_years` counts up to.
    pub as_of: i32,
}
