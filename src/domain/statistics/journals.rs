use serde::Serialize;
use utoipa::ToSchema;

use super::years::Timespan;

/// A journal, in order of size.
#[derive(Clone, Serialize, ToSchema)]
pub struct BradfordJournal {
    /// Its place in the list, from 1: by most articles, then by id. No two share one.
    pub position: i64,
    /// The journal's id, usually an ISSN.
    #[schema(example = "1234-5679")]
    pub id: String,
    /// Its title, or its id where no source gives one.
    #[schema(example = "Tides & Reefs")]
    pub title: String,
    /// Its articles in scope.
    pub articles: i64,
    /// Those of this journal and all before it.
    pub cumulative_articles: i64,
    /// `cumulative_articles` as a share of the articles that are in a journal.
    pub cumulative_share: f64,
    /// 1 (the core) if the journals before it hold at most a third of those, 2 if at most two thirds, else 3.
    pub zone: i32,
}

/// How the articles are scattered over journals.
#[derive(Clone, Serialize, ToSchema)]
pub struct BradfordSummary {
    /// All articles in scope.
    pub articles: i64,
    /// Those in no journal, which are in no zone.
    pub articles_without_journal: i64,
    /// Always all three, in order.
    pub zones: Vec<BradfordZone>,
    /// The mean of the ratios of each zone's journals to those of the zone before. Null if a zone is empty.
    #[schema(required)]
    pub multiplier: Option<f64>,
}

/// Journals that together hold about a third of the articles.
#[derive(Clone, Serialize, ToSchema)]
pub struct BradfordZone {
    /// 1, 2 or 3.
    pub zone: i32,
    /// Its journals, which may be none.
    pub journals: i64,
    /// Their articles.
    pub articles: i64,
    /// The journals of later zones that have as many articles as its last. Only their ids left them out.
    pub tied_journals: i64,
}

/// The articles of one journal in one year.
#[derive(Clone, Serialize, ToSchema)]
pub struct JournalYear {
    /// 1 plus the number of journals with more articles in scope, with or without a year.
    pub rank: i64,
    /// The journal's id, usually an ISSN.
    #[schema(example = "1234-5679")]
    pub id: String,
    /// Its title, or its id where no source gives one.
    #[schema(example = "Tides & Reefs")]
    pub title: String,
    /// The year of publication.
    pub year: i32,
    /// The journal's articles of that year, which may be none.
    pub articles: i64,
    /// Those of that year and all before it.
    pub cumulative_articles: i64,
}

/// Which journals and years are listed.
#[derive(Clone, Serialize, ToSchema)]
pub struct SourceSummary {
    /// The lowest rank that is in.
    pub top: i32,
    /// Journals that are in. A tie makes them more than `top`.
    pub journals: i64,
    /// All journals with an article in scope.
    pub total_journals: i64,
    #[serde(flatten)]
    pub timespan: Timespan,
    /// Articles in scope that are in no journal.
    pub articles_without_journal: i64,
}
