//! Lists that are worked out in memory. An item is made only if it is asked for, and its position is its index.

use std::ops::Range;
use std::sync::Arc;

use futures_util::stream;

use super::download::Download;
use super::listing::{Listed, Page, Position};
use super::selection::Selection;
use crate::domain::Versioned;
use crate::store::Reader;
use crate::store::memory::Reservation;
use crate::store::statement::Effort;
use crate::store::tasks::{in_place, on_thread};

pub(super) const DOWNLOAD_BATCH: usize = 500;

type Items<T> = Arc<dyn Fn(Range<usize>) -> Vec<T> + Send + Sync>;

pub struct Computed<T, H = ()> {
    head: Versioned<H>,
    count: usize,
    items: Items<T>,
    /// Or else its items are at hand, and need no turn.
    takes_work: bool,
    memory: Option<Arc<Reservation>>,
}

impl<T, H> Computed<T, H> {
    /// The selection's memory is held for as long as the list.
    pub(super) fn new(
        selection: Selection,
        head: H,
        count: usize,
        items: impl Fn(&Selection, Range<usize>) -> Vec<T> + Send + Sync + 'static,
    ) -> Self {
        let (head, memory) = (selection.versioned(head), selection.memory.clone());
        Self { head, count, memory, items: Arc::new(move |range| items(&selection, range)), takes_work: true }
    }

    pub fn of(head: Versioned<H>, items: Vec<T>) -> Self
    where
        T: Clone + Send + Sync + 'static,
    {
        Self {
            head,
            count: items.len(),
            memory: None,
            items: Arc::new(move |range| items[range].to_vec()),
            takes_work: false,
        }
    }
}

/// The items of a page, and the position of its last if more follow.
pub(super) fn range_after(after: Option<Position>, limit: usize, count: usize) -> (Range<usize>, Option<Position>) {
    let start = after.map_or(0, |after| after.0 as usize).min(count);
    let end = start.saturating_add(limit).min(count);
    (start..end, (end < count).then(|| Position(end as f64, String::new())))
}

impl<T: Send + 'static, H: Clone> Listed for Computed<T, H> {
    type Item = T;
    type Head = H;

    async fn page(
        &self,
        reader: &Reader,
        after: Option<Position>,
        limit: usize,
    ) -> sqlx::Result<Versioned<Option<Page<T, H>>>> {
        let (range, continues_after) = range_after(after, limit, self.count);
        let items = if self.takes_work {
            let _turn = reader.lane.take(Effort::Indexed).await?;
            in_place(|| (self.items)(range))
        } else {
            (self.items)(range)
        };
        let page = Page { head: self.head.value.clone(), count: self.count as i64, items, continues_after };
        Ok(Versioned { version: self.head.version.clone(), value: Some(page) })
    }

    async fn download(&self, reader: &Reader, after: Option<Position>) -> sqlx::Result<Option<Versioned<Download<T>>>> {
        reader.lane.hold_for_download(self.memory.as_deref()).await?;
        let batches = stream::try_unfold(
            (self.items.clone(), range_after(after, usize::MAX, self.count).0),
            async |(items, left)| {
                if left.is_empty() {
                    return Ok(None);
                }
                let (end, make) = (left.end.min(left.start + DOWNLOAD_BATCH), items.clone());
                let batch = on_thread(move || make(left.start..end)).await;
                Ok(Some((batch, (items, end..left.end))))
            },
        );
        Ok(Some(Versioned {
            version: self.head.version.clone(),
            value: Download::new(self.count as i64, Vec::new(), batches),
        }))
    }
}
