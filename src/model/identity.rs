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

/// Who an author is. No scope changes it.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema, sqlx::FromRow)]
pub struct Identified {
    /// Their ORCID, if a source gives one. Of a merged author with two, the one on most articles.
    #[schema(required, example = "0000-0000-0000-001X")]
    pub orcid: Option<String>,
    /// Each spelling of their name on a byline, the commonest first.
    #[schema(example = json!(["Orla Venn", "O. Venn"]))]
    pub name_variants: Vec<String>,
    /// How sure it is that their articles are one person's.
    #[sqlx(flatten)]
    pub identity: Identity,
}

/// What an author's grouping rests on.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema, sqlx::FromRow)]
pub struct Identity {
    /// With `name`, the author may be several people.
    pub basis: Basis,
    /// Other authors with the same family name and first initial.
    pub namesakes: i64,
}
