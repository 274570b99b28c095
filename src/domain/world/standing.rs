//! Where an author stands among the world's.

use serde::Serialize;
use utoipa::ToSchema;

/// A number of the world's authors, or a rank among them, by each figure.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ByFigure {
    /// By number of works.
    publications: i64,
    /// By total citations.
    citations: i64,
    /// By h-index.
    h_index: i64,
}

impl From<[i64; 3]> for ByFigure {
    fn from([publications, citations, h_index]: [i64; 3]) -> Self {
        Self { publications, citations, h_index }
    }
}

/// 100 × rank / population, and at most 100: the x of "top x%".
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct TopPercent {
    /// By number of works.
    publications: f64,
    /// By total citations.
    citations: f64,
    /// By h-index.
    h_index: f64,
}

/// Where some figures rank among some of the world's authors.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct WorldStanding {
    /// The number of those authors.
    population: i64,
    /// 1 plus the number of them who are strictly better, so ties share a rank.
    ranks: ByFigure,
    /// The same as a share of the population.
    top_percent: TopPercent,
    /// How many of them have just that value. Where most do, its rank flatters it.
    tied: ByFigure,
}

impl WorldStanding {
    pub fn new(ranks: [i64; 3], tied: [i64; 3], population: i64) -> Self {
        let [publications, citations, h_index] = ranks.map(|rank| (100.0 * rank as f64 / population as f64).min(100.0));
        let top_percent = TopPercent { publications, citations, h_index };
        Self { population, ranks: ranks.into(), top_percent, tied: tied.into() }
    }
}

/// Where an author's figures in this whole collection would rank in the world. If it lacks some of their works, their true
/// standing may be higher.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct InWorld {
    /// That of the snapshot.
    #[schema(example = "2026-06-25")]
    pub date: String,
    #[serde(flatten)]
    pub standing: WorldStanding,
    /// The same among the authors of their field; null if none of their articles has a category that the world has.
    #[schema(required)]
    pub field: Option<InField>,
    /// Their figures in the snapshot itself; null unless the job kept them.
    #[schema(required)]
    pub own: Option<OwnFigures>,
    /// Says that their figures are partial, if they were not kept and the works of those who were are loaded.
    #[schema(required)]
    pub note: Option<&'static str>,
}

/// An author's field is the category with most of their articles, then most citations, then the lowest id.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct InField {
    /// The category's id.
    #[schema(example = "openalex.1702")]
    pub id: String,
    /// Its name, or else its id.
    pub name: String,
    #[serde(flatten)]
    pub standing: WorldStanding,
}

/// An author's figures over the whole snapshot, and where those rank.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct OwnFigures {
    /// Their id in the snapshot. Of an author who has several, that with most works.
    #[schema(example = "openalex:A900000000001")]
    pub source_id: String,
    /// The number of their works.
    pub publications: i64,
    /// The sum of those works' citations.
    pub citations: i64,
    /// The largest h such that h of their works have at least h citations each.
    pub h_index: i64,
    #[serde(flatten)]
    pub standing: WorldStanding,
}
