//! Keeps a server's columns at the version that PostgreSQL has, reading only the blocks that a load has changed.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use moka::future::Cache;
use moka::policy::EvictionPolicy;
use sqlx::{FromRow, Row};
use tokio::sync::{Mutex, watch};
use tokio::task::{block_in_place, spawn_blocking};
use tokio::time::{Instant, timeout, timeout_at};

use super::collection::Collection;
use super::descriptions::Descriptions;
use super::kept::Kept;
use super::references::References;
use super::thesaurus::{self, Thesauri};
use super::world::Loaded;
use crate::columns::{Blocks, Columns, Entry};
use crate::domain::article_set::ArticleSet;
use crate::domain::overview::Totals;
use crate::domain::thesaurus::Vocabulary;
use crate::domain::world::snapshot::World;
use crate::store::statement::Statement;
use crate::store::tasks::in_task;
use crate::store::{Reader, Snapshot, versions_read};

const BLOCKS_IN_A_BATCH: usize = 64;
const DIGESTS: &str =
    "SELECT coalesce(array_agg(block), '{}'), coalesce(array_agg(digest), '{}') FROM lotka.article_columns";
/// Long enough to read a page and ask for the next.
const KEPT_WHILE_IDLE: Duration = Duration::from_secs(300);
/// How long after a start or a load a look-up would rather wait for the columns than go without `impact`.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Engine {
    pub reader: Reader,
    /// Whoever brings it up to date holds the lock, and the others wait for that.
    state: Arc<Mutex<State>>,
    /// The same collection as in `state`, for a look that must not wait. Or else since when there has been none.
    current: watch::Sender<Result<Arc<Collection>, Instant>>,
    /// By data version and scope.
    pub(super) sets: Cache<String, Arc<ArticleSet>>,
    /// By data version and question.
    pub(super) rankings: Cache<String, Arc<Kept>>,
    pub(super) references: References,
    blocks_read: AtomicU64,
}

struct State {
    blocks: Blocks,
    digests: HashMap<i32, i64>,
    descriptions: Descriptions,
    thesauri: Thesauri,
    world: Loaded,
}

impl State {
    fn new(thesauri: Thesauri) -> Self {
        let blocks = Blocks::with_thesaurus(thesauri[Vocabulary::Keywords as usize].clone());
        Self {
            blocks,
            digests: HashMap::new(),
            descriptions: Descriptions::default(),
            thesauri,
            world: Loaded::default(),
        }
    }
}

pub struct EngineStats {
    pub column_bytes: u64,
    pub blocks_read: u64,
    pub query_bytes: u64,
}

fn cache<T: Send + Sync + 'static>(capacity: u64, bytes: fn(&T) -> usize) -> Cache<String, Arc<T>> {
    let weigh = move |key: &String, value: &Arc<T>| (key.len() + bytes(value)).try_into().unwrap_or(u32::MAX);
    let builder = Cache::builder().eviction_policy(EvictionPolicy::lru()).time_to_idle(KEPT_WHILE_IDLE);
    builder.max_capacity(capacity).weigher(weigh).build()
}

impl Engine {
    /// It reads the columns when a question needs them.
    /// `memory` is for running questions, and for what is kept of them for their next pages.
    pub fn new(reader: Reader, memory: u64) -> Arc<Self> {
        let (for_sets, for_rankings) = (memory / 32, memory / 4);
        let reader = reader.with_memory(memory - for_sets - for_rankings);
        Arc::new(Self {
            references: References::new(reader.clone()),
            reader,
            state: Arc::new(Mutex::new(State::new(Thesauri::default()))),
            current: watch::Sender::new(Err(Instant::now())),
            sets: cache(for_sets, |set| set.0.len() / 8),
            rankings: cache(for_rankings, Kept::bytes),
            blocks_read: 0.into(),
        })
    }

    /// Reads the columns at once, and again at each change of `versions`, so that a question seldom has to wait.
    pub fn start(reader: Reader, memory: u64, mut versions: watch::Receiver<Arc<str>>) -> Arc<Self> {
        let engine = Self::new(reader, memory);
        let follower = engine.clone();
        tokio::spawn(async move {
            loop {
                // A question that needs them tries again, and reports the fault.
                if let Ok(collection) = follower.collection().await {
                    spawn_blocking(move || collection.prepare());
                }
                loop {
                    match timeout(KEPT_WHILE_IDLE, versions.changed()).await {
                        Ok(Ok(())) => break,
                        Ok(Err(_)) => return,
                        Err(_) => follower.references.free_idle().await,
                    }
                }
            }
        });
        engine
    }

    /// Never older than what PostgreSQL has now.
    pub async fn collection(self: &Arc<Self>) -> sqlx::Result<Arc<Collection>> {
        let version = self.reader.data_version().await?;
        if let Some(collection) = self.if_at(&version) {
            return Ok(collection);
        }
        self.reader.lane.give_up_turn();
        let (engine, mut state) = (self.clone(), self.state.clone().lock_owned().await);
        // In a task of its own, so that a request that gives up does not undo it for the others.
        let reading = async move {
            if let Some(collection) = engine.if_at(&version) {
                return Ok(collection);
            }
            loop {
                match engine.read(&mut state, engine.reader.snapshot_beside_the_lane().await?).await {
                    Err(error) if Snapshot::wait_if_locked(&error).await => {}
                    outcome => return outcome,
                }
            }
        };
        let collection = in_task(reading).await?;
        versions_read::note(collection.version());
        Ok(collection)
    }

