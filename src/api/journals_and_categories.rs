//! Journals and categories.

use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use super::paging::{List, PageParams, Paging};
use super::params::{Id, Params};
use super::problem::{Code, Problem};
use super::redirects::unless_merged;
use crate::domain::journal_or_category::{Category, Journal, JournalOrCategory};
use crate::query::journals_and_categories::{self, ListOrder};
use crate::query::listing::FromPgRow;
use crate::query::redirects::Merged;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(journals))
        .routes(routes!(journal))
        .routes(routes!(categories))
        .routes(routes!(category))
}

pub fn list_route(kind: JournalOrCategory) -> &'static str {
    match kind {
        JournalOrCategory::Journal => "/v1/journals",
        JournalOrCategory::Category => "/v1/categories",
    }
}

fn not_found(kind: JournalOrCategory, detail: String) -> Problem {
    Problem::new(if kind == JournalOrCategory::Journal { Code::UnknownJournal } else { Code::UnknownCategory }, detail)
}

pub fn unknown(kind: JournalOrCategory, text: &str) -> Problem {
    not_found(kind, format!("No article is in a {} called {text:?}. {} lists them.", kind.name(), list_route(kind)))
}

async fn one<T: FromPgRow>(app: &App, kind: JournalOrCategory, text: &str) -> Answer<T> {
    let ids = app.reader.ids_named(kind, text).await?;
    if kind == JournalOrCategory::Journal && ids.iter().all(|id| id != text) {
        unless_merged(app, Merged::Journal, text).await?;
    }
    match ids.as_slice() {
        [] => Err(unknown(kind, text)),
        [id] => app.reader.journal_or_category(kind, id).await?.transpose().ok_or_else(|| unknown(kind, text)),
        ids => Err(not_found(kind, format!("{text:?} fits several, so use one of their ids: {}.", ids.join(", ")))),
    }
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "documents the path; `Id` reads it")]
pub struct JournalPath {
    /// The journal's id, or its title in any case.
    #[param(example = "1234-5679")]
    id: String,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "documents the path; `Id` reads it")]
pub struct CategoryPath {
    /// The category's id. A network may also be of a superdomain (`cs`) or a subdomain (`DS`).
    #[param(example = "cs.DS")]
    id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ListParams {
    /// Words, or parts of them, that the id or title must hold, in any case.
    #[serde(default)]
    #[param(value_type = Option<String>)]
    q: String,
    /// Highest first, except for `id`. `relevance` is `articles`, after any that is exactly `q`. Only journals have
    /// a `snip`.
    #[param(inline, default = "relevance")]
    sort: Option<ListOrder>,
}

/// Journals
///
/// Those that have an article in the collection.
#[utoipa::path(
    get, path = "/v1/journals", tag = "Articles", params(ListParams, PageParams),
    responses((status = OK, description = "A page of journals.", body = List<Journal>)),
)]
async fn journals(
    State(app): State<App>,
    Params(params): Params<ListParams>,
    paging: Paging,
) -> Result<Response, Problem> {
    paging
        .list::<Journal>(
            &app.reader,
            journals_and_categories::list(JournalOrCategory::Journal, &params.q, params.sort.unwrap_or_default()),
        )
        .await
}

/// A journal
///
/// `/v1/articles?journal=` lists its articles, and `/v1/top-authors?journal=` ranks its authors.
#[utoipa::path(
    get, path = "/v1/journals/{id}", tag = "Articles", params(JournalPath),
    responses((status = OK, description = "The journal.", body = Journal)),
)]
async fn journal(State(app): State<App>, Id(id): Id) -> Answer<Journal> {
    one(&app, JournalOrCategory::Journal, &id).await
}

/// Categories
///
/// Those that have an article in the collection.
#[utoipa::path(
    get, path = "/v1/categories", tag = "Articles", params(ListParams, PageParams),
    responses((status = OK, description = "A page of categories.", body = List<Category>)),
)]
async fn categories(
    State(app): State<App>,
    Params(params): Params<ListParams>,
    paging: Paging,
) -> Result<Response, Problem> {
    let order = params.sort.unwrap_or_default();
    if order == ListOrder::Snip {
        return Err(Problem::invalid("sort", "cannot be `snip`, which only journals have"));
    }
    paging
        .list::<Category>(&app.reader, journals_and_categories::list(JournalOrCategory::Category, &params.q, order))
        .await
}

/// A category
///
/// `/v1/articles?category=` lists its articles, and `/v1/top-authors?category=` ranks its authors.
#[utoipa::path(
    get, path = "/v1/categories/{id}", tag = "Articles", params(CategoryPath),
    responses((status = OK, description = "The category.", body = Category)),
)]
async fn category(State(app): State<App>, Id(id): Id) -> Answer<Category> {
    one(&app, JournalOrCategory::Category, &id).await
}
