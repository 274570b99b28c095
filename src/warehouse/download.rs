//! A whole list, fetched a batch at a time from a cursor.

use std::time::Duration;

use futures_util::Stream;
use sqlx::Row;
use sqlx::postgres::PgRow;
use tokio::sync::mpsc;
use tracing::Instrument;

use super::listing::{FromPgRow, Listing, Position};
use super::statement::Statement;
use super::{Reader, Snapshot};
use crate::model::Seen;

const NEXT_BATCH: &str = "FETCH 500 FROM download";
/// A client that reads nothing for this long loses its download, which holds a connection.
const LONGEST_STALL: Duration = Duration::from_secs(60);

pub struct Download<T> {
    pub count: i64,
    /// An empty batch marks the end, so a list that was broken off cannot pass for a whole one.
    batches: mpsc::Receiver<sqlx::Result<Vec<T>>>,
}

impl<T> Download<T> {
    pub fn into_batches(self) -> impl Stream<Item = sqlx::Result<Vec<T>>> {
        futures_util::stream::try_unfold(self.batches, async |mut batches| {
            let batch = batches.recv().await.ok_or(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))??;
            Ok((!batch.is_empty()).then_some((batch, batches)))
        })
    }
}

impl Reader {
    /// `None` if there is no row, whether the list is empty or its subject unknown.
    /// The first batch is in hand on return, so a query that fails or takes too long does so here.
    pub async fn download<T: FromPgRow, H>(
        &self,
        listing: &Listing<T, H>,
        after: Option<Position>,
    ) -> sqlx::Result<Option<Seen<Download<T>>>> {
        let turn = self.turn(&self.downloads).await?;
        let mut snapshot = self.snapshot().await?;
        let whole = listing.selecting(include_str!("sql/page_as_stream.sql"), after, i64::MAX);
        snapshot.rows_unprepared(whole.prepend("DECLARE download NO SCROLL CURSOR FOR ")).await?;
        let rows = snapshot.rows_unprepared(Statement::new(NEXT_BATCH)).await?;
        let Some(first) = rows.first() else { return Ok(None) };
        let (version, count) = (first.try_get("data_version")?, first.try_get("count")?);

        let (sender, batches) = mpsc::channel(1);
        let sending = async move {
            send_all(rows, snapshot, sender).await;
            drop(turn);
        };
        tokio::spawn(sending.in_current_span());
        Ok(Some(Seen { version, value: Download { count, batches } }))
    }
}

async fn send_all<T: FromPgRow>(first: Vec<PgRow>, mut snapshot: Snapshot, sender: mpsc::Sender<sqlx::Result<Vec<T>>>) {
    let mut rows = Ok(first);
    loop {
        let batch: sqlx::Result<Vec<T>> = rows.and_then(|rows| rows.iter().map(T::from_row).collect());
        let goes_on = batch.as_ref().is_ok_and(|batch| !batch.is_empty());
        if sender.send_timeout(batch, LONGEST_STALL).await.is_err() || !goes_on {
            return;
        }
        rows = snapshot.rows_unprepared(Statement::new(NEXT_BATCH)).await;
    }
}
