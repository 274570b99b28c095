//! Questions about authors.

use rust_decimal::Decimal;
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};

use super::listing::Listing;
use super::statement::Statement;
use super::{Reader, articles};
use crate::model::Seen;
use crate::model::article::{Article, JournalName};
use crate::model::author::{Author, AuthorJournal, AuthorYear, BestYear, Coauthor, Metric, Ranks, TopJournal};

const PROFILE_COLUMNS: &str = include_str!("sql/profile_columns.sql");

#[derive(FromRow)]
pub struct Cut {
    pub population: i64,
    pub cutoff: i64,
}

impl Reader {
    pub async fn author(&self, id: &str) -> sqlx::Result<Seen<Option<Author>>> {
        let statement = Statement::new(include_str!("sql/author.sql")).fill("profile_columns", PROFILE_COLUMNS);
        self.find(statement.bind("author", id)).await
    }
}

pub fn top(percent: Decimal, by: Metric) -> Listing<Author, Cut> {
    let statement = Statement::new(include_str!("sql/top_authors.sql")).fill("profile_columns", PROFILE_COLUMNS);
    Listing::new(statement.fill("metric", by.name()).bind("percent", percent.to_string()))
}

pub fn articles(author: &str) -> Listing<Article> {
    let statement = list_about(author, "SELECT article FROM work", include_str!("sql/author_articles.sql"));
    Listing::new(statement.fill("article_columns", articles::COLUMNS))
}

pub fn journals(author: &str) -> Listing<AuthorJournal> {
    Listing::new(list_about(author, "{by_journal}", include_str!("sql/author_journals.sql")))
}

pub fn years(author: &str) -> Listing<AuthorYear> {
    Listing::new(list_about(author, "{by_year}", "SELECT *, year::float8 AS sort_value, '' AS sort_id FROM listed"))
}

pub fn coauthors(author: &str) -> Listing<Coauthor> {
    Listing::new(list_about(author, "{ties}", include_str!("sql/author_coauthors.sql")))
}

fn list_about(author: &str, listed: &'static str, items: &'static str) -> Statement {
    Statement::new(include_str!("sql/author_work.sql"))
        .fill("listed", listed)
        .fill("items", items)
        .bind("author", author)
}

impl FromRow<'_, PgRow> for Author {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            publications: row.try_get("publications")?,
            citations: row.try_get("citations")?,
            avg_citations: row.try_get("avg_citations")?,
            h_index: row.try_get("h_index")?,
            coauthors: row.try_get("coauthors")?,
            median_coauthors: row.try_get("median_coauthors")?,
            ranks: Ranks {
                publications: row.try_get("publications_rank")?,
                citations: row.try_get("citations_rank")?,
                avg_citations: row.try_get("avg_citations_rank")?,
                h_index: row.try_get("h_index_rank")?,
            },
            top_journal: top_journal(row)?,
            most_productive_year: best_year(
                row,
                ["productive_years", "productive_publications", "productive_citations"],
            )?,
            most_influential_year: best_year(
                row,
                ["influential_years", "influential_publications", "influential_citations"],
            )?,
        })
    }
}

impl FromRow<'_, PgRow> for AuthorYear {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        Ok(Self::new(row.try_get("year")?, row.try_get("publications")?, row.try_get("citations")?))
    }
}

fn top_journal(row: &PgRow) -> sqlx::Result<Option<TopJournal>> {
    let Some(ids): Option<Vec<String>> = row.try_get("top_journals")? else { return Ok(None) };
    let titles: Vec<String> = row.try_get("journal_titles")?;
    let mut tied_with: Vec<_> = ids.into_iter().zip(titles).map(|(id, title)| JournalName { id, title }).collect();
    let journal = tied_with.remove(0);
    tied_with.sort_unstable_by(|a, b| a.id.cmp(&b.id));
    let (publications, articles): (i32, i32) = (row.try_get("journal_publications")?, row.try_get("articles")?);
    Ok(Some(TopJournal { journal, publications, share: f64::from(publications) / f64::from(articles), tied_with }))
}

fn best_year(row: &PgRow, [years, publications, citations]: [&str; 3]) -> sqlx::Result<Option<BestYear>> {
    let Some(mut tied_with): Option<Vec<i32>> = row.try_get(years)? else { return Ok(None) };
    let best = AuthorYear::new(tied_with.remove(0), row.try_get(publications)?, row.try_get(citations)?);
    tied_with.sort_unstable();
    Ok(Some(BestYear { best, tied_with }))
}
