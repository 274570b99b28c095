//! Questions about journals and categories. One is served only while it has articles.

use serde::Deserialize;
use sqlx::Row;
use utoipa::ToSchema;

use super::listing::{FromPgRow, Listing};
use crate::domain::Versioned;
use crate::domain::identifier;
use crate::domain::journal_or_category::JournalOrCategory;
use crate::store::Reader;
use crate::store::statement::Statement;

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ListOrder {
    #[default]
    Relevance,
    Articles,
    Citations,
    AvgCitations,
    /// For journals alone.
    Snip,
    Id,
}

fn about(kind: JournalOrCategory, sql: &'static str) -> Statement {
    let served = match kind {
        JournalOrCategory::Journal => {
            "SELECT id, coalesce(title, id) AS title, snip, {totals} FROM lotka.journals WHERE articles > 0"
        }
        JournalOrCategory::Category => {
            "SELECT id, coalesce(name, id COLLATE \"default\") AS title, name, superdomain, subdomain, {totals} FROM lotka.categories WHERE articles > 0"
        }
    };
    Statement::new(sql)
        .fill("served", served)
        .fill("totals", "articles, citations, citations::float8 / articles AS avg_citations")
}

/// Those whose id or title holds each word of `text`.
pub fn list<T>(kind: JournalOrCategory, text: &str, order: ListOrder) -> Listing<T> {
    let sort_value = match order {
        ListOrder::Relevance => {
            "CASE WHEN lower($text) IN (lower(id), lower(title COLLATE \"default\")) THEN 0 ELSE 1e10 END - articles"
        }
        ListOrder::Articles => "-articles",
        ListOrder::Citations => "-citations",
        ListOrder::AvgCitations => "-avg_citations",
        ListOrder::Snip => "coalesce(-snip, 1e300)",
        ListOrder::Id => "0",
    };
    let words: Vec<&str> = text.split_whitespace().collect();
    let statement = about(kind, include_str!("sql/journals_or_categories.sql")).fill("sort_value", sort_value);
    Listing::new(statement.bind("text", words.join(" ")).bind("words", words))
}

impl Reader {
    pub async fn journal_or_category<T: FromPgRow>(
        &self,
        kind: JournalOrCategory,
        id: &str,
    ) -> sqlx::Result<Versioned<Option<T>>> {
        let sql = "SELECT data_version, one.* FROM lotka.warehouse LEFT JOIN ({served}) one ON one.id = $id";
        self.find(about(kind, sql).bind("id", id)).await
    }

    /// Ids of those that a user's text names, in order: by id if any has it, or else by each looser name in turn.
    pub async fn ids_named(&self, kind: JournalOrCategory, text: &str) -> sqlx::Result<Vec<String>> {
        let names = match kind {
            JournalOrCategory::Journal => "id, title, NULL",
            JournalOrCategory::Category => "id, superdomain, subdomain, name COLLATE \"C\"",
        };
        let id = identifier::issn(text.trim()).filter(|_| kind == JournalOrCategory::Journal);
        let statement = about(kind, include_str!("sql/journals_or_categories_named.sql")).fill("names", names);
        let statement = statement.bind("is_journal", kind == JournalOrCategory::Journal);
        self.ids(statement.bind("id", id.as_deref().unwrap_or(text)).bind("text", text.trim())).await
    }

    pub async fn categories_in_subdomain(&self, subdomain: &str) -> sqlx::Result<Vec<String>> {
        let sql = "SELECT data_version, ARRAY(SELECT id FROM ({served}) c WHERE lower(subdomain) = lower($text) ORDER BY id) \
                   AS ids FROM lotka.warehouse";
        self.ids(about(JournalOrCategory::Category, sql).bind("text", subdomain.trim())).await
    }

    async fn ids(&self, statement: Statement) -> sqlx::Result<Vec<String>> {
        self.fetch(statement).await?.value[0].try_get("ids")
    }
}
