//! No answer mixes two versions of the data, however many statements its handler runs.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::answer::NOT_TO_BE_KEPT;
use crate::store::VersionWatch;
use crate::store::lane::as_one_question;
use crate::store::versions_read::{if_of_one_version, is_incomplete};

/// Runs a request again if a load came between two of its reads. The request's deadline bounds the repeats.
pub async fn from_one_version(State(versions): State<Arc<VersionWatch>>, request: Request, next: Next) -> Response {
    let request = request.map(drop);
    as_one_question(async move {
        loop {
            let answer = async {
                let response = next.clone().run(request.clone().map(|()| Body::empty())).await;
                (is_incomplete().then_some([(header::CACHE_CONTROL, NOT_TO_BE_KEPT)]), response).into_response()
            };
            if let Some(response) = if_of_one_version(answer).await {
                return response;
            }
            // Neo4j goes on answering from the older version until this server knows of the newer.
            versions.refresh().await;
        }
    })
    .await
}
