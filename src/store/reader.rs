//! How requests read: one statement, or several in a snapshot.

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgArguments, PgPool, PgRow};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Executor, FromRow, Postgres, Row, Transaction};
use tokio::sync::{Mutex, watch};

use super::address::Address;
use super::lane::{Lane, Turn, aside};
use super::pool::{LOCK_NOT_AVAILABLE, Pool, has_code};
use super::statement::{Effort, Statement};
use super::tasks::in_task;
use super::versions_read;
use crate::domain::Versioned;
use crate::domain::overview::Totals;

/// One that has waited for a restore must see the new tables' rows, which an earlier snapshot would not.
const BEGIN_STATEMENT: &str = "BEGIN ISOLATION LEVEL READ COMMITTED, READ ONLY";
const BEGIN_SNAPSHOT: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY";
const PLAN_AFRESH: &str = "; SET LOCAL plan_cache_mode = force_custom_plan; SET LOCAL work_mem = '64MB'";
/// A snapshot waits for a restore before it begins. If it waited later, holding locks, the two could deadlock.
const WAIT_ONLY_NOW: &str = "LOCK lotka.warehouse IN ACCESS SHARE MODE; SET LOCAL lock_timeout = '1ms'";
const PAUSE_WHILE_LOCKED: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct Reader {
    pub pool: Pool,
    pub lane: Lane,
}

/// Several statements that all see one version of the data.
pub struct Snapshot {
    pub version: String,
    transaction: Arc<Mutex<Transaction<'static, Postgres>>>,
    pool: Pool,
    turn: Turn,
}

impl Snapshot {
    pub async fn rows(&mut self, statement: Statement) -> sqlx::Result<Vec<PgRow>> {
        self.send(statement.into_query()).await
    }

    /// For a statement whose columns differ from one use to the next.
    pub async fn rows_unprepared(&mut self, statement: Statement) -> sqlx::Result<Vec<PgRow>> {
        self.send(statement.into_query().persistent(false)).await
    }

    /// For more rows than should be held at once, in a snapshot beside the lane.
    pub async fn for_each(
        &mut self,
        statement: Statement,
        mut visit: impl FnMut(&PgRow) -> sqlx::Result<()>,
    ) -> sqlx::Result<()> {
        self.rows_unprepared(statement.prepend("DECLARE each_row NO SCROLL CURSOR FOR ")).await?;
        // PostgreSQL makes each batch while the one before is visited.
        let fetch = || {
            let (pool, transaction) = (self.pool.clone(), self.transaction.clone());
            in_task(async move {
                let (next, mut transaction) = (sqlx::query("FETCH 5000 FROM each_row"), transaction.lock().await);
                pool.unless_silent(next.persistent(false).fetch_all(&mut **transaction)).await
            })
        };
        let mut rows = fetch().await?;
        while !rows.is_empty() {
            let next = fetch();
            aside(rows.len(), || rows.iter().try_for_each(&mut visit))?;
            rows = next.await?;
        }
        self.rows(Statement::new("CLOSE each_row")).await.map(drop)
    }

    async fn send(&self, query: Query<'static, Postgres, PgArguments>) -> sqlx::Result<Vec<PgRow>> {
        self.turn.time_left()?;
        let (pool, mut transaction) = (self.pool.clone(), self.transaction.clone().lock_owned().await);
        self.turn().see_out(async move { pool.unless_silent(query.fetch_all(&mut **transaction)).await }).await
    }

    /// Says whether a statement met a lock, and then pauses before the work is begun again.
    pub async fn wait_if_locked(error: &sqlx::Error) -> bool {
        let is_locked = has_code(error, &[LOCK_NOT_AVAILABLE]);
        if is_locked {
            tokio::time::sleep(PAUSE_WHILE_LOCKED).await;
        }
        is_locked
    }

    pub fn turn(&self) -> Turn {
        self.turn.clone()
    }

    /// For a download, which goes on in turns of its own, with the whole deadline for each batch.
    pub async fn outlast_turn(&mut self) -> sqlx::Result<()> {
        self.turn = Turn::default();
        let whole = Statement::new("SELECT set_config('statement_timeout', $milliseconds, true)");
        self.rows(whole.bind("milliseconds", self.pool.deadline.as_millis().to_string())).await.map(drop)
    }
}

/// PostgreSQL itself ends a statement that outlasts a trial.
fn beginning(begin: &str, effort: Effort, turn: &Turn) -> sqlx::Result<AssertSqlSafe<String>> {
    let planning = if matches!(effort, Effort::Planned | Effort::Heavy) { PLAN_AFRESH } else { "" };
    let limit = turn.time_left()?.map(|left| format!("; SET LOCAL statement_timeout = {}", left.as_millis() + 2));
    Ok(AssertSqlSafe(format!("{begin}{planning}{}", limit.unwrap_or_default())))
}

