//! Questions about citation links, and about the uses of datasets.

use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};

use super::articles::{self, ArticleFilter, ArticleOrder};
use super::listing::Listing;
use crate::domain::Versioned;
use crate::domain::article::{Article, LinkedWork, OutsideWork};
use crate::domain::author::HIndexYear;
use crate::domain::dataset::{Use, UseKind};
use crate::domain::scope::Scope;
use crate::store::statement::{Effort, Statement};
use crate::store::{Reader, required};

const SUBJECT: &str = include_str!("sql/linked_subject.sql");

/// One of a work's two lists.
#[derive(Debug, Clone, Copy)]
pub enum Side {
    References,
    CitedBy,
}

#[derive(FromRow)]
pub struct Unmatched {
    pub unmatched_count: i64,
}

#[derive(FromRow)]
pub struct LinkTotals {
    pub dated_links: i64,
    pub undated_links: i64,
}

#[derive(FromRow)]
pub struct Subject {
    #[sqlx(flatten)]
    pub work: LinkedWork,
    /// Whether the warehouse holds any.
    pub has_links: bool,
}

/// What the whole collection has of the things that some figures need.
#[derive(FromRow)]
pub struct Available {
    pub has_links: bool,
    pub has_citations: bool,
    pub has_c_scores: bool,
    pub has_datasets: bool,
}

pub fn linked(id: &str, side: Side, filter: &ArticleFilter, order: ArticleOrder) -> Listing<LinkedWork, Unmatched> {
    let list = match side {
        Side::References => "cites",
        Side::CitedBy => "cited_by",
    };
    // After the articles that are otherwise their equals.
    let outside_value = match order {
        ArticleOrder::Year => "coalesce(-year, 1e5::float8) * 1e10 + 1",
        ArticleOrder::Oldest => "coalesce(year, 1e5::float8) * 1e10 + 1",
        ArticleOrder::Id => "0",
        ArticleOrder::Relevance | ArticleOrder::Citations | ArticleOrder::Title => "2",
    };
    let statement = Statement::new(include_str!("sql/linked.sql")).fill("linked_subject", SUBJECT);
    let statement = articles::filtered(articles::naming(statement, id), filter, order)
        .fill("list", list)
        .fill("outside_value", outside_value)
        .bind("from_year", filter.scope.from_year)
        .bind("to_year", filter.scope.to_year)
        .bind("with_outside", filter.asks_only_for_years());
    articles::detailed(statement, "a.citations")
}

pub fn h_index_history(author: &str, scope: &Scope) -> Listing<HIndexYear, LinkTotals> {
    Listing::new(Statement::new(include_str!("sql/h_index_history.sql")).bind("author", author).within(scope))
}

pub fn uses(id: &str, kind: Option<UseKind>) -> Listing<Use> {
    let statement = Statement::new(include_str!("sql/dataset_uses.sql")).bind("kind", kind.map(UseKind::name));
    Listing::new(articles::naming(statement, id))
}

impl Reader {
    /// An article, or any work that has a link.
    pub async fn linked_work(&self, id: &str) -> sqlx::Result<Versioned<Option<Subject>>> {
        let statement = Statement::new(include_str!("sql/linked_work.sql")).fill("linked_subject", SUBJECT);
        let Versioned { version, value: rows } =
            self.fetch(articles::described(articles::naming(statement, id))).await?;
        Ok(Versioned { version, value: required(&rows[0], "work")?.map(Subject::from_row).transpose()? })
    }

    pub async fn available(&self) -> sqlx::Result<Available> {
        let sql = "SELECT data_version, citation_links > 0 AS has_links, citations > 0 AS has_citations, \
                   c_score_peaks IS NOT NULL AS has_c_scores, \
                   EXISTS (SELECT FROM lotka.ranks WHERE metric = 's_index') AS has_datasets FROM lotka.warehouse";
        Available::from_row(&self.fetch(Statement::new(sql)).await?.value[0])
    }

    pub async fn has_institution(&self, isil: &str) -> sqlx::Result<bool> {
        let sql =
            "SELECT data_version, EXISTS (SELECT FROM lotka.article_details WHERE {is_held}) FROM lotka.warehouse";
        let statement = Statement::new(sql).fill("is_held", articles::IS_HELD).bind("institution", isil);
        self.fetch(statement.needing(Effort::Planned)).await?.value[0].try_get("exists")
    }
}

impl FromRow<'_, PgRow> for LinkedWork {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        Ok(match required(row, "id")? {
            Some(row) => Self::Article(Box::new(Article::from_row(row)?)),
            None => Self::Outside(OutsideWork::new(row.try_get("outside_id")?, row.try_get("outside_year")?)),
        })
    }
}
