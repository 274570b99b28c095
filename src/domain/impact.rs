//! Citations set against those of like articles, as they are served.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::genre::Genre;
use super::sparse::sparse;

/// The others are seldom cited, and are not meant to be.
pub const SCORED_GENRES: [Genre; 6] =
    [Genre::Article, Genre::Review, Genre::ConferencePaper, Genre::Preprint, Genre::Book, Genre::Chapter];

pub const NO_WORLD_CELL: &str = "An article is scored against the world only if the snapshot has works of its category, year \
                                 and genre. `lotka fetch openalex` can give articles a field, and `normalize_by=year` needs none.";

/// How a question wants impact worked out.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Method {
    pub baseline: Baseline,
    pub normalize_by: NormalizeBy,
    pub counting: Counting,
    pub intervals: bool,
}

/// Which articles are alike, and so make one cell: those of one category, year and genre (`field`), or of one year and
/// genre (`year`).
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NormalizeBy {
    #[default]
    Field,
    Year,
}

/// What an article weighs in a unit's impact: 1 (`full`), or the unit's share of it (`fractional`).
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Counting {
    #[default]
    Full,
    Fractional,
}

/// The articles that impact is measured against: all that are loaded, whatever the scope (`collection`), or those of the
/// snapshot that `lotka world` has read (`world`).
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Baseline {
    #[default]
    Collection,
    World,
}

/// Why there are no figures of impact. An article has `no_year`, is of an `unscored_genre`, has `no_citation_count`,
/// or has `no_world_cell`. A unit has `no_scored_articles`, or `no_share` of them to count. With `not_ready`, the server is still reading the
/// collection: ask again shortly.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Unscored {
    NoYear,
    #[serde(rename = "unscored_genre")]
    Genre,
    NoCitationCount,
    NoWorldCell,
    NoScoredArticles,
    NoShare,
    NotReady,
}

/// An article's citations, set against those of its cells. Each figure is the mean over them, or null with a `reason`.
#[derive(Debug, Clone, Default, Serialize, ToSchema)]
pub struct ArticleImpact {
    /// Its citations divided by the cell's mean, so 1 is average.
    #[schema(required)]
    pub ncs: Option<f64>,
    /// From 0 to 1: how far it is among the 10% most cited. Those that tie at the edge share the places left.
    #[schema(required)]
    pub top10: Option<f64>,
    /// The same for the 1% most cited.
    #[schema(required)]
    pub top1: Option<f64>,
    /// From 0 to 100: the share of the cell that is cited less, and half of that which is cited as often.
    #[schema(required)]
    pub percentile: Option<f64>,
    /// Whether one of its cells has fewer than 30 articles, which is too few to compare with.
    #[schema(required)]
    pub thin: Option<bool>,
    /// What it is measured against.
    pub baseline: Baseline,
    /// What its cells are.
    pub normalize_by: NormalizeBy,
    /// Null if it is scored.
    #[schema(required)]
    pub reason: Option<Unscored>,
    /// With `no_world_cell`, what to do about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub advice: Option<&'static str>,
}

/// The impact of the scored articles of an author, another unit or a scope. The figures are null with a `reason`.
#[derive(Debug, Clone, Default, Serialize, ToSchema)]
pub struct Impact {
    /// The mean normalised citation score: the mean of the articles' `ncs`. The baseline's own is 1.
    #[schema(required)]
    pub mncs: Option<f64>,
    /// The mean of their `top10`: the share that are among the 10% most cited. The baseline's own is 0.1.
    #[schema(required)]
    pub pp_top10: Option<f64>,
    /// The mean of their `top1`.
    #[schema(required)]
    pub pp_top1: Option<f64>,
    /// The sum of their `top10`: how many are among the 10% most cited.
    #[schema(required)]
    pub p_top10: Option<f64>,
    /// The sum of their `top1`.
    #[schema(required)]
    pub p_top1: Option<f64>,
    /// Low and high: the central 95% of the `mncs` of 1,000 resamples of the articles. A list has it only with
    /// `intervals=true`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<f64>>, min_items = 2, max_items = 2)]
    pub mncs_interval: Option<Option<[f64; 2]>>,
    /// The same for `pp_top10`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<f64>>, min_items = 2, max_items = 2)]
    pub pp_top10_interval: Option<Option<[f64; 2]>>,
    /// The number of articles that are scored, however they are counted. Null only with `not_ready`.
    #[schema(required)]
    pub scored: Option<i64>,
    /// The share of those that have a cell of fewer than 30 articles.
    #[schema(required)]
    pub thin_share: Option<f64>,
    /// What they are measured against.
    pub baseline: Baseline,
    /// What their cells are.
    pub normalize_by: NormalizeBy,
    /// What each weighs.
    pub counting: Counting,
    /// Null if there are figures.
    #[schema(required)]
    pub reason: Option<Unscored>,
    /// With `baseline=world`, the articles that are not scored only because the world has none of their cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub without_world_cell: Option<i64>,
    /// If there are any, what to do about them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub advice: Option<&'static str>,
}

impl ArticleImpact {
    pub fn unscored(reason: Unscored, Method { baseline, normalize_by, .. }: Method) -> Self {
        let advice = (reason == Unscored::NoWorldCell).then_some(NO_WORLD_CELL);
        Self { baseline, normalize_by, reason: Some(reason), advice, ..Self::default() }
    }
}

impl Impact {
    pub fn unscored(reason: Unscored, Method { baseline, normalize_by, counting, intervals }: Method) -> Self {
        Self {
            mncs_interval: intervals.then_some(None),
            pp_top10_interval: intervals.then_some(None),
            scored: (reason != Unscored::NotReady).then_some(0),
            without_world_cell: (baseline == Baseline::World && reason != Unscored::NotReady).then_some(0),
            baseline,
            normalize_by,
            counting,
            reason: Some(reason),
            ..Self::default()
        }
    }
}

sparse! {
    /// What OpenAlex says of a work's impact.
    OpenalexImpact {
        fwci: Option<f64>,
        /// From 0 to 1.
        percentile: Option<f64>,
    }
}

/// A source's own figures, as it reported them. They are measured against all of that source, by its own rules, and count
/// in none of Lotka's.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct ReportedImpact {
    /// Who reported them.
    #[schema(example = "openalex")]
    source: String,
    /// The field-weighted citation impact: the citations of its first four years, divided by the mean of its subfield,
    /// year and type.
    #[schema(required)]
    fwci: Option<f64>,
    /// From 0 to 100, within its subfield and year.
    #[schema(required)]
    percentile: Option<f64>,
}

impl OpenalexImpact {
    /// `None` if neither is a figure.
    pub fn read(fwci: &str, percentile: &str) -> Option<Self> {
        let up_to = |text: &str, most| {
            text.trim().replace(',', ".").parse().ok().filter(|value: &f64| (0.0..=most).contains(value))
        };
        Some(Self { fwci: up_to(fwci, f64::MAX), percentile: up_to(percentile, 1.0) })
            .filter(|said| *said != Self::default())
    }

    pub fn reported(&self) -> ReportedImpact {
        // Rounded, or 0.702407 would become 70.24069999999999.
        let percentile = self.percentile.map(|share| (share * 1e12).round() / 1e10);
        ReportedImpact { source: "openalex".to_owned(), fwci: self.fwci, percentile }
    }
}
