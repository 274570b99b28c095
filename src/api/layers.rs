//! What wraps every route: request ids, tracing, CORS, compression, the deadline and the last resort for panics.

use std::any::Any;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::error_handling::HandleErrorLayer;
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use tower::{BoxError, Service, ServiceBuilder};
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, Predicate, SizeAbove};
use tower_http::cors::{AllowCredentials, AllowHeaders, AllowOrigin, CorsLayer};
use tower_http::request_id::{MakeRequestUuid, PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::trace::TraceLayer;
use tracing::Span;
use url::{Host, Url};

use super::Settings;
use super::answer::{DATA_VERSION, GRAPH_STORE};
use super::cache::{self, AnswerCache};
use super::finished::{CACHE_STATUS, COMPRESS_FROM_BYTES};
use super::paging::{NEXT_CURSOR, TOTAL_COUNT};
use super::problem::Problem;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub trait Api:
    Service<Request, Response = Response, Error = Infallible, Future: Send> + Clone + Send + 'static
{
}
impl<T: Service<Request, Response = Response, Error = Infallible, Future: Send> + Clone + Send + 'static> Api for T {}

/// A cached answer passes only the first three layers.
pub fn wrap(routes: Router, cache: Arc<AnswerCache>, settings: &Settings) -> impl Api + use<> {
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(DefaultPredicate::new().and(SizeAbove::new(COMPRESS_FROM_BYTES.into())));
    let around_work = ServiceBuilder::new()
        .layer(TraceLayer::new_for_http().make_span_with(span).on_request(()).on_response(log).on_failure(()))
        .layer(compression)
        .layer(CatchPanicLayer::custom(|_: Box<dyn Any + Send>| {
            Problem::internal("a handler panicked").into_response()
        }))
        .layer(HandleErrorLayer::new(async |_: BoxError| Problem::deadline()))
        .timeout(settings.deadline);
    ServiceBuilder::new()
        .layer(SetRequestIdLayer::new(REQUEST_ID, MakeRequestUuid))
        .layer(PropagateRequestIdLayer::new(REQUEST_ID))
        .layer(cors(settings.cors_origins.clone()))
        .layer(from_fn_with_state(cache, cache::serve_hit))
        .service(routes.layer(around_work))
}

fn span(request: &Request) -> Span {
    let id = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).unwrap_or_default();
    tracing::info_span!("request", %id, method = %request.method(), uri = %request.uri())
}

fn log<B>(response: &Response<B>, elapsed: Duration, _: &Span) {
    let status = response.status().as_u16();
    if response.status().is_server_error() {
        tracing::warn!(status, ?elapsed, "failed");
    } else {
        tracing::debug!(status, ?elapsed, "answered");
    }
}

fn cors(admitted: Vec<String>) -> CorsLayer {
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
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    })
}
