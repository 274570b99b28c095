//! What PostgreSQL holds of the remembered loads. None of it is in the columns, since a load that changes no article is a
//! new source all the same.

use sqlx::types::Json;
use sqlx::{FromRow, Row};

use crate::domain::source::LoadedFile;
use crate::store::statement::{Effort, Statement};
use crate::store::{Reader, required};

const ALL: &str = "SELECT data_version, s.id::text, name, identified, records, links, files, \
                          to_char(loaded_at AT TIME ZONE 'UTC', 'YYYY-MM-DD\"T\"HH24:MI:SS\"Z\"') AS loaded_at \
                   FROM lotka.warehouse LEFT JOIN lotka.sources s ON true ORDER BY s.id";
const ARTICLES: &str = "SELECT data_version, ARRAY({source_articles}) AS keys FROM lotka.warehouse";

#[derive(FromRow)]
pub struct StoredSource {
    pub id: String,
    pub name: String,
    pub loaded_at: Option<String>,
    pub identified: i64,
    pub records: i64,
    pub links: i64,
    pub files: Json<Vec<LoadedFile>>,
}

/// The oldest first.
pub async fn all(reader: &Reader) -> sqlx::Result<Vec<StoredSource>> {
    let rows = reader.fetch(Statement::new(ALL)).await?.value;
    rows.iter().filter_map(|row| required(row, "id").transpose()).map(|row| StoredSource::from_row(row?)).collect()
}

pub(super) async fn articles_of(reader: &Reader, id: &str) -> sqlx::Result<Vec<i32>> {
    let statement = Statement::new(ARTICLES).bind("source", id.parse::<i32>().ok()).needing(Effort::Planned);
    reader.fetch(statement).await?.value[0].try_get("keys")
}
