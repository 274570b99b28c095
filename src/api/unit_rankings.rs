//! The top of any unit but authors.

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::impact::ImpactParams;
use super::paging::{List, Meta, PageParams, Paging};
use super::params::{Params, Within};
use super::prerequisites;
use super::problem::Problem;
use super::rankings::Percent;
use super::scope::{CountingParams, ScopeParams};
use super::units;
use crate::domain::field::Field;
use crate::domain::schema::schema_of_words;
use crate::domain::unit::{Ranked, Unit, UnitKind};
use crate::figures::{RankedBy, unit};
use crate::query::authors::Cutoff;
use crate::query::selection::Selection;
use crate::query::units::Row;
use crate::query::{self, ranking};

/// `elsewhere` are the units whose rows have more to say.
pub fn routes(elsewhere: &[Field]) -> OpenApiRouter<App> {
    let fields = Field::units().map(|(field, _)| field).filter(|field| !elsewhere.contains(field));
    fields.fold(OpenApiRouter::new(), |router, field| router.routes(units::of(field, routes!(top_units))))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct UnitRankingParams {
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
struct UnitMetric(RankedBy);

impl TryFrom<String> for UnitMetric {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        RankedBy::read(&text, RankedBy::all_with(&unit::METRICS)).map(Self)
    }
}

schema_of_words!(
    UnitMetric,
    "A figure that every unit is ranked by.",
    RankedBy::all_with(&unit::METRICS).map(RankedBy::name)
);

/// One page of a ranking of units.
#[derive(Serialize, ToSchema)]
pub struct UnitRanking<T> {
    /// By rank, then id.
    results: Vec<Ranked<T>>,
    /// The whole ranking's size and bounds, and the way to its next page.
    meta: UnitRankingMeta,
}

/// The size and bounds of a ranking of units.
#[derive(Serialize, ToSchema)]
struct UnitRankingMeta {
    #[serde(flatten)]
    list: Meta,
    /// The figure that they are ranked by.
    by: RankedBy,
    /// The fewest articles in scope that one must have.
    min_publications: i32,
    /// Those with that many.
    population: i64,
    /// The lowest rank that is in: `population` × `percent` / 100, rounded up.
    cutoff: i64,
    /// Those of the population who have no value of that figure, and so no rank.
    unranked: i64,
}

/// The top UNITS
///
/// Every UNIT whose rank is at most the cutoff, with its top journal and its two best years. A tie at the edge is never
/// split. With a scope, every figure and rank is that of the articles in it.
#[utoipa::path(
    get, path = "/v1/top-UNITS", operation_id = "top_UNITS", tag = "Units",
    params(UnitRankingParams, ScopeParams, CountingParams, ImpactParams, PageParams),
    responses((status = OK, description = "A page of the ranking.", body = UnitRanking<Unit>)),
)]
async fn top_units(request: RankingRequest) -> Result<Response, Problem> {
    ranked(request, |unit, _| unit).await
}

pub type RankingRequest = (State<App>, Extension<Field>, Params<UnitRankingParams>, Paging, Selection);

pub async fn ranked<T: Serialize + Send + 'static>(
    (State(app), Extension(field), Params(params), paging, selection): RankingRequest,
    row: Row<T>,
) -> Result<Response, Problem>
where
    Ranked<T>: ToSchema,
{
    units::check_counting(&selection)?;
    let by = params.by.map(|by| by.0).unwrap_or_default();
    prerequisites::ranking(&app, by, &selection.scope).await?;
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
    let ranking = |list: List<_>, Cutoff { population, cutoff, unranked }| UnitRanking {
        results: list.results,
        meta: UnitRankingMeta { list: list.meta, by, min_publications, population, cutoff, unranked },
    };
    paging.headed(&app.reader, query::units::top(field, top, row).await?, ranking).await
}
