use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::article::JournalName;
use super::identity::Identity;
use super::scope::CitationBasis;

/// A figure that authors are ranked by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    #[default]
    Publications,
    Citations,
    AvgCitations,
    HIndex,
    GIndex,
    I10Index,
    FractionalPublications,
    CScore,
    SIndex,
    MIndex,
}

impl Metric {
    pub const ALL: [Self; 10] = [
        Self::Publications,
        Self::Citations,
        Self::AvgCitations,
        Self::HIndex,
        Self::GIndex,
        Self::I10Index,
        Self::FractionalPublications,
        Self::CScore,
        Self::SIndex,
        Self::MIndex,
    ];
    /// Those whose ranks a load stores: all but the m-index, which depends on the year asked about.
    pub const STORED: &[Self] = Self::ALL.split_last().unwrap().1;

    /// Its name in the API and in the warehouse.
    pub fn name(self) -> &'static str {
        match self {
            Self::Publications => "publications",
            Self::Citations => "citations",
            Self::AvgCitations => "avg_citations",
            Self::HIndex => "h_index",
            Self::GIndex => "g_index",
            Self::I10Index => "i10_index",
            Self::FractionalPublications => "fractional_publications",
            Self::CScore => "c_score",
            Self::SIndex => "s_index",
            Self::MIndex => "m_index",
        }
    }
}

/// An author and their figures.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct Author {
    /// The author's id; that of a classic table is kept verbatim, and case matters.
    #[schema(example = "VennO")]
    pub id: String,
    /// Their name, or their id where no source gives one.
    #[schema(example = "Orla Venn")]
    pub name: String,
    /// Their ORCID, if a source gives one. Of a merged author with two, the one on most articles.
    #[schema(required, example = "0000-0000-0000-001X")]
    pub orcid: Option<String>,
    /// Each spelling of their name on a byline, the commonest first.
    #[schema(example = json!(["Orla Venn", "O. Venn"]))]
    pub name_variants: Vec<String>,
    /// How sure it is that their articles are one person's. No scope changes it.
    pub identity: Identity,
    /// The number of their articles.
    pub publications: i32,
    /// The sum of those articles' citations.
    pub citations: i64,
    /// Citations per article, not rounded.
    pub avg_citations: f64,
    /// The largest h such that h of their articles have at least h citations each.
    pub h_index: i32,
    /// The largest g, at most their number of articles, such that the top g together have at least g² citations.
    pub g_index: i32,
    /// Their articles with at least 10 citations.
    pub i10_index: i32,
    /// `h_index` / (`as_of` − `first_year` + 1). Null if no article has a year, or the first is after `as_of`.
    #[schema(required)]
    pub m_index: Option<f64>,
    /// The sum over their articles of 1 / the byline's length.
    pub fractional_publications: f64,
    /// From 0 to 6: the sum, over `citations`, `h_index` and the four `c_score_parts`, of ln(1 + x) / ln(1 + the largest
    /// x of any author in scope). Null if nothing is cited, or if the order of none of their shared bylines is known.
    #[schema(required)]
    pub c_score: Option<f64>,
    /// The rest of what `c_score` is made of; null where that is.
    #[schema(required)]
    pub c_score_parts: Option<CScoreParts>,
    /// Their articles with co-authors in an unknown order, on which they count as neither first nor last.
    pub unordered_bylines: i32,
    /// The sum of their datasets' `d_index`. Null if they have no dataset.
    #[schema(required)]
    pub s_index: Option<f64>,
    /// What the figures count.
    pub citation_basis: CitationBasis,
    /// The year of their earliest article.
    #[schema(required)]
    pub first_year: Option<i32>,
    /// The year that `m_index` counts up to.
    pub as_of: i32,
    /// Distinct co-authors, leaving out articles too large to make links.
    pub coauthors: i32,
    /// The median over their articles of the byline's length less one.
    pub median_coauthors: f64,
    /// A guess from their first name, and so often wrong. Absent unless `lotka enrich genders` made one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub inferred_gender: Option<String>,
    /// Their rank by each metric.
    pub ranks: Ranks,
    /// The journal with most of their articles; null if none has a journal.
    #[schema(required)]
    pub top_journal: Option<TopJournal>,
    /// The year with most articles, then most citations, then the earliest; null if no article has a year.
    #[schema(required)]
    pub most_productive_year: Option<BestYear>,
    /// The year with most citations per article, then most articles, then the earliest; null if no article has a year.
    #[schema(required)]
    pub most_influential_year: Option<BestYear>,
}

