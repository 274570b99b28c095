//! A whole list, handed over a batch at a time.

use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tracing::Instrument;

use crate::store::lane::{Lane, aside};

type Batches<B> = BoxStream<'static, sqlx::Result<B>>;

pub struct Download<T> {
    pub count: i64,
    batches: Batches<Vec<T>>,
}

impl<T: Send + 'static> Download<T> {
    pub(super) fn new(
        count: i64,
        first: Vec<T>,
        rest: impl Stream<Item = sqlx::Result<Vec<T>>> + Send + 'static,
    ) -> Self {
        Self { count, batches: stream::iter([Ok(first)]).chain(rest).boxed() }
    }

    pub(super) fn each_batch(self, complete: impl Fn(&mut [T]) + Send + 'static) -> Self {
        let completed = move |mut batch: Vec<T>| {
            complete(&mut batch);
            batch
        };
        Self { count: self.count, batches: self.batches.map_ok(completed).boxed() }
    }

    /// Each batch is read and written in a turn of its own, so no turn is held while the client reads.
    pub fn written<B: Send + 'static>(
        self,
        lane: Lane,
        place: OwnedSemaphorePermit,
        write: impl Fn(&[T]) -> B + Send + 'static,
    ) -> Batches<B> {
        in_turns(self.batches.map_ok(move |items| aside(items.len(), || write(&items))).boxed(), lane, place)
    }
}

fn in_turns<B: Send + 'static>(mut batches: Batches<B>, lane: Lane, place: OwnedSemaphorePermit) -> Batches<B> {
    // `None` marks the end, so a list that was broken off cannot pass for a whole one.
    let (sender, written) = mpsc::channel(1);
    let sending = async move {
        let _place = place;
        while let Ok(room) = sender.reserve().await {
            let _turn = lane.next_free().await;
            let batch = batches.next().await;
            let goes_on = matches!(batch, Some(Ok(_)));
            room.send(batch);
            if !goes_on {
                return;
            }
        }
    };
    tokio::spawn(sending.in_current_span());
    let received = stream::try_unfold(written, async |mut written| {
        let batch = written.recv().await.ok_or(sqlx::Error::WorkerCrashed)?;
        Ok(batch.transpose()?.map(|batch| (batch, written)))
    });
    received.boxed()
}
