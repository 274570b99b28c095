//! Many rows out of a query, a batch at a time. The connection is free between batches.

use std::sync::Arc;

use anyhow::Result;
use tokio_postgres::{Portal, Row, Transaction};

use super::script::Script;
use super::tasks::on_thread;

/// A batch of whole works ends early at this size, which is looked at after each few.
const BATCH_BYTES: usize = 32 << 20;
const WORKS_AT_ONCE: i32 = 32;

pub struct Batches<'a> {
    transaction: &'a Transaction<'a>,
    portal: Portal,
    size: i32,
    /// The rows to ask for at once.
    step: i32,
}

impl<'a> Batches<'a> {
    pub async fn of(transaction: &'a Transaction<'a>, query: Script<'_>, size: i32) -> Result<Self> {
        Ok(Self { transaction, portal: query.portal(transaction).await?, size, step: size })
    }

    /// For rows that hold whole works, each of which may take megabytes.
    pub async fn of_works(transaction: &'a Transaction<'a>, query: Script<'_>, size: i32) -> Result<Self> {
        Ok(Self { step: WORKS_AT_ONCE, ..Self::of(transaction, query, size).await? })
    }

    async fn next(&self) -> Result<Option<Vec<Row>>> {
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

    pub async fn for_each(self, mut take: impl FnMut(&Row) -> Result<()>) -> Result<()> {
        while let Some(rows) = self.next().await? {
            rows.iter().try_for_each(&mut take)?;
        }
        Ok(())
    }

    /// Each batch is taken in on another thread while the next arrives.
    pub async fn fold<T: Send + 'static>(self, mut state: T, take: fn(&mut T, &Row)) -> Result<T> {
        let mut next = self.next().await?;
        while let Some(rows) = next {
            let taking = on_thread(move || {
                rows.iter().for_each(|row| take(&mut state, row));
                state
            });
            next = self.next().await?;
            state = taking.await;
        }
        Ok(state)
    }

    /// `work` is given each batch on another thread, while PostgreSQL stores what came of the one before and sends
    /// the next. Neighbouring rows that `go_together` are never parted.
    pub async fn map<T: Send + 'static>(
        self,
        go_together: fn(&Row, &Row) -> bool,
        work: impl Fn(&[Row]) -> Result<T> + Send + Sync + 'static,
        mut store: impl AsyncFnMut(T) -> Result<()>,
    ) -> Result<()> {
        let (work, mut next) = (Arc::new(work), self.next().await?);
        let (mut waiting, mut done) = (Vec::new(), None);
        loop {
            let ended = next.is_none();
            waiting.extend(next.into_iter().flatten());
            // The last group may go on in the next batch.
            let whole = waiting.partition_point(|row| ended || !go_together(row, &waiting[waiting.len() - 1]));
            let (whole, work): (Vec<Row>, _) = (waiting.drain(..whole).collect(), work.clone());
            let working = on_thread(move || work(&whole));
            if let Some(done) = done {
                store(done).await?;
            }
            if ended {
                return store(working.await?).await;
            }
            next = self.next().await?;
            done = Some(working.await?);
        }
    }
}
