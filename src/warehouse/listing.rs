//! Lists, all paged the same way.
//!
//! A list's SQL is a `WITH` clause that defines two things:
//! - `head`: one row with the list's `count`, or no row if its subject is unknown;
//! - `items`: its rows, each with a `sort_value` (float8) and a `sort_id` (text) that order them totally.
//!
//! Whatever is costly to work out for an item goes in its details: a query on `page`, the items to be shown.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};

use super::statement::Statement;
use super::{Reader, required};
use crate::model::Seen;

pub trait FromPgRow: for<'r> FromRow<'r, PgRow> + Send + 'static {}
impl<T: for<'r> FromRow<'r, PgRow> + Send + 'static> FromPgRow for T {}

/// A list of `T`, whose head also holds an `H`.
pub struct Listing<T, H = ()> {
    /// With `page` and `shown` defined too.
    statement: Statement,
    rows: PhantomData<fn() -> (T, H)>,
}

impl<T, H> Listing<T, H> {
    pub(super) fn new(statement: Statement) -> Self {
        Self::detailed(statement, "SELECT * FROM page")
    }

    pub(super) fn detailed(statement: Statement, details: &'static str) -> Self {
        Self { statement: statement.append(include_str!("sql/page.sql")).fill("details", details), rows: PhantomData }
    }

    /// Replaces a `{slot}` of the details.
    pub(super) fn fill(self, slot: &'static str, fragment: &'static str) -> Self {
        Self { statement: self.statement.fill(slot, fragment), ..self }
    }

    pub(super) fn selecting(&self, select: &'static str, after: Option<Position>, limit: i64) -> Statement {
        let Position(value, id) = after.unwrap_or(Position(f64::NEG_INFINITY, String::new()));
        self.statement.clone().append(select).bind("after_value", value).bind("after_id", id).bind("limit", limit)
    }
}

/// A place in a list's order.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Position(f64, String);

impl Position {
    /// PostgreSQL's text cannot hold NUL.
    pub fn is_well_formed(&self) -> bool {
        !self.1.contains('\0')
    }
}

pub struct Page<T, H> {
    pub head: H,
    pub count: i64,
    pub items: Vec<T>,
    /// That of the last item, where more follow.
    pub continues_after: Option<Position>,
}

impl Reader {
    pub async fn page<T: FromPgRow, H: FromPgRow>(
        &self,
        listing: Listing<T, H>,
        after: Option<Position>,
        limit: usize,
    ) -> sqlx::Result<Seen<Option<Page<T, H>>>> {
        // One row more than asked for shows whether the list goes on.
        let statement = listing.selecting(include_str!("sql/page_with_head.sql"), after, limit as i64 + 1);
        let Seen { version, value: rows } = self.fetch(statement).await?;
        let Some(first) = required(&rows[0], "count")? else { return Ok(Seen { version, value: None }) };

        let shown = if required(first, "sort_id")?.is_some() { &rows[..rows.len().min(limit)] } else { &[] };
        let continues_after = match shown.last() {
            Some(last) if rows.len() > limit => Some(Position(last.try_get("sort_value")?, last.try_get("sort_id")?)),
            _ => None,
        };
        let items = shown.iter().map(T::from_row).collect::<sqlx::Result<_>>()?;
        let page = Page { head: H::from_row(first)?, count: first.try_get("count")?, items, continues_after };
        Ok(Seen { version, value: Some(page) })
    }
}
