//! Lists, all paged the same way.
//!
//! A list's SQL is a `WITH` clause that defines two things:
//! - `head`: one row with the list's `count`, or no row if its subject is unknown;
//! - `items`: its rows, each with a `sort_value` (float8) and a `sort_id` (text) that order them totally.
//!
//! Whatever is costly to work out for an item goes in its details: a query on `page`, the items to be shown.

use std::marker::PhantomData;

use futures_util::stream;
use serde::{Deserialize, Serialize};
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};

use super::download::Download;
use crate::domain::Versioned;
use crate::store::lane::aside;
use crate::store::statement::Statement;
use crate::store::template::Template;
use crate::store::{Reader, Snapshot, required};

const NEXT_BATCH: &str = "FETCH 500 FROM download";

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

    pub(super) fn detailed(statement: Statement, details: impl Into<Template>) -> Self {
        Self { statement: statement.append(include_str!("sql/page.sql")).fill("details", details), rows: PhantomData }
    }

    pub(super) fn selecting(&self, select: &'static str, after: Option<Position>, limit: i64) -> Statement {
        let Position(value, id) = after.unwrap_or(Position::START);
        self.statement.clone().append(select).bind("after_value", value).bind("after_id", id).bind("limit", limit)
    }
}

/// What can be answered a page at a time, or whole.
pub trait Listed {
    type Item: Send + 'static;
    type Head;

    /// `None` if the list's subject is unknown.
    async fn page(
        &self,
        reader: &Reader,
        after: Option<Position>,
        limit: usize,
    ) -> sqlx::Result<Versioned<Option<Page<Self::Item, Self::Head>>>>;

    /// `None` if there is no row, whether the list is empty or its subject unknown.
    /// The first batch is in hand on return, so a query that fails or takes too long does so here.
    async fn download(
        &self,
        reader: &Reader,
        after: Option<Position>,
    ) -> sqlx::Result<Option<Versioned<Download<Self::Item>>>>;
}

/// A place in a list's order.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Position(pub(crate) f64, pub(crate) String);

impl Position {
    pub(super) const START: Self = Self(f64::NEG_INFINITY, String::new());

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

impl<T: FromPgRow, H: FromPgRow> Listed for Listing<T, H> {
    type Item = T;
    type Head = H;

    async fn page(
        &self,
        reader: &Reader,
        after: Option<Position>,
        limit: usize,
    ) -> sqlx::Result<Versioned<Option<Page<T, H>>>> {
        // One row more than asked for shows whether the list goes on.
        let statement = self.selecting(include_str!("sql/page_with_head.sql"), after, limit as i64 + 1);
        let Versioned { version, value: rows } = reader.fetch(statement).await?;
        let Some(first) = required(&rows[0], "count")? else { return Ok(Versioned { version, value: None }) };

        let shown = if required(first, "sort_id")?.is_some() { &rows[..rows.len().min(limit)] } else { &[] };
        let continues_after = match shown.last() {
            Some(last) if rows.len() > limit => Some(Position(last.try_get("sort_value")?, last.try_get("sort_id")?)),
            _ => None,
        };
        let items = decoded(shown)?;
        let page = Page { head: H::from_row(first)?, count: first.try_get("count")?, items, continues_after };
        Ok(Versioned { version, value: Some(page) })
    }

    async fn download(&self, reader: &Reader, after: Option<Position>) -> sqlx::Result<Option<Versioned<Download<T>>>> {
        let whole = self.selecting(include_str!("sql/page_as_stream.sql"), after, i64::MAX);
        let declare = &whole.prepend("DECLARE download NO SCROLL CURSOR FOR ");
        let begin = |mut snapshot: Snapshot| async move {
            snapshot.rows_unprepared(declare.clone()).await?;
            Ok((snapshot.rows_unprepared(Statement::new(NEXT_BATCH)).await?, snapshot))
        };
        let (rows, mut snapshot) = reader.in_snapshot(declare.effort, begin).await?;
        let Some(first) = rows.first() else { return Ok(None) };
        let (version, count) = (snapshot.version.clone(), first.try_get("count")?);
        snapshot.outlast_turn().await?;
        let rest = stream::try_unfold(snapshot, async |mut snapshot| {
            let items: Vec<T> = decoded(&snapshot.rows_unprepared(Statement::new(NEXT_BATCH)).await?)?;
            Ok((!items.is_empty()).then_some((items, snapshot)))
        });
        Ok(Some(Versioned { version, value: Download::new(count, decoded(&rows)?, rest) }))
    }
}

fn decoded<T: FromPgRow>(rows: &[PgRow]) -> sqlx::Result<Vec<T>> {
    aside(rows.len(), || rows.iter().map(T::from_row).collect())
}
