//! The routes that change the collection, and the guard before them.

mod asking;
mod changes;
mod jobs;
mod uploads;

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::header;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::access::Access;
use super::answer::NOT_TO_BE_KEPT;
use super::app::{App, Writing};
use super::problem::{Code, Problem};
use crate::sources::formats::FIELDS;
use crate::sources::services::Service;

pub fn routes(access: Arc<Access>, writing: Option<Arc<Writing>>) -> OpenApiRouter<App> {
    let guarded = uploads::routes().merge(changes::routes()).merge(jobs::routes());
    OpenApiRouter::new()
        .routes(routes!(workbench))
        .merge(guarded.route_layer(from_fn_with_state((access, writing), guard)))
}

/// No body is read before this has let its request through.
async fn guard(
    State((access, writing)): State<(Arc<Access>, Option<Arc<Writing>>)>,
    mut request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let read_only =
        || Problem::new(Code::ReadOnly, "This server only reads. Start it with --workbench to make changes.");
    let writing = writing.ok_or_else(read_only)?;
    writing.writers.admit(request.headers())?;
    access.require_token(&request)?;
    request.extensions_mut().insert(writing);
    Ok(([(header::CACHE_CONTROL, NOT_TO_BE_KEPT)], next.run(request).await).into_response())
}

/// What this server's workbench takes.
#[derive(Serialize, ToSchema)]
struct WorkbenchState {
    /// Whether the server can change the collection at all.
    enabled: bool,
    /// Whether this request has the workbench's token.
    can_write: bool,
    /// The largest upload, with the headers of its parts. 0 with no workbench.
    max_upload_bytes: u64,
    /// Those that a fetch can ask.
    services: Vec<Service>,
    /// The fields that an upload's `column` can name.
    column_fields: Vec<&'static str>,
}

/// Whether the collection can be changed
///
/// Any reader may ask. The other routes of the workbench need its token, which the server prints when it starts.
#[utoipa::path(
    get, path = "/v1/workbench", tag = "Workbench",
    responses((status = OK, description = "The workbench's state.", body = WorkbenchState)),
)]
async fn workbench(State(app): State<App>, request: Request) -> Result<Response, Problem> {
    let state = WorkbenchState {
        enabled: app.writing.is_some(),
        can_write: app.writing.is_some() && app.access.has_token(&request)?,
        max_upload_bytes: app.writing.as_ref().map_or(0, |writing| writing.writers.max_upload.as_u64()),
        services: Service::ALL.to_vec(),
        column_fields: FIELDS.map(|(_, name)| name).to_vec(),
    };
    Ok(([(header::CACHE_CONTROL, NOT_TO_BE_KEPT)], Json(state)).into_response())
}
