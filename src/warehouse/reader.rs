//! The pool that requests read through.

use std::time::Duration;

use sqlx::postgres::{PgPool, PgPoolOptions, PgRow};
use sqlx::{Executor, FromRow, Row};

use super::Address;
use super::statement::Statement;
use crate::model::Seen;
use crate::model::overview::Overview;

#[derive(Clone)]
pub struct Reader {
    pool: PgPool,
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
                    // These queries are index look-ups, which take less time to run than to plan.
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
        Self { pool }
    }

    /// Runs one statement, so all that it returns comes from one version of the data.
    /// It must give at least one row, with a `data_version` column.
    pub async fn fetch(&self, statement: Statement) -> sqlx::Result<Seen<Vec<PgRow>>> {
        let mut lost_connections = 0;
        let rows = loop {
            match statement.clone().into_query().fetch_all(&self.pool).await {
                // Asking again is cheaper than testing every connection first, and a read is safe to repeat.
                Err(error)
                    if is_lost_connection(&error) && lost_connections < self.pool.options().get_max_connections() =>
                {
                    lost_connections += 1;
                }
                outcome => break outcome?,
            }
        };
        let version = rows.first().ok_or(sqlx::Error::RowNotFound)?.try_get("data_version")?;
        Ok(Seen { version, value: rows })
    }

    /// The first row, unless its `id` is null.
    pub async fn find<T: for<'r> FromRow<'r, PgRow>>(&self, statement: Statement) -> sqlx::Result<Seen<Option<T>>> {
        let Seen { version, value: rows } = self.fetch(statement).await?;
        Ok(Seen { version, value: required(&rows[0], "id")?.map(T::from_row).transpose()? })
    }

    pub async fn overview(&self) -> sqlx::Result<Seen<Overview>> {
        let Seen { version, value: rows } = self.fetch(Statement::new("SELECT * FROM lotka.warehouse")).await?;
        Ok(Seen { version, value: Overview::from_row(&rows[0])? })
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