async fn run_alone(pool: &Pool, statement: &Statement, turn: &Turn) -> sqlx::Result<Vec<PgRow>> {
    let run = |pool: PgPool| async move {
        let query = statement.clone().into_query();
        if matches!(statement.effort, Effort::Lookup | Effort::Indexed) && turn.time_left()?.is_none() {
            return query.fetch_all(&pool).await;
        }
        query.fetch_all(&mut *pool.begin_with(beginning(BEGIN_STATEMENT, statement.effort, turn)?).await?).await
    };
    pool.ask(run).await
}

impl Reader {
    /// Connects on first use. PostgreSQL itself ends any query that passes `deadline`.
    pub fn new(address: &Address, connections: u32, deadline: Duration) -> Self {
        let pool = Pool::new(address, connections, deadline);
        Self { lane: Lane::new(connections, deadline, pool.longest_wait()), pool }
    }

    /// Fails as soon as `VersionWatch::reachability` shows PostgreSQL gone, and does not wait out its deadline.
    pub fn heeding(self, reachable: watch::Receiver<bool>) -> Self {
        Self { pool: self.pool.heeding(reachable), ..self }
    }

    /// For the questions that work in memory.
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { lane: self.lane.with_memory(bytes), ..self }
    }

    /// Runs one statement, so all that it returns comes from one version of the data.
    /// It must give at least one row, with a `data_version` column.
    pub async fn fetch(&self, statement: Statement) -> sqlx::Result<Versioned<Vec<PgRow>>> {
        let in_turn = |turn: Turn| {
            let (pool, statement) = (self.pool.clone(), statement.clone());
            turn.clone().see_out(async move { run_alone(&pool, &statement, &turn).await })
        };
        let rows = match statement.effort {
            Effort::Lookup => run_alone(&self.pool, &statement, &Turn::default()).await?,
            effort => self.lane.run(effort, in_turn).await?,
        };
        let version: String = rows.first().ok_or(sqlx::Error::RowNotFound)?.try_get("data_version")?;
        versions_read::note(&version);
        Ok(Versioned { version, value: rows })
    }

    /// Does `work` in a turn. It is done again if it outlasts a trial or meets a lock, up to the request's deadline.
    pub async fn in_snapshot<T, F>(&self, effort: Effort, work: impl Fn(Snapshot) -> F) -> sqlx::Result<T>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        let work = &work;
        let in_turn = |turn: Turn| async move {
            loop {
                match work(self.snapshot(&turn).await?).await {
                    Err(error) if Snapshot::wait_if_locked(&error).await => {}
                    outcome => return outcome,
                }
            }
        };
        self.lane.run(effort, in_turn).await
    }

    /// For work that questions wait for, and that therefore must not wait for a turn.
    pub async fn snapshot_beside_the_lane(&self) -> sqlx::Result<Snapshot> {
        self.snapshot(&Turn::default()).await
    }

    async fn snapshot(&self, turn: &Turn) -> sqlx::Result<Snapshot> {
        let begin = |pool: PgPool| async move {
            let mut transaction = pool.begin_with(beginning(BEGIN_SNAPSHOT, Effort::Planned, turn)?).await?;
            transaction.execute(WAIT_ONLY_NOW).await?;
            let version: String =
                sqlx::query_scalar("SELECT data_version FROM lotka.warehouse").fetch_one(&mut *transaction).await?;
            Ok((version, Arc::new(Mutex::new(transaction))))
        };
        let (version, transaction) = self.pool.ask(begin).await?;
        versions_read::note(&version);
        Ok(Snapshot { version, transaction, pool: self.pool.clone(), turn: turn.clone() })
    }

    /// The first row, unless its `id` is null.
    pub async fn find<T: for<'r> FromRow<'r, PgRow>>(
        &self,
        statement: Statement,
    ) -> sqlx::Result<Versioned<Option<T>>> {
        let Versioned { version, value: rows } = self.fetch(statement).await?;
        Ok(Versioned { version, value: required(&rows[0], "id")?.map(T::from_row).transpose()? })
    }

    pub async fn data_version(&self) -> sqlx::Result<String> {
        let statement = Statement::new("SELECT data_version FROM lotka.warehouse").needing(Effort::Lookup);
        Ok(self.fetch(statement).await?.version)
    }

    pub async fn overview(&self) -> sqlx::Result<Versioned<Totals>> {
        let statement = Statement::new("SELECT * FROM lotka.warehouse").needing(Effort::Lookup);
        let Versioned { version, value: rows } = self.fetch(statement).await?;
        Ok(Versioned { version, value: Totals::from_row(&rows[0])? })
    }
}

/// The row, unless an outer join left this column null.
pub fn required<'r>(row: &'r PgRow, column: &str) -> sqlx::Result<Option<&'r PgRow>> {
    Ok((!sqlx::ValueRef::is_null(&row.try_get_raw(column)?)).then_some(row))
}
