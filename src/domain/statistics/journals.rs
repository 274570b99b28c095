use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::years::Timespan;

/// A journal, in order of size.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct BradfordJournal {
    /// Its place in the list, from 1: by most articles, then by id. No two share one.
    position: i64,
    /// The journal's id, usually an ISSN.
    #[schema(example = "1234-5679")]
    id: String,
    /// Its title, or its id where no source gives one.
    #[schema(example = "Tides & Reefs")]
    title: String,
    /// Its articles in scope.
    articles: i64,
    /// Those of this journal and all before it.
    cumulative_articles: i64,
    /// `cumulative_articles` as a share of the articles that are in a journal.
    cumulative_share: f64,
    /// 1 (the core) if the journals before it hold at most a third of those, 2 if at most two thirds, else 3.
    zone: i32,
}

/// How the articles are scattered over journals.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct BradfordSummary {
    /// All articles in scope.
    articles: i64,
    /// Those in no journal, which are in no zone.
    articles_without_journal: i64,
    /// Always all three, in order.
    zones: Vec<BradfordZone>,
    /// The mean of the ratios of each zone's journals to those of the zone before. Null if a zone is empty.
    #[schema(required)]
    multiplier: Option<f64>,
}

/// Journals that together hold about a third of the articles.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct BradfordZone {
    /// 1, 2 or 3.
    zone: i32,
    /// Its journals, which may be none.
    journals: i64,
    /// Their articles.
    articles: i64,
    /// The journals of later zones that have as many articles as its last. Only their ids left them out.
    tied_journals: i64,
}

/// The articles of one journal in one year.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct JournalYear {
    /// 1 plus the number of journals with more articles in scope, with or without a year.
    rank: i64,
    /// The journal's id, usually an ISSN.
    #[schema(example = "1234-5679")]
    id: String,
    /// Its title, or its id where no source gives one.
    #[schema(example = "Tides & Reefs")]
    title: String,
    /// The year of publication.
    year: i32,
    /// The journal's articles of that year, which may be none.
    articles: i64,
    /// Those of that year and all before it.
    cumulative_articles: i64,
}

/// Which journals and years are listed.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct SourceSummary {
    /// The lowest rank that is in.
    top: i32,
    /// Journals that are in. A tie makes them more than `top`.
    journals: i64,
    /// All journals with an article in scope.
    total_journals: i64,
    #[serde(flatten)]
    timespan: Timespan,
    /// Articles in scope that are in no journal.
    articles_without_journal: i64,
}
