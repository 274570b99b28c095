//! What wraps every route, from the outside in.

use std::any::Any;
use std::convert::Infallible;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower::{Service, ServiceBuilder, ServiceExt};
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
/// An upload takes as long as its files do. It is cut off only if it falls silent.
const UPLOADS: &str = "/v1/workbench/uploads";
/// A client's own id is echoed and logged, so it must be of modest length.
const MAX_REQUEST_ID_BYTES: usize = 128;

pub trait Api:
    Service<Request, Response = Response, Error = Infallible, Future: Send> + Clone + Send + Sync + 'static
{
}
impl<T> Api for T where
    T: Service<Request, Response = Response, Error = Infallible, Future: Send> + Clone + Send + Sync + 'static
{
}

/// What stands before the routes, from the moment that the server listens.
pub struct Front {
    pub access: Arc<Access>,
    pub counters: Arc<Counters>,
    pub allows_framing: bool,
    pub while_loading: Router,
    pub loaded: OnceLock<(Arc<AnswerCache>, Router)>,
}

pub fn around_work(routes: Router, deadline: Duration) -> Router {
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(DefaultPredicate::new().and(SizeAbove::new(COMPRESS_FROM_BYTES.into())));
    let layers = ServiceBuilder::new()
        .layer(from_fn(counters::note_route))
        .layer(TraceLayer::new_for_http().make_span_with(span).on_request(()).on_response(log).on_failure(()))
        .layer(compression)
        .layer(CatchPanicLayer::custom(|_: Box<dyn Any + Send>| {
            Problem::internal("a handler panicked").into_response()
        }))
        .layer(from_fn_with_state(deadline, in_time));
    routes.layer(layers)
}

async fn in_time(State(deadline): State<Duration>, request: Request, next: Next) -> Response {
    if request.uri().path() == UPLOADS {
        return next.run(request).await;
    }
    tokio::time::timeout(deadline, next.run(request)).await.map_err(|_| Problem::deadline()).into_response()
}

pub fn in_front(shared: Arc<Front>, cors_origins: Vec<String>) -> impl Api + use<> {
    ServiceBuilder::new()
        .map_request(without_unfit_id)
        .layer(SetRequestIdLayer::new(REQUEST_ID, MakeRequestUuid))
        .layer(PropagateRequestIdLayer::new(REQUEST_ID))
        .layer(cors::layer(cors_origins))
        .layer(from_fn_with_state(shared.clone(), front))
        .service_fn(move |request: Request| {
            shared.loaded.get().map_or(&shared.while_loading, |(_, routes)| routes).clone().oneshot(request)
        })
}

/// The request then gets an id of ours.
fn without_unfit_id(mut request: Request) -> Request {
    let is_fit = |id: &HeaderValue| (1..=MAX_REQUEST_ID_BYTES).contains(&id.len()) && id.to_str().is_ok();
    if !request.headers().get_all(REQUEST_ID).iter().all(is_fit) {
        request.headers_mut().remove(REQUEST_ID);
    }
    request
}

/// Refusals and cached answers go no further. It is one layer, since each would add to the time of a cached answer.
async fn front(State(front): State<Arc<Front>>, request: Request, next: Next) -> Response {
    let began = Instant::now();
    let mut response = match check_length(&request).and_then(|()| front.access.admit(&request)) {
        Ok(()) => match front.loaded.get() {
            Some((cache, _)) => cache.serve_hit(request, next).await,
            None => next.run(request).await,
        },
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
