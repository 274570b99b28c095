//! Finished answers, kept by data version and request. Handlers do not know of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use moka::future::Cache;
use serde::Serialize;
use tokio::sync::Semaphore;
use tracing::Instrument;
use utoipa::ToSchema;

use super::answer::DATA_VERSION;
use super::paging::is_download;
use super::params::normalised;
use super::problem::Problem;
use super::scope::this_year;
use crate::warehouse::VersionWatch;

pub const CACHE_STATUS: HeaderName = HeaderName::from_static("x-cache");
/// Different questions being answered at once. More than this would only wait for a connection until they timed out.
const MAX_RUNNING: usize = 512;
/// What an entry takes beyond its key and body: its headers, and moka's bookkeeping.
const ENTRY_OVERHEAD_BYTES: usize = 1024;

/// The data version, the year (which `as_of` defaults to) and the request.
type Key = (Arc<str>, i32, String);

pub struct AnswerCache {
    answers: Option<Cache<Key, Arc<Finished>>>,
    versions: Arc<VersionWatch>,
    running: Semaphore,
    hits: AtomicU64,
    misses: AtomicU64,
}

/// The cache of this one server, since it started.
#[derive(Serialize, ToSchema)]
pub struct CacheStats {
    /// Answers held.
    entries: u64,
    /// The memory that they take.
    bytes: u64,
    /// Requests answered with no query of their own.
    hits: u64,
    /// Requests that were worked out.
    misses: u64,
}

struct Finished {
    status: StatusCode,
    headers: HeaderMap,
    body: Bytes,
}

impl AnswerCache {
    pub fn start(budget: u64, versions: Arc<VersionWatch>) -> Arc<Self> {
        let weigh = |(_, _, request): &Key, answer: &Arc<Finished>| {
            (request.len() + answer.body.len() + ENTRY_OVERHEAD_BYTES).try_into().unwrap_or(u32::MAX)
        };
        let answers = (budget > 0).then(|| Cache::builder().max_capacity(budget).weigher(weigh).build());
        if let Some(answers) = answers.clone() {
            // The version in the key keeps old answers from being served; this only frees their memory.
            let mut changes = versions.changes();
            tokio::spawn(async move {
                while changes.changed().await.is_ok() {
                    answers.invalidate_all();
                }
            });
        }
        Arc::new(Self { answers, versions, running: Semaphore::new(MAX_RUNNING), hits: 0.into(), misses: 0.into() })
    }

    pub async fn stats(&self) -> CacheStats {
        let (mut entries, mut bytes) = (0, 0);
        if let Some(answers) = &self.answers {
            answers.run_pending_tasks().await;
            (entries, bytes) = (answers.entry_count(), answers.weighted_size());
        }
        CacheStats { entries, bytes, hits: self.hits.load(Relaxed), misses: self.misses.load(Relaxed) }
    }

    /// The answer, and whether it was had without running the handler.
    async fn answer(self: &Arc<Self>, request: Request, next: Next) -> (Arc<Finished>, bool) {
        let version = self.versions.current();
        let Some(answers) = self.answers.clone() else {
            return (self.work_out(&version, request, next).await.unwrap_or_else(|unkept| unkept), false);
        };
        let key = (version.clone(), this_year(), normalised(request.uri(), &[]));
        if let Some(answer) = answers.get(&key).await {
            return (answer, true);
        }
        // In a task of its own, so that a client that hangs up does not cancel it for those waiting on it.
        let cache = self.clone();
        let shared = async move {
            match answers.entry(key).or_try_insert_with(cache.work_out(&version, request, next)).await {
                Ok(entry) => (entry.value().clone(), !entry.is_fresh()),
                Err(unkept) => (Arc::unwrap_or_clone(unkept), false),
            }
        };
        match tokio::spawn(shared.in_current_span()).await {
            Ok(answer) => answer,
            Err(panic) => (Finished::of(Problem::internal(panic).into_response()).await, false),
        }
    }

    /// `Err` is an answer that must not be kept under this version: an error, or one from other data.
    async fn work_out(&self, version: &str, mut request: Request, next: Next) -> Result<Arc<Finished>, Arc<Finished>> {
        *request.method_mut() = Method::GET;
        let response = match self.running.try_acquire() {
            _ if !self.versions.is_reachable() => Problem::database_down().into_response(),
            Ok(_running) => next.run(request).await,
            Err(_) => Problem::overloaded().into_response(),
        };
        // Waiting for a connection looks the same whether the pool is busy or PostgreSQL has just stopped.
        let stopped = response.status() == StatusCode::SERVICE_UNAVAILABLE && !self.versions.is_reachable();
        let answer = Finished::of(if stopped { Problem::database_down().into_response() } else { response }).await;
        match answer.headers.get(DATA_VERSION) {
            Some(seen) if seen == version => Ok(answer),
            Some(_) => {
                // Whoever has seen newer data must not be given older from the cache next.
                self.versions.refresh().await;
                Err(answer)
            }
            None => Err(answer),
        }
    }
}

pub async fn serve(State(cache): State<Arc<AnswerCache>>, mut request: Request, next: Next) -> Response {
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return next.run(request).await;
    }
    if is_download(request.uri()) {
        let reachable = cache.versions.is_reachable();
        return if reachable { next.run(request).await } else { Problem::database_down().into_response() };
    }
    let held = request.headers_mut().remove(header::IF_NONE_MATCH);
    let (answer, hit) = cache.answer(request, next).await;
    if hit { &cache.hits } else { &cache.misses }.fetch_add(1, Relaxed);

    let mut response = if held.is_some_and(|held| answer.matches(&held)) {
        (StatusCode::NOT_MODIFIED, answer.headers.clone()).into_response()
    } else {
        (answer.status, answer.headers.clone(), Body::from(answer.body.clone())).into_response()
    };
    response.headers_mut().insert(CACHE_STATUS, HeaderValue::from_static(if hit { "HIT" } else { "MISS" }));
    response
}

impl Finished {
    async fn of(response: Response) -> Arc<Self> {
        let (parts, body) = response.into_parts();
        let (status, mut headers) = (parts.status, parts.headers);
        let whole = axum::body::to_bytes(body, usize::MAX).await.expect("a bounded answer is already in memory");
        // A copy, as the buffer that the body was written into may be twice its size.
        let body = Bytes::copy_from_slice(&whole);
        headers.remove(header::CONTENT_LENGTH);
        if status == StatusCode::OK {
            // Weak, because compression changes the bytes.
            let tag = format!("W/\"{:032x}\"", xxhash_rust::xxh3::xxh3_128(&body));
            headers.extend(HeaderValue::try_from(tag).ok().map(|tag| (header::ETAG, tag)));
            headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        }
        Arc::new(Self { status, headers, body })
    }

    fn matches(&self, if_none_match: &HeaderValue) -> bool {
        let (Some(Ok(ours)), Ok(held)) =
            (self.headers.get(header::ETAG).map(HeaderValue::to_str), if_none_match.to_str())
        else {
            return false;
        };
        held.split(',')
            .map(str::trim)
            .any(|tag| tag == "*" || tag.trim_start_matches("W/") == ours.trim_start_matches("W/"))
    }
}
