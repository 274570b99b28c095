//! Questions about the collection as a whole, or about the articles in a scope.
//!
//! `{collection}` defines `chosen` (those articles), their counts by author, journal and category, and `annual`.
//! A list's head has, beside its `count`, a `summary`: the figures of the whole list, as JSON.

use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::listing::Listing;
use crate::domain::Versioned;
use crate::domain::overview::Totals;
use crate::domain::scope::Scope;
use crate::domain::statistics::countries::{Country, CountrySummary};
use crate::domain::statistics::journals::{BradfordJournal, BradfordSummary, JournalYear, SourceSummary};
use crate::domain::statistics::keywords::{Keyword, KeywordField, KeywordSummary};
use crate::domain::statistics::lotka::{LotkaSummary, Productivity};
use crate::domain::statistics::years::{CitationSummary, ProductionSummary, YearCitations, YearProduction};
use crate::store::Reader;
use crate::store::statement::{Effort, Statement};
use crate::store::template::Template;

const WITH_TITLES: &str =
    "SELECT *, coalesce((SELECT title FROM lotka.journals WHERE id = page.id), id) AS title FROM page";

pub struct Summary<S>(pub S);

impl<S: DeserializeOwned> FromRow<'_, PgRow> for Summary<S> {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        row.try_get("summary").map(|Json(summary)| Self(summary))
    }
}

/// A list of `T`, with the figures `S` of the whole of it.
pub type Statistic<T, S> = Listing<T, Summary<S>>;

/// Any scope may take in the whole collection, so `unscoped` is the effort only where there is none.
fn about(scope: &Scope, sql: &'static str, unscoped: Effort) -> Statement {
    let statement = Statement::new(sql);
    if scope.is_everything() {
        return statement.fill("collection", "{whole_collection}, annual AS (TABLE lotka.warehouse)").needing(unscoped);
    }
    let collection = Template::new(include_str!("part_in_scope.sql")).append(", annual AS ({annual_totals})");
    statement.fill("collection", collection).within(scope).needing(Effort::Heavy)
}

fn years<T, S>(scope: &Scope, as_of: Option<i32>) -> Statistic<T, S> {
    Listing::new(about(scope, include_str!("years.sql"), Effort::Lookup).bind("as_of", as_of))
}

pub fn annual_production(scope: &Scope) -> Statistic<YearProduction, ProductionSummary> {
    years(scope, None)
}

pub fn average_citations(scope: &Scope, as_of: i32) -> Statistic<YearCitations, CitationSummary> {
    years(scope, Some(as_of))
}

pub fn lotka(scope: &Scope) -> Statistic<Productivity, LotkaSummary> {
    Listing::new(about(scope, include_str!("lotka.sql"), Effort::Heavy))
}

pub fn bradford(scope: &Scope) -> Statistic<BradfordJournal, BradfordSummary> {
    Listing::detailed(about(scope, include_str!("bradford.sql"), Effort::Planned), WITH_TITLES)
}

pub fn source_production(scope: &Scope, top: i32) -> Statistic<JournalYear, SourceSummary> {
    Listing::detailed(about(scope, include_str!("source_production.sql"), Effort::Heavy).bind("top", top), WITH_TITLES)
}

pub fn countries(scope: &Scope) -> Statistic<Country, CountrySummary> {
    Listing::new(about(scope, include_str!("countries.sql"), Effort::Heavy))
}

pub fn keywords(scope: &Scope, field: KeywordField) -> Statistic<Keyword, KeywordSummary> {
    let statement = about(scope, include_str!("keywords.sql"), Effort::Heavy).bind("field", field.name());
    Listing::new(match field {
        KeywordField::Title => statement.fill("terms", include_str!("title_terms.sql")),
        listed => statement.fill("terms", include_str!("listed_terms.sql")).fill("column", listed.name()),
    })
}

impl Reader {
    pub async fn totals(&self, scope: &Scope) -> sqlx::Result<Versioned<Totals>> {
        if scope.is_everything() {
            return self.overview().await;
        }
        let Versioned { version, value: rows } =
            self.fetch(about(scope, include_str!("overview.sql"), Effort::Heavy)).await?;
        Ok(Versioned { version, value: Totals::from_row(&rows[0])? })
    }
}
