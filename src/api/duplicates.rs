//! The records behind an article, and the merges to check.

use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::articles::{ArticlePath, unknown_article};
use super::paging::{List, PageParams, Paging};
use super::params::{Id, Params};
use super::problem::Problem;
use super::redirects::unless_merged;
use crate::domain::duplicate::{ArticleDoubt, ArticleDoubtKind, ArticleRecordSummary};
use crate::query::duplicates;
use crate::query::redirects::Merged;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(article_doubts)).routes(routes!(article_records))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ArticleDoubtParams {
    /// Lists only this kind.
    #[param(inline)]
    kind: Option<ArticleDoubtKind>,
}

/// Doubts about duplicates
///
/// Articles that may be one work, and then records that were merged by title alone. Of each kind the most cited come
/// first. A pair leaves the list once it is decided.
#[utoipa::path(
    get, path = "/v1/article-doubts", tag = "Articles", params(ArticleDoubtParams, PageParams),
    responses((status = OK, description = "A page of doubts.", body = List<ArticleDoubt>)),
)]
async fn article_doubts(
    State(app): State<App>,
    Params(params): Params<ArticleDoubtParams>,
    paging: Paging,
) -> Result<Response, Problem> {
    paging.list(&app.reader, duplicates::doubts(params.kind)).await
}

/// An article's records
///
/// What each database says of it, in the order in which they came.
#[utoipa::path(
    get, path = "/v1/article-records/{*id}", tag = "Articles", params(ArticlePath, PageParams),
    responses((status = OK, description = "A page of records.", body = List<ArticleRecordSummary>)),
)]
async fn article_records(State(app): State<App>, Id(id): Id, paging: Paging) -> Result<Response, Problem> {
    unless_merged(&app, Merged::Article, &id).await?;
    paging.list_if_known(&app.reader, duplicates::records_of(&id)).await?.ok_or_else(|| unknown_article(&id))
}
