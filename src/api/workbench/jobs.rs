//! Following and cancelling jobs.

use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{Request, State};
use axum::response::Response;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::api::app::App;
use crate::api::paging::{List, PageParams, Paging};
use crate::api::params::Id;
use crate::api::problem::{Code, Problem};
use crate::domain::Versioned;
use crate::query::computed::Computed;
use crate::workbench::jobs::{self, Job};

/// How long a cancel waits to see its job end, and how often it looks.
const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(50);

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_jobs)).routes(routes!(job)).routes(routes!(cancel_job))
}

/// The latest jobs
///
/// Those of every server of this warehouse, the newest first, with no reports.
#[utoipa::path(
    get, path = "/v1/workbench/jobs", tag = "Workbench", params(PageParams),
    responses((status = OK, description = "A page of jobs.", body = List<Job>)),
)]
async fn list_jobs(State(app): State<App>, paging: Paging) -> Result<Response, Problem> {
    let Versioned { version, value: all } = jobs::all(&app.reader).await?;
    catch_up(&app, &version).await;
    paging.list(&app.reader, Computed::of(Versioned { version, value: () }, all)).await
}

/// A job's state and report
///
/// Once it says `done`, this server's other routes show the change.
#[utoipa::path(
    get, path = "/v1/workbench/jobs/{id}", tag = "Workbench",
    params(("id" = String, Path, description = "The job's id.", example = "1")),
    responses((status = OK, description = "The job.", body = Job)),
)]
async fn job(State(app): State<App>, Id(id): Id) -> Result<Json<Job>, Problem> {
    find(&app, number(&id)?).await.map(Json)
}

/// Cancel a job
///
/// A job that is queued or running then changes nothing. One that has ended stays as it is.
#[utoipa::path(
    post, path = "/v1/workbench/jobs/{id}/cancel", tag = "Workbench",
    params(("id" = String, Path, description = "The job's id.", example = "1")),
    responses((status = OK, description = "The job, which may take a moment longer to stop.", body = Job)),
)]
async fn cancel_job(State(app): State<App>, Id(id): Id, request: Request) -> Result<Json<Job>, Problem> {
    let (id, by) = (number(&id)?, app.access.client_address(request.headers(), request.extensions()));
    if jobs::cancel(&app.reader, id).await? {
        tracing::info!(%by, "asked to cancel job {id}");
    }
    let until = Instant::now() + PATIENCE.min(app.reader.pool.deadline / 2);
    loop {
        let job = find(&app, id).await?;
        if job.ended_at.is_some() || Instant::now() > until {
            return Ok(Json(job));
        }
        tokio::time::sleep(PAUSE).await;
    }
}

fn number(id: &str) -> Result<i32, Problem> {
    id.parse().map_err(|_| unknown(id))
}

fn unknown(id: &str) -> Problem {
    Problem::new(Code::UnknownJob, format!("There is no job {id:?}. /v1/workbench/jobs lists the latest."))
}

async fn find(app: &App, id: i32) -> Result<Job, Problem> {
    let Versioned { version, value: job } = jobs::one(&app.reader, id).await?;
    catch_up(app, &version).await;
    job.ok_or_else(|| unknown(&id.to_string()))
}

/// Whoever has seen a job done must not be given the data from before it out of the cache.
async fn catch_up(app: &App, version: &str) {
    if *app.versions.current() != *version {
        app.versions.refresh().await;
    }
}
