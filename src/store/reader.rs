//! How requests read: one statement, or several in a snapshot.

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgPool, PgRow};
use sqlx::{FromRow, Postgres, Row, Transaction};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use super::address::Address;
use super::pool::Pool;
use super::statement::{Effort, Statement};
use super::versions_read;
use crate::domain::Versioned;
use crate::domain::overview::Totals;

const BEGIN_SNAPSHOT: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY; \
                              SET LOCAL plan_cache_mode = force_custom_plan; SET LOCAL work_mem = '64MB'";

#[derive(Clone)]
pub struct Reader {
    pub pool: Pool,
    /// Heavy statements and downloads each get a share of the pool, so that look-ups always find a connection.
    pub heavy: Arc<Semaphore>,
    pub downloads: Arc<Semaphore>,
}

/// Several statements that all see one version of the data.
pub struct Snapshot {
    pub version: String,
    transaction: Transaction<'static, Postgres>,
    pool: Pool,
}

impl Snapshot {
    pub async fn rows(&mut self, statement: Statement) -> sqlx::Result<Vec<PgRow>> {
        self.pool.unless_silent(statement.into_query().fetch_all(&mut *self.transaction)).await
    }

    /// For a statement whose columns differ from one use to the next.
    pub async fn rows_unprepared(&mut self, statement: Statement) -> sqlx::Result<Vec<PgRow>> {
        self.pool.unless_silent(statement.into_query().persistent(false).fetch_all(&mut *self.transaction)).await
    }
}

impl Reader {
    /// Connects on first use. PostgreSQL itself ends any query that passes `deadline`.
    pub fn new(address: &Address, connections: u32, deadline: Duration) -> Self {
        let pool = Pool::new(address, connections, deadline);
        let turns = |count: usize| Arc::new(Semaphore::new(count.max(1)));
        // More heavy questions than cores would finish no sooner, and each holds its scope in memory.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { pool, heavy: turns(cores.min(connections as usize / 2)), downloads: turns(connections as usize / 3) }
    }

    /// Fails as soon as `VersionWatch::reachability` shows PostgreSQL gone, and does not wait out its deadline.
    pub fn heeding(self, reachable: watch::Receiver<bool>) -> Self {
        Self { pool: self.pool.heeding(reachable), ..self }
    }

    pub fn deadline(&self) -> Duration {
        self.pool.deadline
    }

    /// Runs one statement, so all that it returns comes from one version of the data.
    /// It must give at least one row, with a `data_version` column.
    pub async fn fetch(&self, statement: Statement) -> sqlx::Result<Versioned<Vec<PgRow>>> {
        let _turn = if statement.effort == Effort::Heavy { Some(self.turn(&self.heavy).await?) } else { None };
        let statement = &statement;
        let run = |pool: PgPool| async move {
            let query = statement.clone().into_query();
            match statement.effort {
                Effort::Lookup => query.fetch_all(&pool).await,
                Effort::Planned | Effort::Heavy => query.fetch_all(&mut *pool.begin_with(BEGIN_SNAPSHOT).await?).await,
            }
        };
        let rows = self.pool.ask(run).await?;
        let version: String = rows.first().ok_or(sqlx::Error::RowNotFound)?.try_get("data_version")?;
        versions_read::note(&version);
        Ok(Versioned { version, value: rows })
    }

    pub async fn snapshot(&self) -> sqlx::Result<Snapshot> {
        let begin = |pool: PgPool| async move {
            let mut transaction = pool.begin_with(BEGIN_SNAPSHOT).await?;
            let version: String =
                sqlx::query_scalar("SELECT data_version FROM lotka.warehouse").fetch_one(&mut *transaction).await?;
            Ok((version, transaction))
        };
        let (version, transaction) = self.pool.ask(begin).await?;
        versions_read::note(&version);
        Ok(Snapshot { version, transaction, pool: self.pool.clone() })
    }

    pub async fn turn(&self, share: &Arc<Semaphore>) -> sqlx::Result<OwnedSemaphorePermit> {
        let waiting = tokio::time::timeout(self.pool.longest_wait(), share.clone().acquire_owned());
        waiting.await.ok().and_then(Result::ok).ok_or(sqlx::Error::PoolTimedOut)
    }

    /// The first row, unless its `id` is null.
    pub async fn find<T: for<'r> FromRow<'r, PgRow>>(
        &self,
        statement: Statement,
    ) -> sqlx::Result<Versioned<Option<T>>> {
        let Versioned { version, value: rows } = self.fetch(statement).await?;
        Ok(Versioned { version, value: required(&rows[0], "id")?.map(T::from_row).transpose()? })
    }

    pub async fn overview(&self) -> sqlx::Result<Versioned<Totals>> {
        let Versioned { version, value: rows } = self.fetch(Statement::new("SELECT * FROM lotka.warehouse")).await?;
        Ok(Versioned { version, value: Totals::from_row(&rows[0])? })
    }
}

/// The row, unless an outer join left this column null.
pub fn required<'r>(row: &'r PgRow, column: &str) -> sqlx::Result<Option<&'r PgRow>> {
    Ok((!sqlx::ValueRef::is_null(&row.try_get_raw(column)?)).then_some(row))
}
