//! Keeps a server's idea of the data version current.

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgListener, PgPoolOptions};
use tokio::sync::{Mutex, watch};

use super::statement::Statement;
use super::{Address, Reader};

/// A load notifies this channel as it commits.
pub const CHANGE_CHANNEL: &str = "lotka_data_version";
const POLL_INTERVAL: Duration = Duration::from_millis(250);
const POLL_DEADLINE: Duration = Duration::from_secs(4);
const LISTEN_AGAIN_AFTER: Duration = Duration::from_secs(5);

pub struct VersionWatch {
    /// A connection of its own, so that busy requests never delay it, and locked, so that versions arrive in order.
    reader: Mutex<Reader>,
    version: watch::Sender<Arc<str>>,
    reachable: watch::Sender<bool>,
}

impl VersionWatch {
    pub async fn start(address: &Address) -> sqlx::Result<Arc<Self>> {
        let reader = Reader::new(address, 1, POLL_DEADLINE);
        let version = watch::Sender::new(read(&reader).await?);
        let watch = Arc::new(Self { reader: Mutex::new(reader), version, reachable: watch::Sender::new(true) });
        tokio::spawn(watch.clone().poll());
        tokio::spawn(watch.clone().listen(address.clone()));
        Ok(watch)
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

    pub async fn refresh(&self) {
        let reader = self.reader.lock().await;
        let outcome =
            tokio::time::timeout(POLL_DEADLINE, read(&reader)).await.unwrap_or(Err(sqlx::Error::PoolTimedOut));
        let was_reachable = self.reachable.send_replace(outcome.is_ok());
        match outcome {
            Ok(version) => {
                if !was_reachable {
                    tracing::info!("PostgreSQL answers again");
                }
                if version != self.current() {
                    tracing::info!(%version, "serving new data");
                    self.version.send_replace(version);
                }
            }
            Err(error) if was_reachable => tracing::warn!(%error, "PostgreSQL does not answer"),
            Err(_) => {}
        }
    }

    async fn poll(self: Arc<Self>) {
        loop {
            tokio::time::sleep(POLL_INTERVAL).await;
            self.refresh().await;
        }
    }

    /// Only hastens the poll: a standby refuses LISTEN, and notifications can be lost.
    async fn listen(self: Arc<Self>, address: Address) {
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(address.sqlx_options());
        loop {
            if let Ok(mut listener) = PgListener::connect_with(&pool).await
                && listener.listen(CHANGE_CHANNEL).await.is_ok()
            {
                while listener.try_recv().await.is_ok() {
                    self.refresh().await;
                }
            }
            tokio::time::sleep(LISTEN_AGAIN_AFTER).await;
        }
    }
}

async fn read(reader: &Reader) -> sqlx::Result<Arc<str>> {
    Ok(reader.fetch(Statement::new("SELECT data_version FROM lotka.warehouse")).await?.version.into())
}
