//! How sure it is that an author is one person.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// From this `lumping_risk` on, an author is shown and listed as doubtful.
pub const HIGH_LUMPING_RISK: f64 = 0.5;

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
    /// What holds the articles together.
    pub basis: Basis,
    /// Other authors with the same family name and first initial.
    pub namesakes: i64,
    /// The estimated chance that over a tenth of their articles are someone else's. It is 0 only for one article, and
    /// high from the `high_lumping_risk` of /v1/options on.
    #[schema(minimum = 0, maximum = 1, example = 0.04)]
    pub lumping_risk: f64,
    /// For a classic id whose risk is high, what a load with `--split-namesakes` would make of it. Null if that would
    /// leave it whole, and in a collection of over 20,000 articles, where it is not worked out.
    #[schema(required)]
    #[sqlx(json(nullable))]
    pub split: Option<SplitPreview>,
}

/// What `--split-namesakes` would make of a classic id.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct SplitPreview {
    /// The authors among whom its articles would be divided.
    pub authors: i32,
    /// The most of them that one would have.
    pub largest: i32,
}
