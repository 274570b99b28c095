//! The references of the whole collection, which a server reads only once a question needs them.

pub mod citable;
pub mod lists;
pub mod works;

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use tokio::sync::Mutex;

use super::collection::Collection;
use crate::store::tasks::in_task;
use crate::store::{Reader, Snapshot, versions_read};
use lists::ReferenceLists;
use works::CitedWorks;

/// They may take more memory than the columns, and most questions need neither.
const KEPT_WHILE_IDLE: Duration = Duration::from_secs(900);

/// Each is by data version.
pub struct References {
    reader: Reader,
    lists: Cache<String, Arc<ReferenceLists>>,
    works: Cache<String, Cited>,
    /// Whoever reads holds the lock, and the others wait for that.
    reading: Arc<Mutex<()>>,
}

/// The works, with the lists whose numbers they go by.
#[derive(Clone, Default)]
pub struct Cited {
    pub lists: Arc<ReferenceLists>,
    pub works: Arc<CitedWorks>,
}

impl References {
    pub fn new(reader: Reader) -> Self {
        let (lists, works) =
            (Cache::builder().time_to_idle(KEPT_WHILE_IDLE), Cache::builder().time_to_idle(KEPT_WHILE_IDLE));
        Self { reader, lists: lists.build(), works: works.build(), reading: Arc::default() }
    }

    pub async fn lists(&self, collection: &Collection) -> sqlx::Result<Arc<ReferenceLists>> {
        let keys = collection.columns.citations.len() as u32;
        let read = move |mut snapshot| async move { Ok(Arc::new(ReferenceLists::read(&mut snapshot, keys).await?)) };
        self.kept(&self.lists, collection.version(), read).await
    }

    pub async fn cited(&self, collection: &Collection) -> sqlx::Result<Cited> {
        let lists = self.lists(collection).await?;
        let read = move |mut snapshot| {
            let lists = lists.clone();
            async move { Ok(Cited { works: Arc::new(CitedWorks::read(&mut snapshot, &lists).await?), lists }) }
        };
        self.kept(&self.works, collection.version(), read).await
    }

    /// Frees their memory at once.
    pub async fn forget(&self) {
        self.lists.invalidate_all();
        self.works.invalidate_all();
        self.free_idle().await;
    }

    /// A cache that nobody uses drops nothing by itself.
    pub async fn free_idle(&self) {
        self.lists.run_pending_tasks().await;
        self.works.run_pending_tasks().await;
    }

    pub fn bytes(&self) -> usize {
        let lists = self.lists.iter().map(|(_, lists)| lists.bytes());
        lists.chain(self.works.iter().map(|(_, cited)| cited.works.bytes())).sum()
    }

    /// It is empty if a load has overtaken the request, which is then run again.
    async fn kept<T, F>(
        &self,
        cache: &Cache<String, T>,
        version: &str,
        read: impl Fn(Snapshot) -> F + Send + 'static,
    ) -> sqlx::Result<T>
    where
        T: Clone + Default + Send + Sync + 'static,
        F: Future<Output = sqlx::Result<T>> + Send,
    {
        if let Some(found) = cache.get(version).await {
            return Ok(found);
        }
        self.reader.lane.give_up_turn();
        let (cache, reader, version) = (cache.clone(), self.reader.clone(), version.to_owned());
        let lock = self.reading.clone().lock_owned().await;
        // In a task of its own, so that a request that gives up does not undo it for the next.
        let reading = async move {
            let _lock = lock;
            loop {
                if let Some(found) = cache.get(&version).await {
                    return Ok((version, found));
                }
                let snapshot = reader.snapshot_beside_the_lane().await?;
                if snapshot.version != version {
                    return Ok((snapshot.version, T::default()));
                }
                let reading = read(snapshot);
                match reading.await {
                    Err(error) if Snapshot::wait_if_locked(&error).await => {}
                    outcome => cache.insert(version.clone(), outcome?).await,
                }
            }
        };
        let (version, found) = in_task::<sqlx::Result<_>, _>(reading).await?;
        versions_read::note(&version);
        Ok(found)
    }
}
