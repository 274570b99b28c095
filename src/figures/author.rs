//! The one declaration of an author's fields and metrics.
//!
//! A metric's `by=` value, schema, JSON field, CSV column, rank, stored column, value in a scope and control in the
//! explorer all follow from its entry. A new one goes last in `served`, and a migration adds its column.

use serde::Serialize;
use sqlx::Row;
use sqlx::postgres::PgRow;
use tokio_postgres::types::ToSql;
use utoipa::ToSchema;

use super::career::{Bounds, Career};
use super::declaration::{Context, Control, Number, declare_author};
use super::formulas;
use crate::domain::author::{BestYear, CScoreParts, TopJournal};
use crate::domain::identity::Identity;
use crate::domain::impact::Impact;
use crate::domain::organization::Affiliation;
use crate::domain::scope::CitationBasis;
use crate::domain::world::standing::InWorld;

declare_author! {
    served {
        /// The author's id; that of a classic table is kept verbatim, and case matters.
        #[schema(example = "VennO")]
        plain id: String;
        /// Their name, or their id where no source gives one.
        #[schema(example = "Orla Venn")]
        plain name: String;
        /// Their ORCID, if a source gives one. Of a merged author with two, the one on most articles.
        #[schema(required, example = "0000-0000-0000-001X")]
        plain orcid: Option<String>;
        /// Each spelling of their name on a byline, the commonest first.
        #[schema(example = json!(["Orla Venn", "O. Venn"]))]
        plain name_variants: Vec<String>;
        /// How sure it is that their articles are one person's. No scope changes it.
        plain identity: Identity;
        /// The number of their articles.
        stored publications: i32 = |career| career.publications(),
            ranked Publications {
                rank: "By number of articles.", label: "Articles", decimals: 0,
                meaning: "The number of articles",
            };
        /// The sum of those articles' citations.
        stored citations: i64 = |career| career.total_citations,
            ranked Citations {
                rank: "By total citations.", label: "Citations", decimals: 0,
                meaning: "The sum of the articles' citations",
            };
        /// Citations per article, not rounded.
        stored avg_citations: f64 = formulas::avg_citations,
            ranked AvgCitations {
                rank: "By citations per article.", label: "Citations per article", decimals: 1,
                meaning: "The mean of the articles' citations",
            };
        /// The largest h such that h of their articles have at least h citations each.
        stored h_index: i32 = formulas::h_index,
            ranked HIndex {
                rank: "By h-index.", label: "h-index", decimals: 0,
                meaning: "h articles have at least h citations each",
            };
        /// The largest g, at most their number of articles, such that the top g together have at least g² citations.
        stored g_index: i32 = formulas::g_index,
            ranked GIndex {
                rank: "By g-index.", label: "g-index", decimals: 0,
                meaning: "The top g articles have at least g² citations together",
            };
        /// Their articles with at least 10 citations.
        stored i10_index: i32 = formulas::i10_index,
            ranked I10Index {
                rank: "By i10-index.", label: "i10-index", decimals: 0,
                meaning: "Articles with at least 10 citations",
            };
        /// `h_index` / (`as_of` − `first_year` + 1). Null if no article has a year, or the first is after `as_of`.
        #[schema(required)]
        yearly m_index: Option<f64> = m_index,
            ranked MIndex {
                rank: "By m-index; null where that is null.", label: "m-index", decimals: 2,
                meaning: "The h-index per year since the first article",
            };
        /// The sum over their articles of 1 / the byline's length.
        stored fractional_publications: f64 = formulas::fractional_publications,
            ranked FractionalPublications {
                rank: "By fractional count of articles.", label: "Fractional articles", decimals: 1,
                meaning: "Each article is divided equally among its authors",
            };
        /// From 0 to 6: the sum, over `citations`, `h_index` and the four `c_score_parts`, of ln(1 + x) / ln(1 + the largest
        /// x of any author in scope). Null if nothing is cited, or if the order of none of their shared bylines is known.
        #[schema(required)]
        relative c_score: Option<f64> = c_score,
            ranked CScore {
                rank: "By c-score; null where that is null.", label: "c-score", decimals: 2,
                meaning: "From 0 to 6: six measures of citations, four of which allow for co-authors and the place on the byline",
            };
        /// The rest of what `c_score` is made of; null where that is.
        #[schema(required)]
        plain c_score_parts: Option<CScoreParts>;
        /// Their articles with co-authors in an unknown order, on which they count as neither first nor last.
        stored unordered_bylines: i32 = |career| formulas::bylines(career).unordered;
        /// The sum of their datasets' `d_index`. Null if they have no dataset.
        #[schema(required)]
        stored s_index: Option<f64> = formulas::s_index,
            ranked SIndex {
                rank: "By S-index; null where that is null.", label: "S-index", decimals: 2,
                meaning: "The sum of the datasets' d-indices",
            };
        /// What the figures count.
        plain citation_basis: CitationBasis;
        /// The year of their earliest article.
        #[schema(required)]
        stored first_year: Option<i32> = formulas::first_year;
        /// The year that `m_index` counts up to.
        plain as_of: i32;
        /// Distinct co-authors, leaving out articles too large to make links.
        plain coauthors: i32;
        /// The median over their articles of the byline's length less one.
        plain median_coauthors: f64;
        /// A guess from their first name, and so often wrong. Absent unless `lotka enrich genders` made one.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        plain inferred_gender: Option<String>;
        /// Their rank by each metric.
        plain ranks: Ranks;
        /// The journal with most of their articles; null if none has a journal.
        #[schema(required)]
        plain top_journal: Option<TopJournal>;
        /// The year with most articles, then most citations, then the earliest; null if no article has a year.
        #[schema(required)]
        plain most_productive_year: Option<BestYear>;
        /// The year with most citations per article, then most articles, then the earliest; null if no article has a year.
        #[schema(required)]
        plain most_influential_year: Option<BestYear>;
        /// Those that they gave as their own address: that with most articles first, then the latest.
        plain organizations: Vec<Affiliation>;
        #[serde(skip)]
        plain key: u32;
        /// Their articles' citations, set against those of like articles.
        plain impact: Impact;
        /// Absent unless a result of `lotka world` is loaded. No scope changes it.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        plain world: Option<InWorld>;
    }
    unserved {
        hm_index: f64 = formulas::hm_index;
        single_citations: i64 = |career| formulas::bylines(career).single_citations;
        first_citations: i64 = |career| formulas::bylines(career).first_citations;
        first_last_citations: i64 = |career| formulas::bylines(career).first_last_citations;
        ordered_bylines: i32 = |career| formulas::bylines(career).ordered;
    }
}

