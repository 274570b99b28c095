//! What wraps every route, from the outside in.

use std::any::Any;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::error_handling::HandleErrorLayer;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower::{BoxError, Service, ServiceBuilder};
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, Predicate, SizeAbove};
use tower_http::request_id::{MakeRequestUuid, PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::trace::TraceLayer;
use tracing::Span;
use tracing::field::Empty;

use super::access::Access;
use super::answer::REQUEST_ID;
use super::buffered::COMPRESS_FROM_BYTES;
use super::cache::AnswerCache;
use super::cors;
use super::counters::{self, Counters};
use super::problem::{Code, Problem};

pub const MAX_URL_BYTES: usize = 16 * 1024;

pub struct Settings {
    pub cache_bytes: u64,
    pub deadline: Duration,
    pub cors_origins: Vec<String>,
    pub access: Access,
}

pub trait Api:
    Service<Request, Response = Response, Error = Infallible, Future: Send> + Clone + Send + Sync + 'static
{
}
impl<T> Api for T where
    T: Service<Request, Response = Response, Error = Infallible, Future: Send> + Clone + Send + Sync + 'static
{
}

struct Front {
    access: Access,
    cache: Arc<AnswerCache>,
    counters: Arc<Counters>,
}

pub fn wrap(routes: Router, cache: Arc<AnswerCache>, counters: Arc<Counters>, settings: Settings) -> impl Api + use<> {
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(DefaultPredicate::new().and(SizeAbove::new(COMPRESS_FROM_BYTES.into())));
    let around_work = ServiceBuilder::new()
        .layer(from_fn(counters::note_route))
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
        .layer(cors::layer(settings.cors_origins))
        .layer(from_fn_with_state(Arc::new(Front { access: settings.access, cache, counters }), front))
        .service(routes.layer(around_work))
}

/// Refusals and cached answers go no further. It is one layer, since each would add to the time of a cached answer.
async fn front(State(front): State<Arc<Front>>, request: Request, next: Next) -> Response {
    let began = Instant::now();
    let mut response = match check_length(&request).and_then(|()| front.access.admit(&request)) {
        Ok(()) => front.cache.serve_hit(request, next).await,
        Err(refusal) => {
            let response = refusal.into_response();
            // With no query, which is where a client that is refused may have put its key.
            tracing::debug!(status = response.status().as_u16(), path = request.uri().path(), "refused");
            response
        }
    };
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    front.counters.count(&response, began.elapsed());
    response
}

fn check_length(request: &Request) -> Result<(), Problem> {
    let length = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
    if length <= MAX_URL_BYTES {
        return Ok(());
    }
    Err(Problem::new(Code::UrlTooLong, format!("The URL has {length} bytes, and may have {MAX_URL_BYTES}.")))
}

/// The query is added once its parameters are known to be ours, since a client may have put its key there.
fn span(request: &Request) -> Span {
    let id = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).unwrap_or_default();
    tracing::info_span!("request", %id, method = %request.method(), path = %request.uri().path(), query = Empty)
}

fn log<B>(response: &Response<B>, elapsed: Duration, _: &Span) {
    let status = response.status().as_u16();
    let ms = elapsed.as_micros() as f64 / 1000.0;
    if response.status().is_server_error() {
        tracing::warn!(status, ms, "failed");
    } else {
        tracing::debug!(status, ms, "answered");
    }
}
