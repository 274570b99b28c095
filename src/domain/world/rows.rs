//! The lines of the job's result.

use serde::{Deserialize, Serialize};

use super::snapshot::World;
use crate::domain::impact::NormalizeBy;

/// That of a result's files. The job and the loader must agree on it.
pub const FORMAT: u32 = 1;
/// It marks a folder as a result, and lists the other files.
pub const SUMMARY_FILE: &str = "lotka-world.json";

/// The figures that the world's authors are ranked by.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum WorldMetric {
    Publications,
    Citations,
    HIndex,
}

impl WorldMetric {
    pub const ALL: [Self; 3] = [Self::Publications, Self::Citations, Self::HIndex];

    pub fn name(self) -> &'static str {
        ["publications", "citations", "h_index"][self as usize]
    }
}

/// A line of a result.
#[derive(Debug, Clone, PartialEq)]
pub enum WorldRow {
    /// With a hash of the whole result.
    Summary(World, String),
    Cell(WorldCell),
    Distribution(Distribution),
    Author(KeptAuthor),
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct WorldCell {
    pub by: NormalizeBy,
    pub category: Option<String>,
    pub year: i32,
    pub genre: String,
    pub citations: Vec<i32>,
    pub weights: Vec<i64>,
}

/// How many `authors` have each of the `values`, which go from the lowest up.
#[derive(Debug, Clone, PartialEq, Deserialize, sqlx::FromRow)]
pub struct Distribution {
    pub metric: WorldMetric,
    pub field: Option<String>,
    pub name: Option<String>,
    pub values: Vec<i64>,
    pub authors: Vec<i64>,
}

/// The warehouse stores these as JSON, so a field may be added but never renamed or removed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptAuthor {
    pub source_id: String,
    pub name: String,
    pub orcid: Option<String>,
    pub publications: i32,
    pub citations: i64,
    pub h_index: i32,
    pub g_index: i32,
    pub i10_index: i32,
    pub first_year: Option<i32>,
    pub field: Option<String>,
    pub top_journals: Option<Tied<(String, String)>>,
    pub productive_years: Option<Tied<i32>>,
    pub influential_years: Option<Tied<i32>>,
}

/// The best and those that equal it on the first criterion, with the best one's figures. A journal is its id and title.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tied<T> {
    pub tied: Vec<T>,
    pub publications: i32,
    pub citations: i64,
}

impl KeptAuthor {
    /// In the order of `WorldMetric::ALL`.
    pub fn values(&self) -> [i64; 3] {
        [self.publications.into(), self.citations, self.h_index.into()]
    }
}
