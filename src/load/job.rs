//! What a load is asked to do.

use super::curation::Request;
use super::enrichment::Enrichment;
use super::{teams, thesaurus};
use crate::domain::thesaurus::Vocabulary;
use crate::sources::discovery::Sources;
use crate::sources::filter::Filter;
use crate::sources::formats::ReadOptions;
use crate::sources::formats::classic::Table;

pub struct Job {
    pub sources: Sources,
    pub task: Task,
}

pub enum Task {
    Load,
    /// The sources are the classic tables in the warehouse's own database.
    Mirror(Mirror),
    Enrich(Enrichment),
    Decide(Request),
    Team(teams::Request),
    Thesaurus(thesaurus::Request),
    RemoveWorld,
    /// By its id or its name.
    RemoveSource(String),
    /// Only rebuilds what a migration has asked for.
    Upgrade,
}

pub struct Mirror {
    /// These are the whole truth: what they no longer hold is deleted from our copy.
    pub tables: Vec<Table>,
    pub fingerprint: String,
}

#[derive(Debug, Clone, Default)]
pub struct LoadOptions {
    pub replace: bool,
    pub dry_run: bool,
    pub strict: bool,
    /// The warehouse keeps the last one given.
    pub max_linking_byline: Option<i32>,
    /// The warehouse keeps this too, until its collection is replaced.
    pub split_namesakes: Option<bool>,
    /// For the rows of a thesaurus that name no vocabulary.
    pub thesaurus_for: Option<Vocabulary>,
    pub read: ReadOptions,
    pub filter: Filter,
}

impl Task {
    pub(super) fn mirror(&self) -> Option<&Mirror> {
        if let Self::Mirror(mirror) = self { Some(mirror) } else { None }
    }

    pub(super) fn team_request(&self) -> Option<&teams::Request> {
        if let Self::Team(request) = self { Some(request) } else { None }
    }

    pub(super) fn thesaurus_request(&self) -> Option<&thesaurus::Request> {
        if let Self::Thesaurus(request) = self { Some(request) } else { None }
    }

    pub(super) fn request(&self) -> Option<&Request> {
        if let Self::Decide(request) = self { Some(request) } else { None }
    }
}

impl From<Sources> for Job {
    fn from(sources: Sources) -> Self {
        Self { sources, task: Task::Load }
    }
}

impl From<Task> for Job {
    fn from(task: Task) -> Self {
        Self { sources: Sources::default(), task }
    }
}
