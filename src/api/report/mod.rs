//! A report on a scope, as one HTML file that needs nothing else.

mod answers;
mod figures;
mod findings;
mod impact;
mod maps;
mod method;
mod overview;
mod page;
mod rankings;
mod words;

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterIn};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::DATA_VERSION;
use super::app::App;
use super::file_name::FileName;
use super::impact::ImpactParams;
use super::paging::TOTAL_COUNT;
use super::params::Params;
use super::problem::{Code, Problem};
use super::scope::{MemberParams, ScopeParams};
use crate::query::selection::Selection;
use findings::Findings;

const USUAL_TITLE: &str = "Bibliometric report";
const MAX_TITLE_CHARACTERS: usize = 200;
const TOO_SLOW: &str = "The report passed this server's deadline. Write it with `lotka report`, which has none and \
                        takes the same scope. Or ask for a smaller scope, or raise the server's --timeout.";

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(report))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TitleParams {
    /// The report's heading.
    #[param(max_length = 200, default = "Bibliometric report")]
    title: Option<String>,
}

/// Those of impact but `intervals`, which a report always has.
struct MethodParams;

impl IntoParams for MethodParams {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        ImpactParams::into_params(place).into_iter().filter(|parameter| parameter.name != "intervals").collect()
    }
}

/// A report
///
/// One HTML file with the overview, the top authors, organisations, countries and journals, impact, maps and the
/// method. It opens offline and prints on A4. Its figures are those of the other routes. For a large collection use
/// `lotka report`, which has no deadline.
#[utoipa::path(
    get, path = "/v1/report", tag = "Statistics", params(TitleParams, ScopeParams, MemberParams, MethodParams),
    responses((
        status = OK, description = "The report, as an attachment.", body = String, content_type = "text/html",
        headers(("X-Total-Count" = String, description = "The number of articles in scope.")),
    )),
)]
async fn report(State(app): State<App>, parts: Parts) -> Response {
    // Just ahead of the server's own, whose advice would not help.
    let deadline = app.reader.pool.deadline.mul_f64(0.95);
    match tokio::time::timeout(deadline, write(&app, parts)).await.map(IntoResponse::into_response) {
        Ok(response) if response.status() != StatusCode::GATEWAY_TIMEOUT => response,
        _ => Problem::new(Code::DeadlineExceeded, TOO_SLOW).into_response(),
    }
}

async fn write(app: &App, mut parts: Parts) -> Result<Response, Problem> {
    let Params(TitleParams { title }) = Params::from_request_parts(&mut parts, app).await?;
    if let Some(length) = title.as_ref().map(|title| title.chars().count()).filter(|&one| one > MAX_TITLE_CHARACTERS) {
        return Err(Problem::invalid("title", format!("has {length} characters, and may have {MAX_TITLE_CHARACTERS}")));
    }
    let title = title.as_deref().map(str::trim).filter(|title| !title.is_empty()).unwrap_or(USUAL_TITLE);
    let file = FileName::from_request_parts(&mut parts, app).await?;
    let selection = Selection::from_request_parts(&mut parts, app).await?;
    let findings = Findings::of(app, &selection, parts.uri.query().unwrap_or_default()).await?;
    let headers = [
        (header::CONTENT_DISPOSITION, file.disposition("attachment", "html")),
        (DATA_VERSION, selection.collection.version().to_owned()),
        (TOTAL_COUNT, selection.articles().count().to_string()),
    ];
    Ok((headers, Html(page::whole(title, &findings, &app.document).into_string())).into_response())
}
