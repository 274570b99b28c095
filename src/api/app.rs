//! What every handler has at hand.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::cache::AnswerCache;
use super::counters::Counters;
use crate::graph::Graph;
use crate::store::{Reader, VersionWatch};

pub struct Services {
    pub reader: Reader,
    pub graph: Graph,
    pub versions: Arc<VersionWatch>,
    pub cache: Arc<AnswerCache>,
    pub counters: Arc<Counters>,
    /// One for each core, for work on graphs that is too slow for the async threads.
    pub cores: Arc<Semaphore>,
    pub deadline: Duration,
}

pub type App = Arc<Services>;
