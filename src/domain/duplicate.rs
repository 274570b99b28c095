//! Records that may be one work, and what a user has said of them.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::work::{Scheme, Work};

const AUTHORS_SHOWN: usize = 5;

/// It is stored and exported as this JSON, beside the other decisions.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ArticleDecision {
    #[serde(rename = "lotka_decision")]
    pub verdict: Verdict,
    pub article: Side,
    pub other: Side,
    pub decided_at: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    #[serde(rename = "merge_articles")]
    OneWork,
    #[serde(rename = "split_articles")]
    TwoWorks,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Side {
    /// The id that was named, and then those of its article's other records, which stand in if its source is removed.
    pub records: Vec<String>,
    pub title: String,
}

impl fmt::Display for ArticleDecision {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, other] = [&self.article, &self.other].map(|side| format!("\"{}\" ({})", side.title, side.records[0]));
        write!(
            out,
            "{one} and {other} are {}.",
            if self.verdict == Verdict::OneWork { "one work" } else { "two works" }
        )
    }
}

/// What one source says of a work.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ArticleRecordSummary {
    /// Its id in its source, or else its DOI.
    #[schema(example = "wos:000123456700001")]
    pub id: String,
    /// The id of the article that it is part of.
    pub article: String,
    /// The database or kind of file that it comes from.
    #[schema(example = "wos")]
    pub origin: &'static str,
    /// As the source writes it.
    #[schema(required)]
    pub title: Option<String>,
    /// Of publication.
    #[schema(required)]
    pub year: Option<i32>,
    /// The first five names of its byline.
    pub authors: Vec<String>,
    /// Its journal's title.
    #[schema(required)]
    pub journal: Option<String>,
    /// Of that journal.
    #[schema(required)]
    pub volume: Option<String>,
    /// In that volume.
    #[schema(required)]
    pub first_page: Option<String>,
    /// In lower case.
    #[schema(required)]
    pub doi: Option<String>,
    /// The source's own count.
    #[schema(required)]
    pub citations: Option<i32>,
}

impl ArticleRecordSummary {
    pub fn of(id: String, article: String, work: Work) -> Self {
        let given = |text: String| Some(text).filter(|text| !text.is_empty());
        let doi = work.values(Scheme::Doi).next().map(str::to_owned);
        Self {
            id,
            article,
            doi,
            origin: work.source.name(),
            authors: work.authors.iter().take(AUTHORS_SHOWN).map(|author| author.name.to_string()).collect(),
            title: given(work.title),
            year: work.year,
            journal: given(work.venue.title),
            volume: given(work.volume),
            first_page: given(work.first_page),
            citations: work.citations,
        }
    }
}

/// `duplicate`: two articles that may be one work. `merged_by_title`: two records of one article that may be two works.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ArticleDoubtKind {
    Duplicate,
    MergedByTitle,
}

/// Two records to look at side by side.
#[derive(Debug, Serialize, ToSchema)]
pub struct ArticleDoubt {
    /// Whether they now count twice, or once.
    pub kind: ArticleDoubtKind,
    /// Why they are listed.
    pub reason: &'static str,
    /// The two.
    pub records: Vec<ArticleRecordSummary>,
}

impl fmt::Display for ArticleRecordSummary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let year = self.year.map(|year| year.to_string());
        let facts = [
            self.authors.first(),
            year.as_ref(),
            self.journal.as_ref(),
            self.volume.as_ref(),
            self.first_page.as_ref(),
            self.doi.as_ref(),
        ];
        let facts: Vec<&str> = facts.into_iter().flatten().map(String::as_str).collect();
        write!(out, "  {}  {}\n    {}", self.id, self.title.as_deref().unwrap_or_default(), facts.join("; "))
    }
}

impl fmt::Display for ArticleDoubt {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.reason)?;
        self.records.iter().try_for_each(|record| write!(out, "\n{record}"))
    }
}
