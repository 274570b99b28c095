//! Many rows into a table, by binary COPY and by column name.

use std::error::Error;
use std::pin::pin;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use bytes::{BufMut, Bytes, BytesMut};
use futures_util::SinkExt;
use tokio_postgres::Transaction;
use tokio_postgres::types::{FromSql, IsNull, ToSql, Type, to_sql_checked};

use super::template::Template;

/// The signature of COPY's binary format, with no flags and no extension.
const HEADER: &[u8] = b"PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0";
/// The driver's own binary writer sends every 4 kB, which leaves PostgreSQL waiting for much of a load.
const CHUNK_BYTES: usize = 1 << 17;

/// A column's name and its value.
pub type Cell<'a> = (&'static str, &'a (dyn ToSql + Sync));

/// `cells![key, title = work.title]` gives each column its value; a name alone stands for the variable of that name.
macro_rules! cells {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        [$((stringify!($name), cells!(@value $name $($value)?) as &(dyn tokio_postgres::types::ToSql + Sync))),*]
    };
}
pub(crate) use cells;

/// Rows that wait to be sent. They are encoded as they are pushed, which any thread may do.
#[derive(Clone)]
pub struct Rows {
    table: &'static str,
    types: Arc<[(String, Type)]>,
    /// Those of the first row, which every other must have too.
    columns: Vec<(&'static str, Type)>,
    bytes: BytesMut,
}

impl Rows {
    pub async fn of(transaction: &Transaction<'_>, table: &'static str) -> Result<Self> {
        let query = Template::new("TABLE {table}").fill("table", table).finish(|_| None);
        // JSON is sent as its text.
        let sent_as = |kind: &Type| if *kind == Type::JSON { Type::TEXT } else { kind.clone() };
        let described = transaction.prepare(&query).await?;
        let types = described.columns().iter().map(|column| (column.name().to_owned(), sent_as(column.type_())));
        Ok(Self { table, types: types.collect(), columns: Vec::new(), bytes: BytesMut::new() })
    }

    pub fn push<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) -> Result<()> {
        let (start, mut count) = (self.bytes.len(), 0);
        self.bytes.put_i16(0);
        for (name, value) in cells {
            if start == 0 && count == self.columns.len() {
                let known = self.types.iter().find(|column| column.0 == name);
                let (_, kind) = known.with_context(|| format!("{} has no column {name}", self.table))?;
                self.columns.push((name, kind.clone()));
            }
            let column = self.columns.get(count).filter(|column| column.0 == name);
            let (_, kind) = column.with_context(|| format!("only some rows of {} have {name}", self.table))?;
            let length_at = self.bytes.len();
            self.bytes.put_i32(-1);
            let written = value.to_sql_checked(kind, &mut self.bytes);
            if let IsNull::No = written.map_err(|error| anyhow!("{}.{name}: {error}", self.table))? {
                let length = i32::try_from(self.bytes.len() - length_at - 4)?;
                self.bytes[length_at..][..4].copy_from_slice(&length.to_be_bytes());
            }
            count += 1;
        }
        ensure!(count == self.columns.len(), "a row of {} lacks a column that others have", self.table);
        self.bytes[start..][..2].copy_from_slice(&(count as i16).to_be_bytes());
        Ok(())
    }

    /// Sends the rows so far, if there are any.
    pub async fn send(&mut self, transaction: &Transaction<'_>) -> Result<()> {
        if self.bytes.is_empty() {
            return Ok(());
        }
        let columns = Template::each("\"{name}\"", self.columns.iter().map(|column| column.0));
        let copy = Template::new("COPY {table} ({columns}) FROM STDIN BINARY").fill("table", self.table);
        let mut sink = pin!(transaction.copy_in(&copy.fill("columns", columns).finish(|_| None)).await?);
        self.bytes.put_i16(-1);
        let mut bytes = std::mem::take(&mut self.bytes).freeze();
        sink.feed(Bytes::from_static(HEADER)).await?;
        while !bytes.is_empty() {
            sink.feed(bytes.split_to(CHUNK_BYTES.min(bytes.len()))).await?;
        }
        sink.finish().await?;
        Ok(())
    }
}

/// Several tables' rows, in turn.
pub async fn send_all(transaction: &Transaction<'_>, tables: impl IntoIterator<Item = Rows>) -> Result<()> {
    for mut rows in tables {
        rows.send(transaction).await?;
    }
    Ok(())
}

/// Empty text and empty lists are stored as nulls.
pub fn unless_empty<T: Default + PartialEq>(value: &T) -> Option<&T> {
    (*value != T::default()).then_some(value)
}

/// A value of any type, on its way from one table to another.
#[derive(Debug)]
pub struct Verbatim<'a>(&'a [u8]);

impl<'a> FromSql<'a> for Verbatim<'a> {
    fn from_sql(_: &Type, bytes: &'a [u8]) -> Result<Self, Box<dyn Error + Sync + Send>> {
        Ok(Self(bytes))
    }

    fn accepts(_: &Type) -> bool {
        true
    }
}

impl ToSql for Verbatim<'_> {
    fn to_sql(&self, _: &Type, out: &mut BytesMut) -> Result<IsNull, Box<dyn Error + Sync + Send>> {
        out.extend_from_slice(self.0);
        Ok(IsNull::No)
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}