/// definitions/m_index.sql repeats this for stored figures.
#[inline(always)]
fn m_index(career: Career, context: &Context) -> Option<f64> {
    let first_year = formulas::first_year(career).filter(|&year| year <= context.as_of)?;
    Some(f64::from(formulas::h_index(career)) / f64::from(context.as_of - first_year + 1))
}

/// definitions/c_score.sql repeats this for stored figures.
#[inline(always)]
fn c_score(career: Career, context: &Context) -> Option<f64> {
    context.peaks.as_ref()?.c_score(career)
}

impl Metric {
    /// For anyone within these bounds. It lets a ranking pass over most authors, and a metric that it leaves out is
    /// only slower.
    #[inline(always)]
    pub(super) fn at_most(self, bounds: &Bounds, context: &Context) -> f64 {
        let &Bounds { least_articles, most_articles, most_citations } = bounds;
        match self {
            Self::Publications | Self::FractionalPublications => most_articles as f64,
            Self::Citations => most_citations as f64,
            Self::AvgCitations => most_citations as f64 / least_articles as f64,
            Self::HIndex | Self::GIndex | Self::MIndex => most_articles.min(most_citations.isqrt()) as f64,
            Self::I10Index => most_articles.min(most_citations / 10) as f64,
            Self::CScore => {
                let (citations, index) = (most_citations, most_articles.min(most_citations.isqrt()));
                let terms = [citations, index, index, citations, citations, citations];
                context.peaks.as_ref().map_or(0.0, |peaks| peaks.c_score_at_most(terms))
            }
            _ => f64::INFINITY,
        }
    }
}

impl Author {
    /// Without what depends on everyone else's figures.
    pub fn unranked(self) -> Self {
        Self { ranks: Ranks::default(), c_score: None, c_score_parts: None, ..self }
    }
}
