//! What the articles of a scope cite.

use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::paging::{PageParams, Paging};
use super::params::Params;
use super::problem::Problem;
use super::scope::ScopeParams;
use super::stats::{Summarised, answer};
use crate::domain::statistics::references::{
    CitedWork, MainPathStep, MainPathSummary, ReferenceSummary, ReferenceYear, ReferenceYearSummary,
};
use crate::query::selection::Selection;
use crate::query::statistics;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(most_cited_references))
        .routes(routes!(reference_years))
        .routes(routes!(main_path))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SearchParams {
    /// Only works with each of these words, or parts of words, in their label, id or DOI, whatever their case and accents.
    q: Option<String>,
}

/// The most cited references
///
/// The works that the articles in scope cite, in the collection or not, with or without a DOI. The spellings of one work
/// count together. `/v1/maps/cocitation/articles?node=` and an `id` lists the articles that cite it.
#[utoipa::path(
    get, path = "/v1/references", tag = "Maps", params(SearchParams, ScopeParams, PageParams),
    responses((status = OK, description = "A page of works, by most citations, then id.", body = Summarised<CitedWork, ReferenceSummary>)),
)]
async fn most_cited_references(
    State(app): State<App>,
    Params(SearchParams { q }): Params<SearchParams>,
    paging: Paging,
    selection: Selection,
) -> Result<Response, Problem> {
    let works = statistics::references::most_cited(&selection, &q.unwrap_or_default()).await?;
    answer(&app, paging.echoing(&selection.scope), works).await
}

/// References by year
///
/// The references of the articles in scope, by the year of the cited work, with zeros for the years between. This is
/// reference publication year spectroscopy.
#[utoipa::path(
    get, path = "/v1/stats/reference-years", tag = "Maps", params(ScopeParams, PageParams),
    responses((status = OK, description = "A page of years, earliest first.", body = Summarised<ReferenceYear, ReferenceYearSummary>)),
)]
async fn reference_years(State(app): State<App>, paging: Paging, selection: Selection) -> Result<Response, Problem> {
    answer(&app, paging.echoing(&selection.scope), statistics::references::years(&selection).await?).await
}

/// The main path
///
/// The chain of citations among the articles in scope whose links have the largest sum of search path counts. It is empty
/// if none of them cites another.
#[utoipa::path(
    get, path = "/v1/main-path", tag = "Maps", params(ScopeParams, PageParams),
    responses((status = OK, description = "A page of the path, the oldest article first.", body = Summarised<MainPathStep, MainPathSummary>)),
)]
async fn main_path(State(app): State<App>, paging: Paging, selection: Selection) -> Result<Response, Problem> {
    answer(&app, paging.echoing(&selection.scope), statistics::main_path::of(&selection).await?).await
}
