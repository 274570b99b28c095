//! A whole list, handed over a batch at a time.

use std::pin::pin;

use futures_util::{Stream, StreamExt, stream};
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tracing::Instrument;

pub struct Download<T> {
    pub count: i64,
    /// `None` marks the end, so a list that was broken off cannot pass for a whole one.
    batches: mpsc::Receiver<Option<sqlx::Result<Vec<T>>>>,
}

impl<T: Send + 'static> Download<T> {
    pub(super) fn start(
        count: i64,
        source: impl Stream<Item = sqlx::Result<Vec<T>>> + Send + 'static,
        turn: OwnedSemaphorePermit,
    ) -> Self {
        let (sender, batches) = mpsc::channel(1);
        let sending = async move {
            let (_turn, mut source) = (turn, pin!(source));
            loop {
                let batch = source.next().await;
                let goes_on = matches!(batch, Some(Ok(_)));
                if sender.send(batch).await.is_err() || !goes_on {
                    return;
                }
            }
        };
        tokio::spawn(sending.in_current_span());
        Self { count, batches }
    }

    pub fn into_batches(self) -> impl Stream<Item = sqlx::Result<Vec<T>>> {
        stream::try_unfold(self.batches, async |mut batches| {
            let batch = batches.recv().await.ok_or(sqlx::Error::WorkerCrashed)?;
            Ok(batch.transpose()?.map(|batch| (batch, batches)))
        })
    }
}
