//! What every handler has at hand.

use std::sync::Arc;

use super::access::Access;
use super::cache::AnswerCache;
use super::counters::Counters;
use crate::graph::Graph;
use crate::query::engine::Engine;
use crate::store::{Reader, VersionWatch};

pub struct Services {
    pub reader: Reader,
    pub graph: Graph,
    pub engine: Arc<Engine>,
    pub versions: Arc<VersionWatch>,
    pub cache: Arc<AnswerCache>,
    pub counters: Arc<Counters>,
    pub access: Arc<Access>,
    /// The OpenAPI document, with its invented examples.
    pub document: serde_json::Value,
}

pub type App = Arc<Services>;
