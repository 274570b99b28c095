//! What is known of a dataset beyond its record.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One line of an enrichment file.
#[derive(Debug, PartialEq)]
pub struct Fact {
    /// Any id or identifier, as it was written.
    pub dataset: String,
    pub says: Says,
}

#[derive(Debug, PartialEq)]
pub enum Says {
    Used { year: Option<i32>, details: Use },
    Topic(Topic),
    FairScore(f64),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum UseKind {
    Citation,
    Mention,
}

impl UseKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Citation => "citation",
            Self::Mention => "mention",
        }
    }
}

/// A citation or mention of a dataset, as `lotka enrich` gave it.
#[derive(Debug, PartialEq, Serialize, ToSchema, sqlx::FromRow)]
pub struct Use {
    /// Which of the two it is.
    #[schema(inline)]
    pub kind: UseKind,
    /// The work or page, as a scheme, a colon and a value.
    #[schema(example = "doi:10.5555/syn.1")]
    pub link: String,
    /// The largest weight that any line gave it.
    pub weight: f64,
    /// As the first line with a date wrote it.
    #[schema(required)]
    pub date: Option<String>,
    /// All who reported it.
    pub sources: Vec<String>,
}

/// The best-scoring of the topics that `lotka enrich topics` gave a work.
#[derive(Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Topic {
    /// The topic's id.
    #[schema(required)]
    pub id: Option<String>,
    /// Its name.
    #[schema(required)]
    pub name: Option<String>,
    /// How well it fits.
    pub score: f64,
    /// Who assigned it.
    #[schema(required)]
    pub source: Option<String>,
    /// The subfield, by which the divisors of the d-index are chosen.
    #[schema(required)]
    pub subfield_id: Option<String>,
    /// The subfield's name.
    #[schema(required)]
    pub subfield_name: Option<String>,
    /// The field that holds the subfield.
    #[schema(required)]
    pub field_id: Option<String>,
    /// The field's name.
    #[schema(required)]
    pub field_name: Option<String>,
    /// The domain that holds the field.
    #[schema(required)]
    pub domain_id: Option<String>,
    /// The domain's name.
    #[schema(required)]
    pub domain_name: Option<String>,
}

/// `d_index` = (`fair_score` / `fair_divisor` + `citations` / `citation_divisor` + `mentions` / `mention_divisor`) / 3.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct DIndexParts {
    /// The summed weights of the works that cite it. A link with no weight counts 1.
    citations: f64,
    /// The summed weights of its mentions.
    mentions: f64,
    /// FT: 13.46 unless `lotka enrich divisors` gave another.
    fair_divisor: f64,
    /// CTw: 1 unless another was given.
    citation_divisor: f64,
    /// MTw: 1 unless another was given.
    mention_divisor: f64,
}
