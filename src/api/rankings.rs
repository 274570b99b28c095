//! The top authors, and the top of every other unit.

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::as_of::AsOf;
use super::authors::RankParams;
use super::paging::{List, Meta, PageParams, Paging};
use super::params::{Params, Within};
use super::prerequisites;
use super::problem::Problem;
use super::scope::{CountingParams, IfScoped, ScopeParams};
use super::units;
use crate::domain::field::Field;
use crate::domain::schema::schema_of_words;
use crate::domain::unit::{RankedUnit, UnitKind};
use crate::figures::{Metric, unit};
use crate::query::authors::{self, Cutoff, RankedAuthor};
use crate::query::population::Population;
use crate::query::scoped_authors::TopAuthors;
use crate::query::selection::Selection;
use crate::query::{self, ranking};

pub fn routes() -> OpenApiRouter<App> {
    let of_authors = OpenApiRouter::new().routes(routes!(top_authors));
    Field::units().fold(of_authors, |router, (field, _)| router.routes(units::of(field, routes!(top_units))))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RankingParams {
    /// The share of all authors to list, in percent.
    #[param(value_type = Option<f64>, exclusive_minimum = 0, maximum = 100, default = 0.01)]
    percent: Option<Percent>,
    /// The figure to rank by.
    #[param(inline, default = "publications")]
    by: Option<Metric>,
    /// Leaves authors with fewer articles in scope out of the population, and so out of every rank.
    #[param(value_type = Option<i32>, minimum = 0, default = 1)]
    min_publications: Option<Within<0, { i32::MAX }>>,
}

/// Decimal, since as floats 0.07% of 10,000 would round up to 8.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Percent(Decimal);

impl TryFrom<String> for Percent {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number =
            if text.contains(['e', 'E']) { Decimal::from_scientific(&text) } else { Decimal::from_str_exact(&text) };
        let percent = number.ok().filter(|&percent| Decimal::ZERO < percent && percent <= Decimal::ONE_HUNDRED);
        percent.map(Self).ok_or_else(|| format!("must be a number above 0 and at most 100, such as 0.01, not {text:?}"))
    }
}

/// One page of a ranking.
#[derive(Serialize, ToSchema)]
struct Ranking {
    /// By rank, then id.
    results: Vec<RankedAuthor>,
    /// The whole ranking's size and bounds, and the way to its next page.
    meta: RankingMeta,
}

/// A ranking's size and bounds.
#[derive(Serialize, ToSchema)]
struct RankingMeta {
    #[serde(flatten)]
    list: Meta,
    /// The figure that the authors are ranked by.
    by: Metric,
    /// The year that `m_index` counts up to.
    as_of: i32,
    /// The fewest articles in scope that an author must have.
    min_publications: i32,
    /// Authors with that many.
    population: i64,
    /// The lowest rank that is in: `population` × `percent` / 100, rounded up.
    cutoff: i64,
    /// Those of the population who have no value of that figure, and so no rank.
    unranked: i64,
}

