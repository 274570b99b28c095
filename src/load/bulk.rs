//! Many rows into a table, and out of a query, within the load's one transaction.

use std::error::Error;
use std::pin::Pin;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use bytes::{BufMut, Bytes, BytesMut};
use futures_util::SinkExt;
use tokio_postgres::types::{FromSql, IsNull, ToSql, Type, to_sql_checked};
use tokio_postgres::{CopyInSink, Portal, Row, Transaction};

/// The signature of COPY's binary format, with no flags and no extension.
const HEADER: &[u8] = b"PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0";
/// The driver's own binary writer sends every 4 kB, which leaves PostgreSQL waiting for much of a load.
const CHUNK_BYTES: usize = 1 << 17;
/// A batch of whole works ends early at this size, which is looked at after each few.
const BATCH_BYTES: usize = 32 << 20;
const WORKS_AT_ONCE: i32 = 32;

pub struct Table {
    name: &'static str,
    types: Vec<Type>,
}

/// The connection does nothing else until it is finished.
pub struct Writer {
    sink: Pin<Box<CopyInSink<Bytes>>>,
    types: Vec<Type>,
    chunk: BytesMut,
}

impl Table {
    pub async fn open(transaction: &Transaction<'_>, name: &'static str) -> Result<Self> {
        let statement = transaction.prepare(&format!("SELECT * FROM {name}")).await?;
        Ok(Self { name, types: statement.columns().iter().map(|column| column.type_().clone()).collect() })
    }

    pub async fn writer(&self, transaction: &Transaction<'_>) -> Result<Writer> {
        let copy = transaction.copy_in(&format!("COPY {} FROM STDIN BINARY", self.name)).await?;
        Ok(Writer { sink: Box::pin(copy), types: self.types.clone(), chunk: HEADER.into() })
    }
}

impl Writer {
    pub async fn to(transaction: &Transaction<'_>, table: &'static str) -> Result<Self> {
        Table::open(transaction, table).await?.writer(transaction).await
    }

    /// A value for each column, in order.
    pub async fn row(&mut self, values: &[&(dyn ToSql + Sync)]) -> Result<()> {
        ensure!(values.len() == self.types.len(), "{} values for {} columns", values.len(), self.types.len());
        self.chunk.put_i16(values.len() as i16);
        for (value, column) in values.iter().zip(&self.types) {
            let length_at = self.chunk.len();
            self.chunk.put_i32(-1);
            if let IsNull::No = value.to_sql_checked(column, &mut self.chunk).map_err(|error| anyhow!(error))? {
                let length = i32::try_from(self.chunk.len() - length_at - 4)?;
                self.chunk[length_at..][..4].copy_from_slice(&length.to_be_bytes());
            }
        }
        if self.chunk.len() >= CHUNK_BYTES {
            self.sink.send(self.chunk.split().freeze()).await?;
        }
        Ok(())
    }

    pub async fn finish(mut self) -> Result<()> {
        self.chunk.put_i16(-1);
        self.sink.send(self.chunk.freeze()).await?;
        self.sink.as_mut().finish().await?;
        Ok(())
    }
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

/// A query's rows, a batch at a time. The connection is free between batches.
pub struct Batches<'a> {
    transaction: &'a Transaction<'a>,
    portal: Portal,
    size: i32,
    /// The rows to ask for at once.
    step: i32,
}

impl<'a> Batches<'a> {
    pub async fn of(transaction: &'a Transaction<'a>, query: &str, size: i32) -> Result<Self> {
        Ok(Self { transaction, portal: transaction.bind(query, &[]).await?, size, step: size })
    }

    /// For rows that hold whole works, each of which may take megabytes.
    pub async fn of_works(transaction: &'a Transaction<'a>, query: &str, size: i32) -> Result<Self> {
        Ok(Self { step: WORKS_AT_ONCE, ..Self::of(transaction, query, size).await? })
    }

    pub async fn next(&self) -> Result<Option<Vec<Row>>> {
        let (mut rows, mut bytes) = (Vec::new(), 0);
        while rows.len() < self.size as usize && bytes < BATCH_BYTES {
            let more = self.transaction.query_portal(&self.portal, self.step).await?;
            let is_last = more.len() < self.step as usize;
            bytes += more.iter().map(Row::raw_size_bytes).sum::<usize>();
            rows.extend(more);
            if is_last {
                break;
            }
        }
        Ok((!rows.is_empty()).then_some(rows))
    }

    /// Each batch is taken in on another thread while the next arrives.
    pub async fn fold<T: Send + 'static>(self, mut state: T, take: fn(&mut T, &Row)) -> Result<T> {
        let mut next = self.next().await?;
        while let Some(rows) = next {
            let taking = tokio::task::spawn_blocking(move || {
                rows.iter().for_each(|row| take(&mut state, row));
                state
            });
            next = self.next().await?;
            state = taking.await?;
        }
        Ok(state)
    }

    /// For rows in order of `group_of`. `work` is given whole groups, on another thread, while PostgreSQL stores what
    /// came of those before and sends more.
    pub async fn map_groups<K: PartialEq, T: Send + 'static>(
        self,
        group_of: fn(&Row) -> K,
        work: impl Fn(&[Row]) -> Vec<T> + Send + Sync + 'static,
        mut store: impl AsyncFnMut(Vec<T>) -> Result<()>,
    ) -> Result<()> {
        let (work, mut next) = (Arc::new(work), self.next().await?);
        let (mut rows, mut done) = (Vec::new(), Vec::new());
        loop {
            let ended = next.is_none();
            rows.extend(next.into_iter().flatten());
            // The last group may go on in the next batch.
            let last = rows.last().map(group_of);
            let whole = rows.partition_point(|row| ended || Some(group_of(row)) != last);
            let (whole, work): (Vec<Row>, _) = (rows.drain(..whole).collect(), work.clone());
            let working = tokio::task::spawn_blocking(move || work(&whole));
            store(done).await?;
            next = if ended { None } else { self.next().await? };
            done = working.await?;
            if ended {
                return store(done).await;
            }
        }
    }
}
