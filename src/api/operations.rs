//! The state of this server. None of it is cached.

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::cache::CacheStats;
use crate::graph::{ProjectionState, SyncError};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(health)).routes(routes!(readiness)).routes(routes!(cache))
}

/// The probes of a server whose data is not ready yet.
pub fn while_loading(has_neo4j: bool) -> Router {
    let unready = move || async move {
        let [postgres, neo4j] = ["loading", if has_neo4j { "catching_up" } else { "not_configured" }]
            .map(|state| StoreState { state, detail: None });
        (
            StatusCode::SERVICE_UNAVAILABLE,
            Json(Readiness { ready: false, data_version: String::new(), postgres, neo4j }),
        )
    };
    Router::new().route("/healthz", get(health)).route("/readyz", get(unready))
}

/// That the process runs.
#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
    /// Lotka's own version.
    version: &'static str,
}

/// Whether the process is alive
///
/// It asks neither database.
#[utoipa::path(
    get, path = "/healthz", tag = "Operations", responses((status = OK, description = "It is.", body = Health)),
)]
async fn health() -> Json<Health> {
    Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") })
}

/// Each store's state.
#[derive(Serialize, ToSchema)]
struct Readiness {
    /// Whether PostgreSQL answers, which is all that any route needs.
    ready: bool,
    /// The version of the data being served. Empty while `loading`.
    data_version: String,
    /// `up`, `down`, or `loading` until the server has first opened the warehouse and loaded any sources.
    postgres: StoreState,
    /// `current`, `catching_up`, `foreign`, `down` or `not_configured`. It answers only when `current`.
    neo4j: StoreState,
}

/// The state of one store.
#[derive(Serialize, ToSchema)]
struct StoreState {
    /// In a word.
    #[schema(example = "up")]
    state: &'static str,
    /// Why, or what to do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    detail: Option<String>,
}

/// Whether the server can answer
///
/// Neo4j never makes a server unready, since PostgreSQL answers graph questions in its place.
#[utoipa::path(
    get, path = "/readyz", tag = "Operations",
    responses(
        (status = OK, description = "It can.", body = Readiness),
        (status = SERVICE_UNAVAILABLE, description = "It is still loading, or PostgreSQL does not answer.", body = Readiness),
    ),
)]
async fn readiness(State(app): State<App>) -> (StatusCode, Json<Readiness>) {
    let ready = app.versions.is_reachable();
    let (state, detail) = match app.graph.follower.as_ref().map(|follower| follower.state()) {
        None => ("not_configured", None),
        Some(ProjectionState::Current(_)) => ("current", None),
        Some(ProjectionState::CatchingUp) => ("catching_up", None),
        Some(ProjectionState::Foreign) => ("foreign", Some(SyncError::Foreign.to_string())),
        Some(ProjectionState::Down(cause)) => ("down", Some(cause)),
    };
    let readiness = Readiness {
        ready,
        data_version: app.versions.current().to_string(),
        postgres: StoreState { state: if ready { "up" } else { "down" }, detail: None },
        neo4j: StoreState { state, detail },
    };
    (if ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, Json(readiness))
}

/// The cache's size and use
///
/// Errors are never kept, and a load that changes the data empties it.
#[utoipa::path(
    get, path = "/v1/cache", tag = "Operations",
    responses((status = OK, description = "Its counters.", body = CacheStats)),
)]
async fn cache(State(app): State<App>) -> Json<CacheStats> {
    Json(app.cache.stats().await)
}
