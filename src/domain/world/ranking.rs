//! The rows of the world's ranking.

use serde::Serialize;
use utoipa::ToSchema;

use super::rows::{KeptAuthor, Tied};
use super::standing::ByFigure;
use crate::domain::article::JournalName;
use crate::domain::author::{BestYear, TopJournal};

/// An author in the world's ranking. The figures are those of the whole snapshot.
#[derive(Debug, Serialize, ToSchema)]
pub struct WorldAuthor {
    /// 1 plus the number of the world's authors who are strictly better by the figure asked for.
    rank: i64,
    /// Their id in this collection; null if none of their works is here.
    #[schema(required, example = "VennO")]
    id: Option<String>,
    /// Their id in the snapshot: `openalex:` and OpenAlex's, `local:` and a classic one, or `name:` and INSPIRE's name.
    #[schema(example = "openalex:A900000000001")]
    source_id: String,
    /// The name on most of their works.
    name: String,
    /// The ORCID on most of their works, if any has one.
    #[schema(required)]
    orcid: Option<String>,
    /// The number of their works.
    publications: i32,
    /// The sum of those works' citations.
    citations: i64,
    /// Citations per work, not rounded.
    avg_citations: f64,
    /// The largest h such that h of their works have at least h citations each.
    h_index: i32,
    /// The largest g, at most their number of works, such that the top g together have at least g² citations.
    g_index: i32,
    /// Their works with at least 10 citations.
    i10_index: i32,
    /// The year of their earliest work.
    #[schema(required)]
    first_year: Option<i32>,
    /// The id of the category with most of their works; null if none has one.
    #[schema(required, example = "openalex.1702")]
    field: Option<String>,
    /// Their rank by each figure.
    ranks: ByFigure,
    /// The journal with most of their works; null if none has a journal.
    #[schema(required)]
    top_journal: Option<TopJournal>,
    /// The year with most works, then most citations, then the earliest; null if no work has a year.
    #[schema(required)]
    most_productive_year: Option<BestYear>,
    /// The year with most citations per work, then most works, then the earliest; null if no work has a year.
    #[schema(required)]
    most_influential_year: Option<BestYear>,
}

impl WorldAuthor {
    pub fn new(rank: i64, id: Option<String>, ranks: [i64; 3], kept: KeptAuthor) -> Self {
        let KeptAuthor { source_id, name, orcid, publications, citations, h_index, g_index, i10_index, .. } = kept;
        let year = |years: Tied<i32>| BestYear::new(years.tied, years.publications, years.citations);
        let journal = |journals: Tied<(String, String)>| {
            let tied = journals.tied.into_iter().map(|(id, title)| JournalName { id, title }).collect();
            TopJournal::new(tied, journals.publications, publications)
        };
        Self {
            rank,
            id,
            source_id,
            name,
            orcid,
            publications,
            citations,
            avg_citations: citations as f64 / f64::from(publications),
            h_index,
            g_index,
            i10_index,
            first_year: kept.first_year,
            field: kept.field,
            ranks: ranks.into(),
            top_journal: kept.top_journals.map(journal),
            most_productive_year: kept.productive_years.map(year),
            most_influential_year: kept.influential_years.map(year),
        }
    }
}
