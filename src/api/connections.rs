//! Accepts connections, and keeps clients that are too many or too slow from holding the server.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::Request;
use axum::response::IntoResponse;
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1::Builder;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use super::access::Peer;
use super::layers::Api;
use super::problem::Problem;

/// For a request's line and headers together.
const MAX_HEAD_BYTES: usize = 128 * 1024;
/// Connections past the limit that are being told so at one time, and how long each has to ask.
const MAX_REFUSALS: usize = 64;
const REFUSAL_PATIENCE: Duration = Duration::from_secs(1);
/// For refusals, and for the databases beyond the pool.
const SPARE_FILES: u64 = 192;

pub struct Connections {
    most: usize,
    /// How long a client may take to send a request, or go without reading its answer.
    patience: Duration,
    open: GracefulShutdown,
}

impl Connections {
    /// Raises the process's limit on open files to fit, so that clients never take those that the pool needs.
    pub fn new(wanted: u32, pool_size: u32, patience: Duration) -> nix::Result<Self> {
        let reserved = u64::from(pool_size) + SPARE_FILES;
        let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
        let files = (u64::from(wanted) + reserved).min(hard);
        setrlimit(Resource::RLIMIT_NOFILE, files.max(soft), hard)?;
        let most = files.saturating_sub(reserved).max(1);
        if most < wanted.into() {
            tracing::warn!("taking only {most} connections at once, as the system allows {hard} open files");
        }
        Ok(Self { most: most as usize, patience, open: GracefulShutdown::new() })
    }

    /// Accepts until `stop`, and then closes the listener. Running requests go on.
    pub async fn accept(self, mut listener: TcpListener, api: impl Api, stop: impl Future) -> Self {
        let [places, refusals] = [self.most, MAX_REFUSALS].map(|count| Arc::new(Semaphore::new(count)));
        let (patience, open) = (self.patience, &self.open);
        let accepting = async move {
            loop {
                let (stream, peer) = Listener::accept(&mut listener).await;
                if let Ok(place) = places.clone().try_acquire_owned() {
                    let serving = serve(stream, Peer(peer.ip()), api.clone(), patience, open.watcher());
                    tokio::spawn(async move { (serving.await, place) });
                } else {
                    let turn = refusals.clone().acquire_owned().await;
                    let refusing = refuse(stream, api.clone());
                    tokio::spawn(async move { (refusing.await, turn) });
                }
            }
        };
        futures_util::future::select(pin!(accepting), pin!(stop)).await;
        self
    }

    /// Ends once every running request has been answered.
    pub async fn close(self) {
        self.open.shutdown().await;
    }
}

async fn serve(stream: TcpStream, peer: Peer, api: impl Api, patience: Duration, watcher: Watcher) {
    stream.set_nodelay(true).ok();
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(patience));
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        api.clone().oneshot(request.map(Body::new))
    });
    if let Err(error) = watcher.watch(http(patience).serve_connection(TokioIo::new(Box::pin(stream)), service)).await {
        tracing::debug!(%error, "a connection was closed");
    }
}

/// A full server is still alive, and a probe must not have it restarted.
async fn refuse(stream: TcpStream, api: impl Api) {
    let service = service_fn(move |request: Request<Incoming>| {
        let api = api.clone();
        async move {
            match request.uri().path() {
                "/healthz" => api.oneshot(request.map(Body::new)).await,
                _ => Ok(Problem::overloaded().into_response()),
            }
        }
    });
    http(REFUSAL_PATIENCE).keep_alive(false).serve_connection(TokioIo::new(stream), service).await.ok();
}

fn http(patience: Duration) -> Builder {
    let mut builder = Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(MAX_HEAD_BYTES);
    builder
}
