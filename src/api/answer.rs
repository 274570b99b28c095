use axum::Json;
use axum::http::HeaderName;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::problem::Problem;
use crate::domain::Versioned;

pub const DATA_VERSION: HeaderName = HeaderName::from_static("x-data-version");
pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
pub const GRAPH_STORE: HeaderName = HeaderName::from_static("x-graph-store");
/// The `Cache-Control` of an answer that will be fuller when it is asked for again.
pub const NOT_TO_BE_KEPT: &str = "no-store";

pub type Answer<T> = Result<Versioned<T>, Problem>;

impl<T: Serialize> IntoResponse for Versioned<T> {
    fn into_response(self) -> Response {
        ([(DATA_VERSION, self.version)], Json(self.value)).into_response()
    }
}
