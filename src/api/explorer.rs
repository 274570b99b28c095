//! The web explorer: the files of `static/`, built into the binary.

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rust_embed::Embed;

use super::problem::{Code, Problem};
use crate::figures::RankedBy;

/// Even a title that slipped through as markup could then neither run a script nor reach another host.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";
const NO_FRAMING: &str = "; frame-ancestors 'none'";

#[derive(Embed)]
#[folder = "static"]
struct Files;

pub fn routes<S: Clone + Send + Sync + 'static>(allows_framing: bool) -> Router<S> {
    let named = move |name: &str, headers: HeaderMap| file(name, &headers, allows_framing);
    Router::new()
        .route("/", get(move |headers| async move { named("index.html", headers) }))
        .route("/static/{*name}", get(move |Path(name): Path<String>, headers| async move { named(&name, headers) }))
        // Swagger UI's own takes no plugin.
        .route("/docs/swagger-initializer.js", get(move |headers| async move { named("swagger.js", headers) }))
}

fn file(name: &str, request: &HeaderMap, allows_framing: bool) -> Result<Response, Problem> {
    let mut file =
        Files::get(name).ok_or_else(|| Problem::new(Code::UnknownRoute, "The explorer has no such file."))?;
    if name == "lib/metrics.js" {
        let controls = serde_json::json!(RankedBy::controls()).to_string();
        file.data =
            String::from_utf8_lossy(&file.data).replace("[/* RankedBy::controls */]", &controls).into_bytes().into();
    }
    let tag = format!("W/\"{:016x}\"", xxhash_rust::xxh3::xxh3_64(&file.data));
    let policy = [POLICY, if allows_framing { "" } else { NO_FRAMING }].concat();
    let headers = [
        (header::CONTENT_TYPE, file.metadata.mimetype()),
        (header::ETAG, &tag),
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    Ok(match request.get(header::IF_NONE_MATCH) {
        Some(held) if *held == tag => (StatusCode::NOT_MODIFIED, headers).into_response(),
        _ => (headers, file.data).into_response(),
    })
}
