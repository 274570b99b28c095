//! The pool that requests read through.

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgPool, PgPoolOptions, PgRow};
use sqlx::{Executor, FromRow, Postgres, Row, Transaction};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Address;
use super::statement::{Effort, Statement};
use crate::model::Seen;
use crate::model::overview::Totals;

const BEGIN_SNAPSHOT: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY; \
                              SET LOCAL plan_cache_mode = force_custom_plan; SET LOCAL work_mem = '64MB'";

#[derive(Clone)]
pub struct Reader {
    pool: PgPool,
    /// Heavy statements and downloads each get a share of the pool, so that look-ups always find a connection.
    pub(super) heavy: Arc<Semaphore>,
    pub(super) downloads: Arc<Semaphore>,
}

/// Several statements that all see one version of the data.
pub struct Snapshot(Transaction<'static, Postgres>);

impl Snapshot {
    pub async fn rows(&mut self, statement: Statement) -> sqlx::Result<Vec<PgRow>> {
        statement.into_query().fetch_all(&mut *self.0).await
    }

    /// For a statement whose columns differ from one use to the next.
    pub(super) async fn rows_unprepared(&mut self, statement: Statement) -> sqlx::Result<Vec<PgRow>> {
        statement.into_query().persistent(false).fetch_all(&mut *self.0).await
    }
}

impl Reader {
    /// Connects on first use. PostgreSQL itself ends any query that passes `deadline`.
    pub fn new(address: &Address, connections: u32, deadline: Duration) -> Self {
        let pool = PgPoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(deadline / 2)
            .test_before_acquire(false)
            .after_connect(move |connection, _| {
                Box::pin(async move {
                    let settings = "SET jit = off; SET plan_cache_mode = force_generic_plan; \
                                    SET random_page_cost = 1.1; SET max_parallel_workers_per_gather = 0";
                    connection.execute(settings).await?;
                    sqlx::query("SELECT set_config('statement_timeout', $1, false)")
                        .bind(deadline.as_millis().to_string())
                        .execute(connection)
                        .await?;
                    Ok(())
                })
            })
            .connect_lazy_with(address.sqlx_options());
        let turns = |count: usize| Arc::new(Semaphore::new(count.max(1)));
        // More heavy questions than cores would finish no sooner, and each holds its scope in memory.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { pool, heavy: turns(cores.min(connections as usize / 2)), downloads: turns(connections as usize / 3) }
    }

    /// Runs one statement, so all that it returns comes from one version of the data.
    /// It must give at least one row, with a `data_version` column.
    pub async fn fetch(&self, statement: Statement) -> sqlx::Result<Seen<Vec<PgRow>>> {
        let _turn = if statement.effort == Effort::Heavy { Some(self.turn(&self.heavy).await?) } else { None };
        let rows = match statement.effort {
            Effort::Lookup => self.reconnecting(|| statement.clone().into_query().fetch_all(&self.pool)).await?,
            Effort::Planned | Effort::Heavy => self.snapshot().await?.rows(statement).await?,
        };
        let version = rows.first().ok_or(sqlx::Error::RowNotFound)?.try_get("data_version")?;
        Ok(Seen { version, value: rows })
    }

    pub async fn snapshot(&self) -> sqlx::Result<Snapshot> {
        self.reconnecting(|| self.pool.begin_with(BEGIN_SNAPSHOT)).await.map(Snapshot)
    }

    pub(super) async fn turn(&self, share: &Arc<Semaphore>) -> sqlx::Result<OwnedSemaphorePermit> {
        let waiting = tokio::time::timeout(self.pool.options().get_acquire_timeout(), share.clone().acquire_owned());
        waiting.await.ok().and_then(Result::ok).ok_or(sqlx::Error::PoolTimedOut)
    }

    /// Asking again is cheaper than testing every connection first, and a read is safe to repeat.
    async fn reconnecting<T, F: Future<Output = sqlx::Result<T>>>(&self, ask: impl Fn() -> F) -> sqlx::Result<T> {
        for _ in 0..self.pool.options().get_max_connections() {
            match ask().await {
                Err(error) if is_lost_connection(&error) => {}
                outcome => return outcome,
            }
        }
        ask().await
    }

    /// The first row, unless its `id` is null.
    pub async fn find<T: for<'r> FromRow<'r, PgRow>>(&self, statement: Statement) -> sqlx::Result<Seen<Option<T>>> {
        let Seen { version, value: rows } = self.fetch(statement).await?;
        Ok(Seen { version, value: required(&rows[0], "id")?.map(T::from_row).transpose()? })
    }

    pub async fn overview(&self) -> sqlx::Result<Seen<Totals>> {
        let Seen { version, value: rows } = self.fetch(Statement::new("SELECT * FROM lotka.warehouse")).await?;
        Ok(Seen { version, value: Totals::from_row(&rows[0])? })
    }
}

/// The row, unless an outer join left this column null.
pub fn required<'r>(row: &'r PgRow, column: &str) -> sqlx::Result<Option<&'r PgRow>> {
    Ok((!sqlx::ValueRef::is_null(&row.try_get_raw(column)?)).then_some(row))
}

fn is_lost_connection(error: &sqlx::Error) -> bool {
    const TERMINATED: [&str; 3] = ["57P01", "57P02", "57P05"];
    match error {
        sqlx::Error::Io(_) => true,
        sqlx::Error::Database(error) => error.code().is_some_and(|code| TERMINATED.contains(&&*code)),
        _ => false,
    }
}
