use serde::Serialize;
use utoipa::ToSchema;

/// A work that articles in scope cite, in the collection or not.
#[derive(Clone, Serialize, ToSchema)]
pub struct CitedWork {
    /// 1 plus the number of works that the scope cites more often.
    pub rank: i64,
    /// Its article's id, or else an identifier such as `doi:10.5555/a`, or `ref:` and a hash where it has none.
    pub id: String,
    /// Its first author, year and source or title; its id where no reference says more.
    #[schema(example = "Venn O, 2005, KELP STUD, V12, P101")]
    pub label: String,
    /// Null where no reference gives one.
    #[schema(required)]
    pub doi: Option<String>,
    /// The year of publication; null if unknown.
    #[schema(required)]
    pub year: Option<i32>,
    /// Null unless it is in the collection.
    #[schema(required)]
    pub article_id: Option<String>,
    /// The articles in scope that cite it.
    pub local_citations: i64,
}

/// What the references were taken from.
#[derive(Clone, Serialize, ToSchema)]
pub struct ReferenceSummary {
    /// All articles in scope.
    pub articles: i64,
    /// Those that list no reference.
    pub articles_without_references: i64,
    /// Articles of the collection of whose references only identifiers are known, until the first load after an upgrade.
    pub unread_articles: i64,
    /// The references of them all. An article counts each work once.
    pub references: i64,
}

/// The references to the works of one year.
#[derive(Clone, Serialize, ToSchema)]
pub struct ReferenceYear {
    /// The year in which the cited works were published.
    pub year: i32,
    /// The references to them, which may be none.
    pub references: i64,
    /// `references` less the median of the five years around this one. A peak points to a founding work.
    pub median_difference: i64,
    /// The most cited work of the year, then the lowest id; null in a year with none.
    #[schema(required)]
    pub top_reference: Option<CitedWork>,
}

/// The references, and those that no year holds.
#[derive(Clone, Serialize, ToSchema)]
pub struct ReferenceYearSummary {
    #[serde(flatten)]
    pub all: ReferenceSummary,
    /// Those to works of unknown year, which are in no item.
    pub undated_references: i64,
}

/// An article on the main path.
#[derive(Clone, Serialize, ToSchema)]
pub struct MainPathStep {
    /// Its place on the path, from 1. It cites the one before.
    pub step: i64,
    /// The article's id.
    pub id: String,
    /// Null where no source gives one.
    #[schema(required)]
    pub title: Option<String>,
    /// Family name and initials; null with no author.
    #[schema(required, example = "Venn O")]
    pub first_author: Option<String>,
    /// The year of publication; null if unknown.
    #[schema(required)]
    pub year: Option<i32>,
    /// Its citations from anywhere.
    pub citations: i64,
    /// The articles in scope that cite it.
    pub local_citations: i64,
    /// How many chains of citations run through its link to the step before; null on the first.
    #[schema(required)]
    pub search_path_count: Option<f64>,
    /// Those as a share of all chains; null on the first.
    #[schema(required)]
    pub path_share: Option<f64>,
}

/// The citations that the path was sought in.
#[derive(Clone, Serialize, ToSchema)]
pub struct MainPathSummary {
    /// All articles in scope.
    pub articles: i64,
    /// The citations from one of them to another.
    pub citation_links: i64,
    /// Those that were left out to break circles, as when two articles cite each other.
    pub broken_citations: i64,
}
