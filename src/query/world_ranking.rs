//! The world's top authors, as a load has stored them.

use rust_decimal::Decimal;
use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::authors::Cutoff;
use super::listing::Listing;
use crate::domain::world::ranking::WorldAuthor;
use crate::domain::world::rows::WorldMetric;
use crate::store::statement::Statement;

const DETAILS: &str = "SELECT page.*, (SELECT id FROM lotka.profiles WHERE author = page.author) AS id FROM page";

/// `percent` must not be above the job's, or the list would lack some who are in.
pub fn top(percent: Decimal, by: WorldMetric) -> Listing<WorldAuthor, Cutoff> {
    let statement = Statement::new(include_str!("sql/top_of_world.sql"));
    Listing::detailed(statement.fill("metric", by.name()).bind("percent", percent.to_string()), DETAILS)
}

impl FromRow<'_, PgRow> for WorldAuthor {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        let ranks = [row.try_get("publications_rank")?, row.try_get("citations_rank")?, row.try_get("h_index_rank")?];
        let Json(kept) = row.try_get("details")?;
        Ok(Self::new(row.try_get("rank")?, row.try_get("id")?, ranks, kept))
    }
}
