//! Jobs as they are stored. Any server of the warehouse can show and cancel them.

use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::postgres::PgRow;
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::domain::Versioned;
use crate::store::Reader;
use crate::store::statement::{Effort, Statement};
use crate::store::template::Template;

/// A job's advisory lock is this and its id. It spells "lotj".
pub(super) const LOCK_CLASS: i32 = 0x6c6f_746a;
/// Older ones are forgotten.
pub(super) const MOST_KEPT: i32 = 500;

const ABANDONED: &str = "The server stopped, or lost its database, before this job ended. Nothing was changed.";
const CANCEL: &str = "UPDATE lotka.jobs SET is_cancelled = true WHERE id = $id AND ended_at IS NULL RETURNING id";
const READ: &str = "SELECT data_version, (SELECT coalesce(json_agg({job} ORDER BY id DESC), '[]') FROM lotka.jobs \
                    WHERE id = $id OR $id IS NULL) AS jobs FROM lotka.warehouse";

/// A change to the collection, which is stored whole or not at all.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Job {
    /// Later jobs have higher numbers.
    #[schema(example = "1")]
    pub id: String,
    /// What sort of change it is.
    #[schema(inline)]
    kind: Kind,
    /// What was asked for, in words.
    #[schema(example = "Load savedrecs.txt")]
    description: String,
    /// Whether it only reports what would happen.
    dry_run: bool,
    /// Only a job that is `done`, and no dry run, has changed anything.
    #[schema(inline)]
    state: State,
    /// What a running job is doing, in words.
    #[schema(required, example = "grouping authors")]
    stage: Option<String>,
    /// How much of that stage is done, from 0 to 1, while files are read or works downloaded.
    #[schema(required)]
    progress: Option<f64>,
    /// In RFC 3339.
    created_at: String,
    /// Null while it is `queued` or `running`.
    #[schema(required)]
    pub ended_at: Option<String>,
    /// Why it `failed`.
    #[schema(required)]
    error: Option<String>,
    /// Once it is `done`, what `lotka load --json` prints. Null in a list.
    #[schema(required, value_type = Option<Object>)]
    report: Option<serde_json::Value>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = JobKind)]
pub enum Kind {
    Upload,
    Fetch,
    RemoveSource,
    Decision,
    Undo,
    Thesaurus,
    Team,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = JobState)]
enum State {
    Queued,
    Running,
    Done,
    Failed,
    Cancelled,
}

/// A row of `lotka.jobs` as the JSON of a `Job`.
pub(super) fn as_json(with_report: bool) -> Template {
    Template::new(include_str!("job.sql")).fill("report", if with_report { "report" } else { "NULL" })
}

/// The newest first, with no reports.
pub async fn all(reader: &Reader) -> sqlx::Result<Versioned<Vec<Job>>> {
    read(reader, None).await
}

pub async fn one(reader: &Reader, id: i32) -> sqlx::Result<Versioned<Option<Job>>> {
    let Versioned { version, value: mut jobs } = read(reader, Some(id)).await?;
    Ok(Versioned { version, value: jobs.pop() })
}

/// The job's own server sees this within a moment. From now on its load cannot commit.
pub async fn cancel(reader: &Reader, id: i32) -> sqlx::Result<bool> {
    let cancelled = write(reader, Statement::new(CANCEL).bind("id", id)).await?;
    Ok(!cancelled.is_empty())
}

/// Ends the jobs that no server holds any more.
pub async fn end_abandoned(reader: &Reader) -> sqlx::Result<()> {
    let statement = Statement::new(include_str!("end_abandoned.sql")).bind("class", LOCK_CLASS);
    write(reader, statement.bind("error", ABANDONED)).await.map(drop)
}

async fn read(reader: &Reader, id: Option<i32>) -> sqlx::Result<Versioned<Vec<Job>>> {
    end_abandoned(reader).await?;
    let statement = Statement::new(READ).fill("job", as_json(id.is_some())).bind("id", id);
    let Versioned { version, value: rows } = reader.fetch(statement.needing(Effort::Lookup)).await?;
    Ok(Versioned { version, value: rows[0].try_get::<Json<Vec<Job>>, _>("jobs")?.0 })
}

/// For a statement that is safe to repeat.
async fn write(reader: &Reader, statement: Statement) -> sqlx::Result<Vec<PgRow>> {
    let run = |pool: sqlx::PgPool| {
        let query = statement.clone().into_query();
        async move { query.fetch_all(&pool).await }
    };
    reader.pool.ask(run).await
}
