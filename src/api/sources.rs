//! The loads that made the collection.

use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use super::names::sources_named;
use super::paging::{List, PageParams, Paging};
use super::params::Id;
use super::problem::{Code, Problem};
use super::scope::ScopeParams;
use crate::domain::Versioned;
use crate::domain::source::{LoadedSource, Overlap};
use crate::query::computed::Computed;
use crate::query::selection::Selection;
use crate::query::sources;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_sources)).routes(routes!(source_overlap)).routes(routes!(one_source))
}

/// A source, with the report of its load.
#[derive(Serialize, ToSchema)]
struct SourceAndReport {
    #[serde(flatten)]
    source: LoadedSource,
    /// As `lotka load --json` prints it. Null if it was loaded before Lotka remembered loads.
    #[schema(required, value_type = Option<Object>)]
    report: Option<serde_json::Value>,
}

/// The sources
///
/// Each load that made the collection, the oldest first, with its files and their hashes.
#[utoipa::path(
    get, path = "/v1/sources", tag = "Statistics", params(PageParams),
    responses((status = OK, description = "A page of sources.", body = List<LoadedSource>)),
)]
async fn list_sources(State(app): State<App>, paging: Paging) -> Result<Response, Problem> {
    let Versioned { version, value: all } = sources::all(&Selection::of_everything(&app.engine).await?).await?;
    paging.list(&app.reader, Computed::of(Versioned { version, value: () }, all)).await
}

/// How the sources overlap
///
/// The counts of a PRISMA flow diagram, with the scope as its criteria, and the articles in each combination of sources.
#[utoipa::path(
    get, path = "/v1/sources/overlap", tag = "Statistics", params(ScopeParams),
    responses((status = OK, description = "The counts.", body = Overlap)),
)]
async fn source_overlap(selection: Selection) -> Answer<Overlap> {
    Ok(sources::overlap(&selection).await?)
}

/// One source
///
/// With the report of its load.
#[utoipa::path(
    get, path = "/v1/sources/{id}", tag = "Statistics",
    params(("id" = String, Path, description = "The source's id or name.", example = "1")),
    responses((status = OK, description = "The source.", body = SourceAndReport)),
)]
async fn one_source(State(app): State<App>, Id(text): Id) -> Answer<SourceAndReport> {
    let ids = sources_named(&app, &text).await?;
    let Versioned { version, value: all } = sources::all(&Selection::of_everything(&app.engine).await?).await?;
    let several = || Problem::new(Code::UnknownSource, format!("Use one of the ids of {text:?}: {}.", ids.join(", ")));
    let source = all.into_iter().find(|one| ids == [one.id.as_str()]).ok_or_else(several)?;
    let report = sources::report(&app.reader, &source.id).await?;
    Ok(Versioned { version, value: SourceAndReport { source, report } })
}
