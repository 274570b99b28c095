//! Gives the counts of answers and the server's state to Prometheus.

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use prometheus_client::encoding::prometheus_text;
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::counters::Counters;
use super::problem::Problem;
use crate::graph::ProjectionState;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(metrics))
}

/// Metrics for Prometheus
///
/// Requests and their times by route, the cache, and each store's state, since this server started.
#[utoipa::path(
    get, path = "/metrics", tag = "Operations",
    responses((status = OK, description = "Prometheus's text format.", body = String, content_type = "text/plain")),
)]
async fn metrics(State(app): State<App>) -> Result<Response, Problem> {
    let Counters { requests, durations, graph_answers } = &*app.counters;
    let cache = app.cache.stats().await;
    let gauge = |value: u64| ConstGauge::new(value as i64);
    let mut registry = Registry::with_prefix("lotka");
    registry.register("requests", "Requests answered", requests.clone());
    registry.register("request_duration_seconds", "Time until an answer begins", durations.clone());
    registry.register("graph_answers", "Graph answers, by the store that worked them out", graph_answers.clone());
    registry.register("cache_hits", "Requests answered with no query of their own", ConstCounter::new(cache.hits));
    registry.register("cache_misses", "Requests that were worked out", ConstCounter::new(cache.misses));
    registry.register("cache_entries", "Answers held", gauge(cache.entries));
    registry.register("cache_bytes", "The memory that they take", gauge(cache.bytes));
    let engine = app.engine.stats().await;
    registry.register("columns_bytes", "The memory that the articles' columns take", gauge(engine.column_bytes));
    registry.register(
        "column_blocks_read",
        "Blocks of columns read from PostgreSQL",
        ConstCounter::new(engine.blocks_read),
    );
    registry.register(
        "query_memory_bytes",
        "The memory reserved for running questions and kept rankings",
        gauge(engine.query_bytes),
    );
    registry.register("postgres_up", "Whether PostgreSQL answers", gauge(app.versions.is_reachable().into()));
    if let Some(follower) = &app.graph.follower {
        let is_current = matches!(follower.state(), ProjectionState::Current(_));
        registry.register("neo4j_current", "Whether Neo4j answers and has the current data", gauge(is_current.into()));
    }
    registry.register("data", "The data being served", Info::new([("version", app.versions.current().to_string())]));
    registry.register("build", "The program", Info::new([("version", env!("CARGO_PKG_VERSION"))]));

    let mut text = String::new();
    prometheus_text::encode(&mut text, &registry).map_err(Problem::internal)?;
    Ok(([(header::CONTENT_TYPE, prometheus_text::CONTENT_TYPE)], text).into_response())
}
