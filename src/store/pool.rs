//! Connections that no request waits on for good.
//!
//! sqlx gives a connection whose peer has vanished no time limit, and it keeps its place in the pool. So a pool that
//! may hold one is replaced whole.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::Executor;
use sqlx::postgres::{PgPool, PgPoolOptions};
use tokio::sync::watch;

use super::address::{Address, SESSION_SETTINGS};

/// A read gives way to a lock before PostgreSQL looks for a deadlock, which could end a restore in its place.
const SETTINGS: &str = "SET lock_timeout = '250ms'; SET plan_cache_mode = force_generic_plan; \
                        SET random_page_cost = 1.1; SET max_parallel_workers_per_gather = 0";
pub const LOCK_NOT_AVAILABLE: &str = "55P03";
/// For PostgreSQL's word that a query has passed its deadline to arrive.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Pool {
    current: Arc<watch::Sender<PgPool>>,
    /// Whether PostgreSQL answers at all, where something keeps watch on that.
    reachable: Option<watch::Receiver<bool>>,
    pub deadline: Duration,
}

impl Pool {
    /// Connects on first use. PostgreSQL itself ends any query that passes `deadline`.
    pub fn new(address: &Address, connections: u32, deadline: Duration) -> Self {
        let pool = PgPoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(deadline / 2)
            .test_before_acquire(false)
            .after_connect(move |connection, _| {
                Box::pin(async move {
                    connection.execute(SESSION_SETTINGS).await?;
                    connection.execute(SETTINGS).await?;
                    sqlx::query("SELECT set_config('statement_timeout', $1, false)")
                        .bind(deadline.as_millis().to_string())
                        .execute(connection)
                        .await?;
                    Ok(())
                })
            })
            .connect_lazy_with(address.sqlx_options());
        Self { current: Arc::new(watch::Sender::new(pool)), reachable: None, deadline }
    }

    /// Gives up its work as soon as an outage begins, and keeps no connection from before it.
    pub fn heeding(self, reachable: watch::Receiver<bool>) -> Self {
        let (pool, mut changes) = (self.clone(), reachable.clone());
        tokio::spawn(async move {
            while changes.changed().await.is_ok() {
                pool.renew();
            }
        });
        Self { reachable: Some(reachable), ..self }
    }

    pub fn longest_wait(&self) -> Duration {
        self.deadline / 2
    }

    /// Work that is running keeps its connection.
    pub fn renew(&self) {
        let old = self.current.borrow().clone();
        let new = old.options().clone().connect_lazy_with((*old.connect_options()).clone());
        let old = self.current.send_replace(new);
        tokio::spawn(tokio::time::timeout(self.deadline, async move { old.close().await }));
    }

    /// Asking again is cheaper than testing every connection first, and a read is safe to repeat.
    pub async fn ask<T, F: Future<Output = sqlx::Result<T>>>(&self, ask: impl Fn(PgPool) -> F) -> sqlx::Result<T> {
        let (current, began) = (|| self.current.borrow().clone(), Instant::now());
        self.unless_silent(async {
            let mut repeats = current().options().get_max_connections();
            loop {
                match ask(current()).await {
                    Err(error) if has_code(&error, &[LOCK_NOT_AVAILABLE]) && began.elapsed() < self.deadline => {}
                    Err(error) if is_worth_repeating(&error) && repeats > 0 => repeats -= 1,
                    outcome => return outcome,
                }
            }
        })
        .await
    }

    /// Runs one exchange with PostgreSQL, unless there is an outage or this connection alone has gone silent.
    pub async fn unless_silent<T>(&self, work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
        let answer = tokio::time::timeout(self.longest_wait() + self.deadline + GRACE, work);
        let outcome = match &self.reachable {
            Some(reachable) => unless_outage(reachable.clone(), answer).await?,
            None => answer.await,
        };
        outcome.unwrap_or_else(|_| {
            self.renew();
            Err(sqlx::Error::Io(ErrorKind::TimedOut.into()))
        })
    }
}

pub(super) async fn unless_outage<T>(
    mut reachable: watch::Receiver<bool>,
    work: impl Future<Output = T>,
) -> sqlx::Result<T> {
    tokio::select! {
        biased;
        _ = reachable.wait_for(|reachable| !reachable) => Err(sqlx::Error::Io(ErrorKind::NotConnected.into())),
        outcome = work => Ok(outcome),
    }
}

fn is_worth_repeating(error: &sqlx::Error) -> bool {
    const TERMINATED: [&str; 3] = ["57P01", "57P02", "57P05"];
    // A standby ends a query that is in the way of what it must replay.
    const IN_CONFLICT: [&str; 2] = ["40001", "40P01"];
    match error {
        sqlx::Error::Io(_) | sqlx::Error::PoolClosed => true,
        _ => has_code(error, &TERMINATED) || has_code(error, &IN_CONFLICT),
    }
}

/// Whether PostgreSQL gave one of these SQLSTATE codes.
pub fn has_code(error: &sqlx::Error, codes: &[&str]) -> bool {
    error.as_database_error().and_then(|error| error.code()).is_some_and(|code| codes.contains(&&*code))
}
