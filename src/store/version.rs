//! Keeps a server's idea of the data version current, and knows whether PostgreSQL answers.

use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use sqlx::postgres::{PgListener, PgPoolOptions};
use tokio::sync::{Mutex, watch};

use super::access::is_standby;
use super::address::Address;
use super::pool::unless_outage;
use super::reader::Reader;

/// A load notifies this channel as it commits.
pub const CHANGE_CHANNEL: &str = "lotka_data_version";
const POLL_INTERVAL: Duration = Duration::from_millis(250);
const POLL_DEADLINE: Duration = Duration::from_secs(4);
const LISTEN_AGAIN_AFTER: Duration = Duration::from_secs(5);

pub struct VersionWatch {
    /// A connection of its own, so that busy requests never delay it, and locked, so that versions arrive in order.
    poller: Mutex<Poller>,
    version: watch::Sender<Arc<str>>,
    reachable: watch::Sender<bool>,
    stopped: AtomicBool,
}

struct Poller {
    reader: Reader,
    /// So that each cause of an outage is logged once.
    last_fault: Option<String>,
}

impl VersionWatch {
    pub async fn start(address: &Address) -> sqlx::Result<Arc<Self>> {
        let reader = Reader::new(address, 1, POLL_DEADLINE);
        let version = watch::Sender::new(read(&reader).await?);
        let poller = Mutex::new(Poller { reader, last_fault: None });
        let watch = Arc::new(Self { poller, version, reachable: watch::Sender::new(true), stopped: false.into() });
        tokio::spawn(watch.clone().poll());
        tokio::spawn(watch.clone().listen(address.clone()));
        Ok(watch)
    }

    /// For a server that is about to stop its own PostgreSQL, which is no outage.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn current(&self) -> Arc<str> {
        self.version.borrow().clone()
    }

    pub fn changes(&self) -> watch::Receiver<Arc<str>> {
        self.version.subscribe()
    }

    /// Whether PostgreSQL answered the last poll.
    pub fn is_reachable(&self) -> bool {
        *self.reachable.borrow()
    }

    pub fn reachability(&self) -> watch::Receiver<bool> {
        self.reachable.subscribe()
    }

    /// Gives up work on a connection with no time limit of its own, once PostgreSQL does not answer.
    pub async fn unless_outage<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        unless_outage(self.reachability(), work).await.ok()
    }

    pub async fn refresh(&self) {
        let Poller { reader, last_fault } = &mut *self.poller.lock().await;
        let outcome = tokio::time::timeout(POLL_DEADLINE, read(reader)).await;
        match outcome.unwrap_or(Err(sqlx::Error::Io(ErrorKind::TimedOut.into()))) {
            Ok(version) => {
                // First, so that a server that says it is ready again has noticed a load that it missed.
                if version != self.current() {
                    tracing::info!(%version, "serving new data");
                    self.version.send_replace(version);
                }
                if last_fault.take().is_some() {
                    tracing::info!("PostgreSQL answers again");
                    self.reachable.send_replace(true);
                }
            }
            Err(_) if self.stopped.load(Relaxed) => {}
            Err(error) => {
                reader.pool.renew();
                if last_fault.replace(error.to_string()) != *last_fault {
                    tracing::warn!(%error, "PostgreSQL does not answer");
                }
                self.reachable.send_if_modified(|reachable| std::mem::replace(reachable, false));
            }
        }
    }

    async fn poll(self: Arc<Self>) {
        loop {
            tokio::time::sleep(POLL_INTERVAL).await;
            self.refresh().await;
        }
    }

    /// Only hastens the poll, since notifications can be lost.
    async fn listen(self: Arc<Self>, address: Address) {
        loop {
            self.unless_outage(self.refresh_when_notified(&address)).await;
            tokio::time::sleep(LISTEN_AGAIN_AFTER).await;
        }
    }

    async fn refresh_when_notified(&self, address: &Address) -> sqlx::Result<()> {
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(address.sqlx_options());
        // A standby refuses LISTEN, and would log each attempt. It may be promoted.
        while is_standby(&mut *pool.acquire().await?).await? {
            tokio::time::sleep(LISTEN_AGAIN_AFTER).await;
        }
        let mut listener = PgListener::connect_with(&pool).await?;
        listener.listen(CHANGE_CHANNEL).await?;
        loop {
            listener.try_recv().await?;
            self.refresh().await;
        }
    }
}

async fn read(reader: &Reader) -> sqlx::Result<Arc<str>> {
    Ok(reader.data_version().await?.into())
}
