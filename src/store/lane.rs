//! The one lane in which every question waits that may be costly, so that look-ups always find a connection and a core.
//!
//! What a question costs cannot be told beforehand. So when the lane is full, a question gets a short trial beside
//! it, and joins the queue only if that is not enough.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout_at};

use super::memory::{Memory, Reservation};
use super::statement::Effort;
use super::tasks::{in_place, in_task, on_thread};

const SMALL_LIST_BYTES: usize = 1 << 20;
const TRIALS_IN_A_DEADLINE: u32 = 100;

tokio::task_local! {
    static QUESTION: Question;
}

struct Question {
    asked: Instant,
    turn: RefCell<Option<Turn>>,
}

/// All of this work shares one turn, from when it first needs one until it ends, and one limit on waiting.
pub async fn as_one_question<T>(work: impl Future<Output = T>) -> T {
    QUESTION.scope(Question { asked: Instant::now(), turn: RefCell::default() }, work).await
}

/// Keeps work on many rows from holding up the other requests of its thread.
pub fn aside<T>(rows: usize, work: impl FnOnce() -> T) -> T {
    if rows > 200 { in_place(work) } else { work() }
}

#[derive(Clone)]
pub struct Lane {
    turns: Arc<Semaphore>,
    trials: Arc<Semaphore>,
    /// A download keeps its connection between turns, for as long as its client takes to read.
    downloads: Arc<Semaphore>,
    /// For questions that work on the columns. Downloads have their own, so that a slow client holds up no question.
    pub memory: Memory,
    pub download_memory: Memory,
    trial_length: Duration,
    longest_wait: Duration,
}

/// The right to work, until every clone is dropped.
#[derive(Clone, Default)]
pub struct Turn {
    _permit: Option<Arc<OwnedSemaphorePermit>>,
    trial_ends: Option<Instant>,
}

impl Lane {
    pub fn new(connections: u32, deadline: Duration, longest_wait: Duration) -> Self {
        let share = |count: usize| Arc::new(Semaphore::new(count.max(1)));
        // More questions than cores would finish no sooner.
        let (cores, connections) = (std::thread::available_parallelism().map_or(1, usize::from), connections as usize);
        Self {
            turns: share(cores.min(connections / 2)),
            trials: share(cores.min(connections / 8)),
            downloads: share(connections / 3),
            memory: Memory::new(0),
            download_memory: Memory::new(0),
            trial_length: deadline / TRIALS_IN_A_DEADLINE,
            longest_wait,
        }
    }

    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: Memory::new(bytes - bytes / 3), download_memory: Memory::new(bytes / 3), ..self }
    }

    pub async fn reserve(&self, memory: &Memory, bytes: usize) -> sqlx::Result<Reservation> {
        if let Some(reserved) = memory.try_reserve(bytes) {
            return Ok(reserved);
        }
        // Those who hold the memory need turns to end.
        self.give_up_turn();
        self.patiently(memory.reserve(bytes)).await
    }

    /// From here on the memory counts among that of downloads. A small list never waits for it.
    pub async fn hold_for_download(&self, reserved: Option<&Reservation>) -> sqlx::Result<()> {
        let Some(reserved) = reserved else { return Ok(()) };
        let bytes = Some(reserved.bytes()).filter(|&bytes| bytes > SMALL_LIST_BYTES).unwrap_or(0);
        reserved.replace(self.reserve(&self.download_memory, bytes).await?);
        Ok(())
    }

    pub fn give_up_turn(&self) {
        swap_turn(None);
    }

    /// `work` must fail once a trial is over, and is then done again in a whole turn.
    pub async fn run<T, F>(&self, effort: Effort, work: impl Fn(Turn) -> F) -> sqlx::Result<T>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        let turn = self.take(effort).await?;
        let trial_ends = turn.trial_ends;
        match work(turn).await {
            Err(_) if trial_ends.is_some_and(|end| end <= Instant::now()) => {
                work(self.take(Effort::Heavy).await?).await
            }
            outcome => outcome,
        }
    }

    /// The turn that the question already has, if that will do.
    pub async fn take(&self, effort: Effort) -> sqlx::Result<Turn> {
        let held = swap_turn(None);
        let may_try = effort != Effort::Heavy && held.as_ref().is_none_or(|held| held.time_left().is_ok());
        let held = held.filter(|held| may_try || held.trial_ends.is_none());
        let turn = match held {
            Some(held) => held,
            None if may_try => self.patiently(self.next_free()).await?,
            None => self.patiently(self.whole_turn()).await?,
        };
        swap_turn(Some(turn.clone()));
        Ok(turn)
    }

    /// A whole turn or a trial, however long the wait.
    pub async fn next_free(&self) -> Turn {
        tokio::select! {
            biased;
            turn = self.whole_turn() => turn,
            permit = acquire(&self.trials) => {
                Turn { _permit: Some(Arc::new(permit)), trial_ends: Some(Instant::now() + self.trial_length) }
            }
        }
    }

    async fn whole_turn(&self) -> Turn {
        Turn { _permit: Some(Arc::new(acquire(&self.turns).await)), trial_ends: None }
    }

    pub fn free_download_place(&self) -> Option<OwnedSemaphorePermit> {
        self.downloads.clone().try_acquire_owned().ok()
    }

    /// Gives up the question's turn meanwhile, since the running downloads need turns to end.
    pub async fn wait_for_download_place(&self) -> sqlx::Result<OwnedSemaphorePermit> {
        self.give_up_turn();
        self.patiently(acquire(&self.downloads)).await
    }

    async fn patiently<T>(&self, waiting: impl Future<Output = T>) -> sqlx::Result<T> {
        let asked = QUESTION.try_with(|question| question.asked).unwrap_or_else(|_| Instant::now());
        timeout_at(asked + self.longest_wait, waiting).await.map_err(|_| sqlx::Error::PoolTimedOut)
    }
}

fn swap_turn(turn: Option<Turn>) -> Option<Turn> {
    QUESTION.try_with(|question| question.turn.replace(turn)).ok().flatten()
}

async fn acquire(share: &Arc<Semaphore>) -> OwnedSemaphorePermit {
    share.clone().acquire_owned().await.expect("a share is never closed")
}

impl Turn {
    /// `None` in a whole turn, and an error once a trial is over.
    pub fn time_left(&self) -> sqlx::Result<Option<Duration>> {
        let left = |end: Instant| end.checked_duration_since(Instant::now()).ok_or(sqlx::Error::PoolTimedOut);
        self.trial_ends.map(left).transpose()
    }

    /// Drops the work when a trial is over.
    pub async fn limit<T>(self, work: impl Future<Output = T>) -> sqlx::Result<T> {
        let Some(end) = self.trial_ends else { return Ok(work.await) };
        timeout_at(end, work).await.map_err(|_| sqlx::Error::PoolTimedOut)
    }

    /// PostgreSQL goes on with a statement whose request is given up, so the turn lasts until the statement ends.
    pub(super) async fn see_out<T: Send + 'static>(self, work: impl Future<Output = T> + Send + 'static) -> T {
        in_task(async move { (work.await, self).0 }).await
    }

    /// Works off the async threads. The turn lasts until that ends, even if the request is given up.
    pub async fn compute<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> T {
        on_thread(move || (work(), self).0).await
    }
}