    /// For a look-up that has read this version. `None` if the columns are slow to come.
    pub(super) async fn collection_soon(self: &Arc<Self>, version: &str) -> sqlx::Result<Option<Arc<Collection>>> {
        if let Some(collection) = self.if_at(version) {
            return Ok(Some(collection));
        }
        let since = self.current.borrow().as_ref().err().copied().unwrap_or_else(Instant::now);
        timeout_at(since + PATIENCE.min(self.reader.pool.deadline / 2), self.collection()).await.ok().transpose()
    }

    /// For an answer of this version. It does not wait for the columns, and asks PostgreSQL only if they are not there.
    pub async fn world_at(&self, version: &str) -> sqlx::Result<Option<World>> {
        match self.if_at(version) {
            Some(collection) => Ok(collection.totals.world.clone()),
            None => Ok(self.reader.overview().await?.value.world),
        }
    }

    fn latest(&self) -> Option<Arc<Collection>> {
        self.current.borrow().clone().ok()
    }

    fn if_at(&self, version: &str) -> Option<Arc<Collection>> {
        self.latest().filter(|collection| collection.version() == version)
    }

    async fn read(&self, state: &mut State, mut snapshot: Snapshot) -> sqlx::Result<Arc<Collection>> {
        if let Some(collection) = self.if_at(&snapshot.version) {
            return Ok(collection);
        }
        // Nothing may be answered from these any more, so their memory is freed first.
        if self.latest().is_some() {
            block_in_place(|| drop(self.current.send_replace(Err(Instant::now()))));
        }
        self.sets.invalidate_all();
        self.rankings.invalidate_all();
        self.references.forget().await;

        let totals = Totals::from_row(&snapshot.rows(Statement::new("TABLE lotka.warehouse")).await?[0])?;
        let (thesauri, keywords) =
            (thesaurus::read(&mut snapshot, &state.thesauri).await?, Vocabulary::Keywords as usize);
        // Any block may have a keyword that is now another.
        if !Arc::ptr_eq(&thesauri[keywords], &state.thesauri[keywords]) {
            *state = State::new(thesauri.clone());
        }
        state.thesauri = thesauri;
        self.read_blocks(state, &mut snapshot).await?;
        state.descriptions.read(&mut snapshot).await?;
        state.world.update(&mut snapshot, &totals).await?;
        drop(snapshot);
        let collection = block_in_place(|| {
            Arc::new(Collection::new(
                Columns::new(state.blocks.clone(), totals.max_linking_byline),
                totals,
                state.descriptions.clone(),
                state.thesauri.clone(),
                state.world.clone(),
            ))
        });
        self.current.send_modify(|current| *current = Ok(collection.clone()));
        Ok(collection)
    }

    async fn read_blocks(&self, state: &mut State, snapshot: &mut Snapshot) -> sqlx::Result<()> {
        let (blocks, digests): (Vec<i32>, Vec<i64>) =
            FromRow::from_row(&snapshot.rows(Statement::new(DIGESTS)).await?[0])?;
        let stored: HashMap<i32, i64> = blocks.into_iter().zip(digests).collect();
        // With no block left, neither need the texts stay that they alone had.
        if state.digests.iter().all(|(block, digest)| stored.get(block) != Some(digest)) {
            *state = State::new(state.thesauri.clone());
        }
        let State { blocks, digests, .. } = state;
        digests
            .extract_if(|block, _| !stored.contains_key(block))
            .for_each(|(block, _)| blocks.replace(block as usize, &[]));

        let mut changed: Vec<i32> =
            stored.keys().copied().filter(|block| digests.get(block) != stored.get(block)).collect();
        changed.sort_unstable();
        for batch in changed.chunks(BLOCKS_IN_A_BATCH) {
            let sql = "SELECT block, entries FROM lotka.article_columns WHERE block = ANY ($blocks)";
            for row in snapshot.rows(Statement::new(sql).bind("blocks", batch)).await? {
                let (block, packed): (i32, &[u8]) = (row.try_get(0)?, row.try_get(1)?);
                let replaced =
                    block_in_place(|| Entry::unpack(packed).map(|entries| blocks.replace(block as usize, &entries)));
                replaced.map_err(|error| sqlx::Error::Decode(error.into()))?;
                digests.insert(block, stored[&block]);
                self.blocks_read.fetch_add(1, Relaxed);
            }
        }
        Ok(())
    }

    pub async fn stats(&self) -> EngineStats {
        self.sets.run_pending_tasks().await;
        self.rankings.run_pending_tasks().await;
        EngineStats {
            column_bytes: (self.latest().map_or(0, |collection| collection.bytes()) + self.references.bytes()) as u64,
            blocks_read: self.blocks_read.load(Relaxed),
            query_bytes: self.reader.lane.memory.reserved_bytes()
                + self.reader.lane.download_memory.reserved_bytes()
                + self.sets.weighted_size()
                + self.rankings.weighted_size(),
        }
    }
}
