//! What every handler has at hand.

use std::sync::Arc;

use super::access::{Access, ApiKey};
use super::cache::AnswerCache;
use super::counters::Counters;
use super::writers::Writers;
use crate::graph::Graph;
use crate::query::engine::Engine;
use crate::store::{Address, Reader, VersionWatch};
use crate::workbench::Workbench;

pub struct Services {
    pub reader: Reader,
    pub graph: Graph,
    pub engine: Arc<Engine>,
    pub versions: Arc<VersionWatch>,
    pub cache: Arc<AnswerCache>,
    pub counters: Arc<Counters>,
    pub access: Arc<Access>,
    /// For the reads that the commands' own code does.
    pub warehouse: Option<Address>,
    pub writing: Option<Arc<Writing>>,
    /// The OpenAPI document, with its invented examples.
    pub document: serde_json::Value,
}

/// The workbench, and who may use it.
pub struct Writing {
    pub workbench: Arc<Workbench>,
    pub token: ApiKey,
    pub writers: Writers,
}

pub type App = Arc<Services>;
