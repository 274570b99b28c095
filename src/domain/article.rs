//! An article as it is served, with the one declaration of its stored details.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio_postgres::types::ToSql;
use utoipa::ToSchema;

use super::dataset::{DIndexParts, Topic};
use super::declaration::declare_article;
use super::fusion::Fused;
use super::genre::Genre;
use super::impact::{ArticleImpact, ReportedImpact};
use super::organization::OrganizationName;
use super::words::most_repeated;
use super::work::Group;

pub const CROSSREF_TYPES: [&str; 30] = [
    "book",
    "book-chapter",
    "book-part",
    "book-section",
    "book-series",
    "book-set",
    "book-track",
    "component",
    "database",
    "dataset",
    "dissertation",
    "edited-book",
    "grant",
    "journal",
    "journal-article",
    "journal-issue",
    "journal-volume",
    "monograph",
    "other",
    "peer-review",
    "posted-content",
    "proceedings",
    "proceedings-article",
    "proceedings-series",
    "reference-book",
    "reference-entry",
    "report",
    "report-component",
    "report-series",
    "standard",
];

pub const DATASET: &str = "dataset";

pub fn type_as_stored(text: &str) -> String {
    text.trim().to_lowercase().replace([' ', '_'], "-")
}

// A new field goes last in `served`, and a migration adds its column.
declare_article! {
    from fused;
    served {
        /// The article's id; that of a classic table is kept verbatim.
        #[schema(example = "syn.1")]
        plain id: String;
        /// The title, as plain text.
        #[schema(required)]
        plain title: Option<String>;
        /// The DOI, bare and lower-case.
        #[schema(required, example = "10.5555/syn.1")]
        plain doi: Option<String>;
        /// Ids of the other articles that the source gives the same DOI.
        plain same_doi: Vec<String>;
        /// All that find it, each as a scheme, a colon and a value.
        #[schema(example = json!(["doi:10.5555/syn.1"]))]
        plain identifiers: Vec<String>;
        /// The year of publication where a source gives it.
        #[schema(required)]
        plain year: Option<i32>;
        /// True where `year` is instead that of early access, or of a preprint's first version.
        #[serde(rename = "year_derived")]
        stored year_is_derived: bool = fused.work.year_is_derived, or "false";
        /// The kind of work, in Crossref's vocabulary.
        #[serde(rename = "type")]
        #[schema(required, example = "journal-article")]
        #[sqlx(rename = "type")]
        plain kind: Option<String>;
        /// The largest count that any source reports, or else the number of stored links to it. Counts are never added together.
        plain citations: i32;
        /// Each source's count.
        #[sqlx(json)]
        stored citation_counts: BTreeMap<String, i32> = json!(fused.citation_counts).to_string(),
            or "json_strip_nulls(json_build_object('classic', a.reported_citations))";
        /// Where it was published.
        #[schema(required)]
        #[sqlx(json(nullable))]
        plain journal: Option<JournalName>;
        /// Ids of its categories, in order of id.
        plain categories: Vec<String>;
        /// Its authors: in byline order where that is known, else in order of id.
        #[sqlx(json)]
        plain authors: Vec<BylineAuthor>;
        /// The byline's length, which exceeds `authors` where the source lists only some.
        plain byline_length: i32;
        /// False where the source does not give the authors' order.
        plain byline_ordered: bool;
        /// The consortia and teams on its byline, which count in no figure.
        #[sqlx(json)]
        stored groups: Vec<GroupAuthor> = groups_as_json(&fused.work.groups), or "'[]'";
        /// The longest that a source gives, as plain text.
        #[serde(rename = "abstract")]
        #[schema(required)]
        #[sqlx(rename = "abstract")]
        plain summary: Option<String>;
        /// The authors' own.
        stored keywords: Vec<String> = &fused.work.keywords, or "'{}'";
        /// Keywords that a source assigned, such as MeSH terms.
        stored index_terms: Vec<String> = &fused.work.index_terms, or "'{}'";
        /// Those of its authors' addresses, as ISO 3166-1 alpha-2 codes.
        stored countries: Vec<String> = &fused.work.countries, or "'{}'";
        /// The most references that any of its sources lists, or else the number that one states. Links from other
        /// files are not counted.
        plain reference_count: i32;
        /// The repository or publisher, where the record of a dataset gives it.
        #[schema(required)]
        stored publisher: Option<String> = unless_empty(&fused.work.publisher), or "NULL";
        /// The libraries whose catalogue holds it, by ISIL.
        stored institutions: Vec<String> = Some(&fused.work.institutions).filter(|list| !list.is_empty()), or "'{}'";
        /// Null unless `lotka enrich topics` gave one.
        #[schema(required)]
        #[sqlx(json(nullable))]
        plain topic: Option<Topic>;
        /// From 0 to 100; null unless `lotka enrich fair-scores` gave one.
        #[schema(required)]
        plain fair_score: Option<f64>;
        /// True where `fair_score` was not measured, but spread from other datasets of its publisher.
        plain fair_score_extrapolated: bool;
        /// A dataset's index, in which a missing FAIR score counts as 0. Null for any other work.
        #[schema(required)]
        plain d_index: Option<f64>;
        /// What `d_index` is made of; null where that is.
        #[schema(required)]
        #[sqlx(json(nullable))]
        plain d_index_parts: Option<DIndexParts>;
        /// Always true. In a list of links, it tells an article from a work that is known only by an identifier.
        plain in_collection: bool;
        /// What it is, from the source's own type. A work with no type is an `article`.
        #[sqlx(try_from = "String")]
        plain genre: Genre;
        /// True if any source says that it was retracted.
        plain retracted: bool;
        /// Its ISO 639-1 code; null if unknown.
        #[schema(required, example = "en")]
        plain language: Option<String>;
        /// Whether any source says that it is free to read; null if none says either way.
        #[schema(required)]
        plain open_access: Option<bool>;
        /// The book or proceedings volume, where `journal` is its series.
        #[schema(required)]
        plain container: Option<String>;
        /// The names of those of its categories that have one, by id.
        #[sqlx(json)]
        plain category_names: BTreeMap<String, String>;
        /// Those of all its addresses, in the order of the byline.
        #[sqlx(json)]
        plain organizations: Vec<OrganizationName>;
        #[serde(skip)]
        plain article_key: i32;
        /// Its `citations`, set against those of like articles.
        #[sqlx(skip)]
        plain impact: ArticleImpact;
        /// OpenAlex's own figures; null where it gave none.
        #[schema(required)]
        #[sqlx(json(nullable))]
        stored reported_impact: Option<ReportedImpact> =
            fused.work.openalex_impact.as_ref().map(|said| json!(said.reported()).to_string()), or "NULL";
    }
    unserved {
        reference_count = fused.reference_count;
        abstract_words = Some(most_repeated(&fused.work.summary)).filter(|words| !words.is_empty());
        publisher_id = unless_empty(&fused.work.publisher_id);
    }
}

