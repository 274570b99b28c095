//! Counts answers, and gives those counts and the server's state to Prometheus.

use std::time::Duration;

use axum::extract::{MatchedPath, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use prometheus_client::encoding::{EncodeLabelSet, prometheus_text};
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::App;
use super::answer::GRAPH_STORE;
use super::problem::Problem;
use crate::graph::ProjectionState;

const BUCKET_SECONDS: [f64; 12] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(metrics))
}

/// A route's pattern and never a request's path, so that clients cannot add series.
#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Outcome {
    route: String,
    status: u16,
}

type Label = [(&'static str, String); 1];

pub struct Metrics {
    requests: Family<Outcome, Counter>,
    durations: Family<Label, Histogram, fn() -> Histogram>,
    graph_answers: Family<Label, Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            requests: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(BUCKET_SECONDS)),
            graph_answers: Family::default(),
        }
    }

    pub fn count(&self, response: &Response, elapsed: Duration) {
        let route = response.extensions().get::<MatchedPath>().map_or("none", MatchedPath::as_str).replace("{*", "{");
        self.durations.get_or_create(&[("route", route.clone())]).observe(elapsed.as_secs_f64());
        self.requests.get_or_create(&Outcome { route, status: response.status().as_u16() }).inc();
        if let Some(Ok(store)) = response.headers().get(GRAPH_STORE).map(|store| store.to_str()) {
            self.graph_answers.get_or_create(&[("store", store.to_owned())]).inc();
        }
    }
}

/// Answers are counted outside the router, where only the response can say which route gave it.
pub async fn note_route(route: Option<MatchedPath>, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    route.map(|route| response.extensions_mut().insert(route));
    response
}

/// Metrics for Prometheus
///
/// Requests and their times by route, the cache, and each store's state, since this server started.
#[utoipa::path(
    get, path = "/metrics", tag = "Operations",
    responses((status = OK, description = "Prometheus's text format.", body = String, content_type = "text/plain")),
)]
async fn metrics(State(app): State<App>) -> Result<Response, Problem> {
    let Metrics { requests, durations, graph_answers } = &*app.metrics;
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
