//! What a job is asked to do.

use super::jobs::Kind;
use super::upload::Upload;
use crate::domain::thesaurus::{Replacement, Vocabulary};
use crate::load::curation::Request;
use crate::load::curation::requests::some_of;
use crate::load::teams;
use crate::sources::services::Search;

const LONGEST_DESCRIPTION: usize = 400;

pub enum Change {
    Upload(Box<Upload>),
    Fetch(Search),
    RemoveSource(String),
    Decide(Request),
    Thesaurus { add: Vec<Replacement>, remove: Vec<String>, vocabulary: Vocabulary },
    Team(teams::Request),
}

impl Change {
    pub(super) fn kind(&self) -> Kind {
        match self {
            Self::Upload(_) => Kind::Upload,
            Self::Fetch(_) => Kind::Fetch,
            Self::RemoveSource(_) => Kind::RemoveSource,
            Self::Decide(Request::Undo(_)) => Kind::Undo,
            Self::Decide(_) => Kind::Decision,
            Self::Thesaurus { .. } => Kind::Thesaurus,
            Self::Team(_) => Kind::Team,
        }
    }

    /// One line, for the list of jobs and the log.
    pub(super) fn description(&self) -> String {
        let text = match self {
            Self::Upload(upload) => format!("Load {}", upload.name()),
            Self::Fetch(search) => format!("Fetch from {search}"),
            Self::RemoveSource(id) => format!("Remove source {id}"),
            Self::Decide(request) => decision(request),
            Self::Thesaurus { add, remove, vocabulary } => {
                let labels: Vec<&str> = add.iter().map(|row| &row.label).chain(remove).map(String::as_str).collect();
                format!("Change the thesaurus of {}: {}", vocabulary.in_prose(), some_of(&labels))
            }
            Self::Team(teams::Request::Add { team, authors, .. }) => format!("Add {} to {team}", some_of(authors)),
            Self::Team(teams::Request::Remove { team, authors }) => match &authors[..] {
                [] => format!("Remove the team {team}"),
                authors => format!("Take {} out of {team}", some_of(authors)),
            },
        };
        let shown = &text[..text.floor_char_boundary(LONGEST_DESCRIPTION)];
        shown.replace(char::is_control, " ") + if shown.len() < text.len() { "…" } else { "" }
    }
}

fn decision(request: &Request) -> String {
    match request {
        Request::Merge { author: kept, other } | Request::MergeOrganizations { organization: kept, other } => {
            format!("Merge {other} into {kept}")
        }
        Request::Split { author, articles } => format!("Split {} from {author}", some_of(articles)),
        Request::AssignAddress { address, organizations } => match &organizations[..] {
            [] => format!("Assign {address:?} to no organisation"),
            organizations => format!("Assign {address:?} to {}", some_of(organizations)),
        },
        Request::MergeArticles { article, other } => format!("Count {article} and {other} as one work"),
        Request::SplitArticles { article, other } => format!("Count {article} and {other} as two works"),
        Request::Undo(number) => format!("Undo decision {number}"),
    }
}