/// The top authors
///
/// Every author whose rank is at most the cutoff. A tie at the edge is never split, so there may be more authors
/// than the cutoff says. Each comes with their top journal and their two best years. With a scope, every figure
/// and rank is that of the articles in it.
#[utoipa::path(
    get, path = "/v1/top-authors", tag = "Authors",
    params(RankingParams, ScopeParams, CountingParams, AsOf, RankParams, PageParams),
    responses((status = OK, description = "A page of the ranking.", body = Ranking)),
)]
async fn top_authors(
    State(app): State<App>,
    Params(params): Params<RankingParams>,
    Params(as_of): Params<AsOf>,
    Params(ranks): Params<RankParams>,
    paging: Paging,
    scoped: IfScoped,
) -> Result<Response, Problem> {
    let percent = params.percent.map_or(Decimal::new(1, 2), |percent| percent.0);
    let (by, as_of) = (params.by.unwrap_or(Metric::Publications), as_of.year());
    let min_publications = params.min_publications.map_or(1, |least| least.0.max(1));
    let (scope, all_ranks) = (scoped.scope(), ranks.are_wanted());
    if by == Metric::CScore && !all_ranks {
        return Err(Problem::invalid("ranks", "cannot be false with `by=c_score`, since it leaves the c-score out"));
    }
    prerequisites::ranking(&app, by, &scope).await?;
    let paging = paging.counting(&scope);
    let ranking = |list: List<_>, Cutoff { population, cutoff, unranked }| Ranking {
        results: list.results,
        meta: RankingMeta { list: list.meta, by, as_of, min_publications, population, cutoff, unranked },
    };
    match scoped.0 {
        None => {
            paging
                .headed(
                    &app.reader,
                    authors::top(percent, by, all_ranks, &Population { as_of, min_publications }),
                    ranking,
                )
                .await
        }
        Some(selection) => {
            let top =
                ranking::Ranking { selection, kind: UnitKind::Author, percent, by, min_publications, as_of, all_ranks };
            paging.headed(&app.reader, TopAuthors(top), ranking).await
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct UnitRankingParams {
    /// The share of them all to list, in percent.
    #[param(value_type = Option<f64>, exclusive_minimum = 0, maximum = 100, default = 100)]
    percent: Option<Percent>,
    /// The figure to rank by.
    #[param(inline, default = "publications")]
    by: Option<UnitMetric>,
    /// Leaves those with fewer articles in scope out of the population, and so out of every rank.
    #[param(value_type = Option<i32>, minimum = 0, default = 1)]
    min_publications: Option<Within<0, { i32::MAX }>>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct UnitMetric(Metric);

impl TryFrom<String> for UnitMetric {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let metric = unit::METRICS.into_iter().find(|metric| metric.name() == text);
        metric
            .map(Self)
            .ok_or_else(|| format!("cannot be {text:?}; use one of {}", unit::METRICS.map(Metric::name).join(", ")))
    }
}

schema_of_words!(UnitMetric, "A figure that every unit is ranked by.", unit::METRICS.map(Metric::name));

/// One page of a ranking of units.
#[derive(Serialize, ToSchema)]
struct UnitRanking {
    /// By rank, then id.
    results: Vec<RankedUnit>,
    /// The whole ranking's size and bounds, and the way to its next page.
    meta: UnitRankingMeta,
}

/// The size and bounds of a ranking of units.
#[derive(Serialize, ToSchema)]
struct UnitRankingMeta {
    #[serde(flatten)]
    list: Meta,
    /// The figure that they are ranked by.
    by: Metric,
    /// The fewest articles in scope that one must have.
    min_publications: i32,
    /// Those with that many.
    population: i64,
    /// The lowest rank that is in: `population` × `percent` / 100, rounded up.
    cutoff: i64,
}

/// The top UNITS
///
/// Every UNIT whose rank is at most the cutoff, with its top journal and its two best years. A tie at the edge is never
/// split. With a scope, every figure and rank is that of the articles in it.
#[utoipa::path(
    get, path = "/v1/top-UNITS", operation_id = "top_UNITS", tag = "Units",
    params(UnitRankingParams, ScopeParams, CountingParams, PageParams),
    responses((status = OK, description = "A page of the ranking.", body = UnitRanking)),
)]
async fn top_units(
    State(app): State<App>,
    Extension(field): Extension<Field>,
    Params(params): Params<UnitRankingParams>,
    paging: Paging,
    selection: Selection,
) -> Result<Response, Problem> {
    units::check_counting(&selection)?;
    let by = params.by.map_or(Metric::Publications, |by| by.0);
    let percent = params.percent.map_or(Decimal::ONE_HUNDRED, |percent| percent.0);
    let min_publications = params.min_publications.map_or(1, |least| least.0.max(1));
    let paging = paging.counting(&selection.scope);
    let top = ranking::Ranking {
        selection,
        kind: UnitKind::Of(field),
        percent,
        by,
        min_publications,
        as_of: 0,
        all_ranks: false,
    };
    let ranking = |list: List<_>, Cutoff { population, cutoff, .. }| UnitRanking {
        results: list.results,
        meta: UnitRankingMeta { list: list.meta, by, min_publications, population, cutoff },
    };
    paging.headed(&app.reader, query::units::top(field, top).await?, ranking).await
}
