//! How sure it is that an author is one person.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What holds at least half of an author's articles together: a decision made with `lotka authors`, an ORCID, a
/// source's author id, evidence such as shared co-authors, or only the name. A classic table's id counts as a name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Basis {
    Curated,
    Orcid,
    SourceId,
    Evidence,
    #[default]
    Name,
}

impl Basis {
    /// As in the API and the warehouse.
    pub fn name(self) -> &'static str {
        match self {
            Self::Curated => "curated",
            Self::Orcid => "orcid",
            Self::SourceId => "source_id",
            Self::Evidence => "evidence",
            Self::Name => "name",
        }
    }
}

/// The fields of an `Author` that no scope changes.
#[derive(Serialize, Deserialize, sqlx::FromRow)]
pub struct Identified {
    pub orcid: Option<String>,
    pub name_variants: Vec<String>,
    #[sqlx(flatten)]
    pub identity: Identity,
}

/// What an author's grouping rests on.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema, sqlx::FromRow)]
pub struct Identity {
    /// With `name`, the author may be several people.
    pub basis: Basis,
    /// Other authors with the same family name and first initial.
    pub namesakes: i64,
}