fn unless_empty(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}

fn groups_as_json(groups: &[Group]) -> String {
    groups.iter().map(|group| json!({"name": group.name, "after": group.after})).collect::<Value>().to_string()
}

/// An article, or a work that is not in the collection.
#[derive(Debug, Serialize, ToSchema)]
#[serde(untagged)]
pub enum LinkedWork {
    Article(Box<Article>),
    Outside(OutsideWork),
}

impl LinkedWork {
    pub fn id(&self) -> &str {
        match self {
            Self::Article(article) => &article.id,
            Self::Outside(work) => &work.id,
        }
    }
}

/// A work that only links know.
#[derive(Debug, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OutsideWork {
    /// Its identifier, as a scheme, a colon and a value. /v1/citations takes it.
    #[schema(example = "doi:10.5555/elsewhere.1")]
    id: String,
    /// That identifier, if it is a DOI.
    #[schema(required)]
    doi: Option<String>,
    /// Its year, where a link from it gives one.
    #[schema(required)]
    year: Option<i32>,
    /// Always false.
    in_collection: bool,
}

impl OutsideWork {
    pub fn new(id: String, year: Option<i32>) -> Self {
        Self { doi: id.strip_prefix("doi:").map(str::to_owned), id, year, in_collection: false }
    }
}

/// A consortium or team on a byline.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct GroupAuthor {
    /// As the source writes it.
    name: String,
    /// The number of people before it on the byline.
    after: i32,
}

/// A reference to a journal.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct JournalName {
    /// The journal's id, usually an ISSN.
    #[schema(example = "1234-5679")]
    pub id: String,
    /// Its title, or its id where no source gives one.
    #[schema(example = "Tides & Reefs")]
    pub title: String,
}

/// A reference to an author.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema, sqlx::FromRow)]
pub struct AuthorName {
    /// The author's id.
    #[schema(example = "VennO")]
    pub id: String,
    /// Their name, or their id where no source gives one.
    #[schema(example = "Orla Venn")]
    pub name: String,
}

/// An author on a byline.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct BylineAuthor {
    /// The author's id.
    #[schema(example = "VennO")]
    id: String,
    /// Their name, or their id where no source gives one.
    #[schema(example = "Orla Venn")]
    name: String,
    /// Those of their own addresses on this article. Empty too where its source does not say whose each address is.
    organizations: Vec<OrganizationName>,
}
