//! Counts answers and their times.

use std::time::Duration;

use axum::extract::{MatchedPath, Request};
use axum::middleware::Next;
use axum::response::Response;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;

use super::answer::GRAPH_STORE;

const BUCKET_SECONDS: [f64; 12] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];

/// A route's pattern and never a request's path, so that clients cannot add series.
#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct Outcome {
    route: String,
    status: u16,
}

type Label = [(&'static str, String); 1];

pub struct Counters {
    pub requests: Family<Outcome, Counter>,
    pub durations: Family<Label, Histogram, fn() -> Histogram>,
    pub graph_answers: Family<Label, Counter>,
}

impl Counters {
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
