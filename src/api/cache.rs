//! Whole answers, kept by data version and request. Handlers do not know of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use moka::future::Cache;
use serde::Serialize;
use tokio::sync::Semaphore;
use tracing::{Instrument, Level};
use utoipa::ToSchema;

use super::answer::{DATA_VERSION, NOT_TO_BE_KEPT};
use super::as_of::this_year;
use super::buffered::BufferedResponse;
use super::paging::is_download;
use super::params::{normalised, prefers_csv};
use super::problem::Problem;
use crate::store::VersionWatch;

/// Different questions being answered at once. More than this would only wait for a connection until they timed out.
const MAX_RUNNING: usize = 512;
/// What an entry takes beyond its key and body: its headers, and moka's bookkeeping.
const ENTRY_OVERHEAD_BYTES: usize = 1024;

/// The data version, the year (which `as_of` defaults to) and the request.
type Key = (Arc<str>, i32, String);

pub struct AnswerCache {
    answers: Option<Cache<Key, Arc<BufferedResponse>>>,
    versions: Arc<VersionWatch>,
    running: Semaphore,
    deadline: Duration,
    hits: AtomicU64,
    misses: AtomicU64,
}

/// The cache of this one server, since it started.
#[derive(Serialize, ToSchema)]
pub struct CacheStats {
    /// Answers held.
    pub entries: u64,
    /// The memory that they take.
    pub bytes: u64,
    /// Requests answered with no query of their own.
    pub hits: u64,
    /// Requests that were worked out.
    pub misses: u64,
}

impl AnswerCache {
    pub fn start(budget: u64, deadline: Duration, versions: Arc<VersionWatch>) -> Arc<Self> {
        let weigh = |(_, _, request): &Key, answer: &Arc<BufferedResponse>| {
            (request.len() + answer.bytes() + ENTRY_OVERHEAD_BYTES).try_into().unwrap_or(u32::MAX)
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
        let running = Semaphore::new(MAX_RUNNING);
        Arc::new(Self { answers, versions, running, deadline, hits: 0.into(), misses: 0.into() })
    }

    pub async fn stats(&self) -> CacheStats {
        let (mut entries, mut bytes) = (0, 0);
        if let Some(answers) = &self.answers {
            answers.run_pending_tasks().await;
            (entries, bytes) = (answers.entry_count(), answers.weighted_size());
        }
        CacheStats { entries, bytes, hits: self.hits.load(Relaxed), misses: self.misses.load(Relaxed) }
    }

    /// Answers an ordinary request from the cache, ahead of routing. Only a request that `serve` admitted has an entry.
    pub async fn serve_hit(&self, request: Request, next: Next) -> Response {
        let is_logged = tracing::enabled!(Level::DEBUG);
        if request.method() == Method::GET
            && !is_logged
            && !prefers_csv(&request)
            && let Some(gzip) = takes_gzip(request.headers())
            && let Some(answer) = self.held(self.key(request.uri()), gzip).await
        {
            self.hits.fetch_add(1, Relaxed);
            return answer.respond(request.headers().get(header::IF_NONE_MATCH), true, gzip);
        }
        next.run(request).await
    }

    fn key(&self, uri: &Uri) -> Key {
        (self.versions.current(), this_year(), normalised(uri, &[]))
    }

    /// An answer is compressed once, when it is first asked for again.
    async fn held(&self, key: Key, gzip: bool) -> Option<Arc<BufferedResponse>> {
        let answers = self.answers.as_ref()?;
        let mut answer = answers.get(&key).await?;
        if gzip && answer.lacks_gzipped() {
            answer = tokio::task::spawn_blocking(move || Arc::new(answer.with_gzipped())).await.ok()?;
            answers.insert(key, answer.clone()).await;
        }
        Some(answer)
    }

    /// The answer, and whether it was had without running the handler.
    async fn answer(self: &Arc<Self>, request: Request, next: Next) -> (Arc<BufferedResponse>, bool) {
        let key = self.key(request.uri());
        let version = key.0.clone();
        let Some(answers) = self.answers.clone() else {
            return (self.work_out(&version, request, next).await.unwrap_or_else(|unkept| unkept), false);
        };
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
            Err(panic) => (BufferedResponse::of(Problem::internal(panic).into_response(), None).await, false),
        }
    }

    /// `Err` is an answer that must not be kept under this version: an error, an incomplete one, or one from other data.
    async fn work_out(
        &self,
        version: &str,
        mut request: Request,
        next: Next,
    ) -> Result<Arc<BufferedResponse>, Arc<BufferedResponse>> {
        *request.method_mut() = Method::GET;
        let route = request.extensions().get::<MatchedPath>().cloned();
        let response = match self.running.try_acquire() {
            _ if !self.versions.is_reachable() => Problem::database_down().into_response(),
            // The request's own deadline does not reach into the task that shares this work.
            Ok(_running) => tokio::time::timeout(self.deadline, next.run(request))
                .await
                .map_err(|_| Problem::deadline())
                .into_response(),
            Err(_) => Problem::overloaded().into_response(),
        };
        // Waiting for a connection looks the same whether the pool is busy or PostgreSQL has just stopped.
        let stopped = response.status() == StatusCode::SERVICE_UNAVAILABLE && !self.versions.is_reachable();
        let response = if stopped { Problem::database_down().into_response() } else { response };
        let answer = BufferedResponse::of(response, route).await;
        match answer.header(&DATA_VERSION) {
            Some(seen) if seen == version => match answer.header(&header::CACHE_CONTROL) {
                Some(control) if control == NOT_TO_BE_KEPT => Err(answer),
                _ => Ok(answer),
            },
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
    answer.respond(held.as_ref(), hit, false)
}

/// `None` where codings are weighed, which is left to the compression layer.
fn takes_gzip(headers: &HeaderMap) -> Option<bool> {
    headers.get_all(header::ACCEPT_ENCODING).iter().try_fold(false, |taken, list| {
        let list = list.to_str().ok().filter(|list| !list.contains([';', '*']))?;
        Some(taken || list.split(',').any(|coding| coding.trim().eq_ignore_ascii_case("gzip")))
    })
}