/// A rank is 1 plus the number of authors who are strictly better, so ties share one.
/// All are null for an author with nothing in scope.
#[derive(Debug, Default, Serialize, ToSchema, sqlx::FromRow)]
pub struct Ranks {
    /// By number of articles.
    #[schema(required)]
    #[sqlx(rename = "publications_rank")]
    pub publications: Option<i64>,
    /// By total citations.
    #[schema(required)]
    #[sqlx(rename = "citations_rank")]
    pub citations: Option<i64>,
    /// By citations per article.
    #[schema(required)]
    #[sqlx(rename = "avg_citations_rank")]
    pub avg_citations: Option<i64>,
    /// By h-index.
    #[schema(required)]
    #[sqlx(rename = "h_index_rank")]
    pub h_index: Option<i64>,
    /// By g-index.
    #[schema(required)]
    #[sqlx(rename = "g_index_rank")]
    pub g_index: Option<i64>,
    /// By i10-index.
    #[schema(required)]
    #[sqlx(rename = "i10_index_rank")]
    pub i10_index: Option<i64>,
    /// By m-index; null where that is null.
    #[schema(required)]
    #[sqlx(rename = "m_index_rank")]
    pub m_index: Option<i64>,
    /// By fractional count of articles.
    #[schema(required)]
    #[sqlx(rename = "fractional_publications_rank")]
    pub fractional_publications: Option<i64>,
    /// By c-score; null where that is null.
    #[schema(required)]
    #[sqlx(rename = "c_score_rank")]
    pub c_score: Option<i64>,
    /// By S-index; null where that is null.
    #[schema(required)]
    #[sqlx(rename = "s_index_rank")]
    pub s_index: Option<i64>,
}

impl Ranks {
    pub fn of(rank: impl Fn(Metric) -> Option<i64>) -> Self {
        Self {
            publications: rank(Metric::Publications),
            citations: rank(Metric::Citations),
            avg_citations: rank(Metric::AvgCitations),
            h_index: rank(Metric::HIndex),
            g_index: rank(Metric::GIndex),
            i10_index: rank(Metric::I10Index),
            m_index: rank(Metric::MIndex),
            fractional_publications: rank(Metric::FractionalPublications),
            c_score: rank(Metric::CScore),
            s_index: rank(Metric::SIndex),
        }
    }
}

/// The indicators of the c-score that allow for co-authors.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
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
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct HIndexYear {
    /// The year.
    #[schema(example = 2019)]
    year: i32,
    /// Their h-index from the links of that year and earlier.
    h_index: i32,
    /// The number of those links.
    citations: i64,
}

/// An author in a ranking.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct RankedAuthor {
    /// 1 plus the number of authors who are strictly better by the figure asked for.
    pub rank: i64,
    #[serde(flatten)]
    #[sqlx(flatten)]
    pub author: Author,
}

/// An author that a search found.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct FoundAuthor {
    #[serde(flatten)]
    #[sqlx(flatten)]
    pub author: Author,
    /// `exact`: the whole name or id; `words`: whole words of it; `prefix`: their beginnings; `typo`: a letter is off;
    /// `initial`: only the family name and first initial. Null with no `q`.
    #[serde(rename = "match")]
    #[schema(required, example = "exact")]
    pub closeness: Option<String>,
}

/// The journal with most of an author's articles, then most citations to them, then the lowest id.
#[derive(Debug, Serialize, ToSchema)]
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
#[derive(Debug, Serialize, ToSchema)]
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
#[derive(Debug, Serialize, ToSchema)]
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
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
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
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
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
