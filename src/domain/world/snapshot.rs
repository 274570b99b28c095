//! The summary of a snapshot, as the job writes it and the overview serves it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const PARTIAL: &str = "This collection has works that were chosen for their top authors, and lacks the other works of \
                           their co-authors. So the co-authors' figures, and the links among them, are partial.";

/// The snapshot that `baseline=world` and `population=world` stand on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct World {
    /// What it is a snapshot of.
    pub source: WorldSource,
    /// That of its manifest, or else of its latest partition or file.
    #[schema(example = "2026-06-25")]
    pub date: String,
    /// The size of its files.
    pub bytes: i64,
    /// Its works that count.
    pub works: i64,
    /// Their authors who have an id: the population of the world's rankings.
    pub authors: i64,
    /// Whether any of it was invented by `lotka generate`.
    pub synthetic: bool,
    /// What its figures count.
    pub citations: WorldCitations,
    /// The share of authors that the job kept by each figure, in percent.
    #[schema(example = 0.01)]
    pub percent: f64,
    /// The authors who are in that share by publications, citations or h-index.
    pub kept_authors: i64,
    /// All their works, and those of `organizations` and `countries`.
    pub kept_works: i64,
    /// The organisations of which the job kept all works too.
    pub organizations: Vec<String>,
    /// Likewise the countries.
    pub countries: Vec<String>,
    /// The lines of the snapshot that count in nothing.
    pub left_out: LeftOut,
    /// Whether the collection has kept works, as it has unless they were loaded with `--baseline-only`. The figures of
    /// the other authors on them are then partial.
    #[serde(default)]
    pub works_loaded: bool,
}

/// OpenAlex's works, the classic tables, or INSPIRE-HEP's dump.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum WorldSource {
    Openalex,
    Classic,
    Inspire,
}

/// The counts that the snapshot has `reported`, the `references` of its own works, or those of them that share no author
/// with the cited work (`references_without_self`).
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum WorldCitations {
    Reported,
    References,
    ReferencesWithoutSelf,
}

/// Lines of a snapshot, by why they were left out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LeftOut {
    /// OpenAlex's `is_xpac`, which its API leaves out too.
    pub xpac: i64,
    /// Covers, tables of contents and the like.
    pub paratext: i64,
    /// Named in the list of deletions.
    pub deleted: i64,
    /// Earlier versions or repeats of a work.
    pub superseded: i64,
    /// They could not be read, or name a work that is not there.
    pub bad_lines: i64,
}
