use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use crate::model::article::{Article, JournalName};

pub(super) const COLUMNS: &str = include_str!("sql/article_columns.sql");

impl FromRow<'_, PgRow> for Article {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        let journal: Option<String> = row.try_get("journal")?;
        Ok(Self {
            id: row.try_get("id")?,
            title: row.try_get("title")?,
            doi: row.try_get("doi")?,
            same_doi: row.try_get("same_doi")?,
            year: row.try_get("year")?,
            kind: row.try_get("type")?,
            citations: row.try_get("citations")?,
            journal: journal.zip(row.try_get("journal_title")?).map(|(id, title)| JournalName { id, title }),
            categories: row.try_get("categories")?,
            authors: row.try_get::<Json<_>, _>("authors")?.0,
            byline_length: row.try_get("byline_length")?,
            byline_ordered: row.try_get("byline_ordered")?,
        })
    }
}
