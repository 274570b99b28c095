//! The 308 for an id that was merged away.

use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;

use super::app::App;
use super::problem::Problem;
use crate::query::redirects::Merged;

/// Fails with the redirect, if there is one.
pub async fn unless_merged(app: &App, kind: Merged, id: &str) -> Result<(), Problem> {
    app.reader.successor(kind, id).await?.map_or(Ok(()), |successor| Err(Problem::merged(id, successor)))
}

/// A handler's `Location` is only the new id. This puts the rest of the request around it.
pub async fn complete(route: MatchedPath, request: Request, next: Next) -> Response {
    let uri = request.uri().clone();
    let mut response = next.run(request).await;
    if let Some(id) = response.headers().get(header::LOCATION).and_then(|id| id.to_str().ok()) {
        let path = route.as_str().replace("{*id}", "{id}").replace("{id}", id);
        let location = uri.query().map_or_else(|| path.clone(), |query| format!("{path}?{query}"));
        let headers = response.headers_mut();
        if let Ok(location) = HeaderValue::try_from(location) {
            headers.insert(header::LOCATION, location);
        }
        // A later load may part them again.
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    }
    response
}
