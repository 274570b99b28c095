//! The parts of an author's profile, and the items of the lists about them.

use serde::Serialize;
use utoipa::ToSchema;

use super::article::JournalName;

/// The indicators of the c-score that allow for co-authors.
#[derive(Debug, Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct CScoreParts {
    /// The h-index with each article counted as 1 / its authors. Of equally cited ones, that with fewer comes first.
    pub hm_index: f64,
    /// Citations to the articles that they wrote alone.
    pub single_citations: i64,
    /// To those, and those on which they are first.
    pub first_citations: i64,
    /// To those, and those on which they are last.
    pub first_last_citations: i64,
}

/// An author's standing at the end of a year.
#[derive(Debug, Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct HIndexYear {
    /// The year.
    #[schema(example = 2019)]
    year: i32,
    /// Their h-index from the links of that year and earlier.
    h_index: i32,
    /// The number of those links.
    citations: i64,
}

/// The journal with most of an author's articles, then most citations to them, then the lowest id.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct TopJournal {
    #[serde(flatten)]
    pub journal: JournalName,
    /// The author's articles in it.
    pub publications: i32,
    /// Their share of all the author's articles present, from 0 to 1.
    pub share: f64,
    /// Other journals with as many of the author's articles, in order of id.
    pub tied_with: Vec<JournalName>,
}

impl TopJournal {
    /// The first of `tied` is the top one. `articles` are all of the author's.
    pub fn new(mut tied: Vec<JournalName>, publications: i32, articles: i32) -> Self {
        let journal = tied.remove(0);
        tied.sort_unstable_by(|a, b| a.id.cmp(&b.id));
        Self { journal, publications, share: f64::from(publications) / f64::from(articles), tied_with: tied }
    }
}

/// An author's output in one year.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct AuthorYear {
    /// The year of publication.
    #[schema(example = 2019)]
    pub year: i32,
    /// The author's articles of that year.
    pub publications: i32,
    /// All citations to those articles, whenever they were made.
    pub citations: i64,
    /// Citations per article, not rounded.
    pub avg_citations: f64,
}

impl AuthorYear {
    pub fn new(year: i32, publications: i32, citations: i64) -> Self {
        Self { year, publications, citations, avg_citations: citations as f64 / f64::from(publications) }
    }
}

/// An author's best year by some measure.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct BestYear {
    #[serde(flatten)]
    pub best: AuthorYear,
    /// Other years that are equal on the first criterion, earliest first.
    pub tied_with: Vec<i32>,
}

impl BestYear {
    /// The first of `tied` is the best, and the figures are that year's.
    pub fn new(mut tied: Vec<i32>, publications: i32, citations: i64) -> Self {
        let best = AuthorYear::new(tied.remove(0), publications, citations);
        tied.sort_unstable();
        Self { best, tied_with: tied }
    }
}

/// An author's output in one journal.
#[derive(Debug, Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct AuthorJournal {
    /// The journal's id, usually an ISSN.
    #[schema(example = "1234-5679")]
    pub id: String,
    /// Its title, or its id where no source gives one.
    #[schema(example = "Tides & Reefs")]
    pub title: String,
    /// The author's articles in it.
    pub publications: i32,
    /// Citations to those articles.
    pub citations: i64,
    /// Their share of all the author's articles present, from 0 to 1.
    pub share: f64,
}

/// Someone that an author has written with.
#[derive(Debug, Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct Coauthor {
    /// The co-author's id.
    #[schema(example = "OkoroT")]
    pub id: String,
    /// Their name, or their id where no source gives one.
    #[schema(example = "Tavi Okoro")]
    pub name: String,
    /// The number of articles that the two share, as on their edge in the ego network.
    pub weight: i32,
}
