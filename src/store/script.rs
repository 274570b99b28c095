//! SQL for the driver that can COPY: one statement or several, with values bound by name.

use std::time::Instant;

use anyhow::{Context, Result};
use tokio_postgres::types::{FromSqlOwned, ToSql, Type};
use tokio_postgres::{Portal, Row, Transaction};

use super::template::Template;

/// What can be bound. PostgreSQL is told its type, and so never has to infer one.
pub trait Value: ToSql + Send + Sync {
    const TYPE: Type;
}

pub trait Element: ToSql + Send + Sync {
    const ARRAY: Type;
}

macro_rules! values {
    ($($rust:ty: $one:ident, $array:ident;)*) => {$(
        impl Value for $rust { const TYPE: Type = Type::$one; }
        impl Element for $rust { const ARRAY: Type = Type::$array; }
    )*};
}

values! {
    bool: BOOL, BOOL_ARRAY;
    i32: INT4, INT4_ARRAY;
    i64: INT8, INT8_ARRAY;
    f64: FLOAT8, FLOAT8_ARRAY;
    &str: TEXT, TEXT_ARRAY;
    String: TEXT, TEXT_ARRAY;
    Vec<u8>: BYTEA, BYTEA_ARRAY;
}

impl<T: Element> Element for Option<T> {
    const ARRAY: Type = T::ARRAY;
}

impl<T: Element> Value for Vec<T> {
    const TYPE: Type = T::ARRAY;
}

impl<T: Element> Value for &[T] {
    const TYPE: Type = T::ARRAY;
}

impl<T: Value> Value for Option<T> {
    const TYPE: Type = T::TYPE;
}

impl<T: Value> Value for &T {
    const TYPE: Type = T::TYPE;
}

type Bound<'a> = (&'static str, Type, Box<dyn ToSql + Send + Sync + 'a>);

/// Each statement is planned for its values, so a branch that a bound flag or a null rules out costs nothing.
pub struct Script<'a> {
    template: Template,
    values: Vec<Bound<'a>>,
}

pub fn sql<'a>(text: impl Into<Template>) -> Script<'a> {
    Script { template: text.into(), values: Vec::new() }
}

impl<'a> Script<'a> {
    pub fn bind<T: Value + 'a>(mut self, name: &'static str, value: T) -> Self {
        self.values.push((name, T::TYPE, Box::new(value)));
        self
    }

    #[track_caller]
    pub fn fill(self, slot: &'static str, fragment: impl Into<Template>) -> Self {
        Self { template: self.template.fill(slot, fragment), ..self }
    }

    /// Fills a slot with SQL that brings its own values.
    #[track_caller]
    pub fn include(mut self, slot: &'static str, part: Self) -> Self {
        self.values.extend(part.values);
        self.fill(slot, part.template)
    }

    /// The rows that the statements return.
    pub async fn run(&self, transaction: &Transaction<'_>) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        for statement in self.template.statements() {
            let (began, (text, values)) = (Instant::now(), self.finish(&statement));
            rows.extend(transaction.query_typed(&text, &values).await?);
            tracing::trace!(elapsed = ?began.elapsed(), statement = ?text);
        }
        Ok(rows)
    }

    /// The last row.
    pub async fn row(&self, transaction: &Transaction<'_>) -> Result<Row> {
        self.run(transaction).await?.pop().context("a statement returned no row")
    }

    /// The first column of the last row.
    pub async fn value<T: FromSqlOwned>(&self, transaction: &Transaction<'_>) -> Result<T> {
        Ok(self.row(transaction).await?.try_get(0)?)
    }

    /// The first column of every row.
    pub async fn column<T: FromSqlOwned>(&self, transaction: &Transaction<'_>) -> Result<Vec<T>> {
        self.run(transaction).await?.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }

    pub async fn exists(self, transaction: &Transaction<'_>) -> Result<bool> {
        sql("SELECT EXISTS ({query})").include("query", self).value(transaction).await
    }

    pub(super) async fn portal(&self, transaction: &Transaction<'_>) -> Result<Portal> {
        let (text, values) = self.finish(&self.template);
        let (values, types): (Vec<_>, Vec<_>) = values.into_iter().unzip();
        Ok(transaction.bind(&transaction.prepare_typed(&text, &types).await?, &values).await?)
    }

    /// A statement is sent only the values that it names.
    fn finish(&self, statement: &Template) -> (String, Vec<(&(dyn ToSql + Sync), Type)>) {
        let mut used: Vec<&Bound> = Vec::new();
        let text = statement.finish(|name| {
            if !used.iter().any(|value| value.0 == name) {
                used.push(self.values.iter().find(|value| value.0 == name)?);
            }
            used.iter().position(|value| value.0 == name).map(|at| at + 1)
        });
        (text, used.into_iter().map(|(_, kind, value)| (&**value as _, kind.clone())).collect())
    }
}
