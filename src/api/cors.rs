//! Which pages of other origins may call the API.

use std::time::Duration;

use axum::http::{HeaderValue, Method, header};
use tower_http::cors::{AllowCredentials, AllowHeaders, AllowOrigin, CorsLayer};
use url::{Host, Url};

use super::answer::{DATA_VERSION, GRAPH_STORE, REQUEST_ID};
use super::buffered::CACHE_STATUS;
use super::hosts::is_localhost;
use super::paging::{NEXT_CURSOR, TOTAL_COUNT};

pub fn layer(admitted: Vec<String>) -> CorsLayer {
    let named = admitted.clone();
    let admits = move |origin: &HeaderValue| {
        let origin = origin.to_str().unwrap_or_default();
        is_local(origin) || admitted.iter().any(|admitted| admitted == "*" || admitted == origin)
    };
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(move |origin, _| admits(origin)))
        // VOSviewer Online always fetches with credentials. Only an origin that was named gets to send them.
        .allow_credentials(AllowCredentials::predicate(move |origin, _| named.iter().any(|named| named == origin)))
        .allow_methods([Method::GET, Method::HEAD])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([
            header::CONTENT_DISPOSITION,
            header::ETAG,
            header::RETRY_AFTER,
            CACHE_STATUS,
            DATA_VERSION,
            GRAPH_STORE,
            REQUEST_ID,
            TOTAL_COUNT,
            NEXT_CURSOR,
        ])
        .max_age(Duration::from_secs(3600))
}

fn is_local(origin: &str) -> bool {
    Url::parse(origin).is_ok_and(|url| match url.host() {
        Some(Host::Domain(name)) => is_localhost(name),
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    })
}
