//! Questions about authors.

use rust_decimal::Decimal;
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};

use super::articles;
use super::listing::Listing;
use super::population::Population;
use crate::domain::Versioned;
use crate::domain::article::{Article, JournalName};
use crate::domain::author::{
    Author, AuthorJournal, AuthorYear, BestYear, CScoreParts, Coauthor, Metric, RankedAuthor, Ranks, TopJournal,
};
use crate::domain::identity::Identified;
use crate::domain::scope::{CitationBasis, Scope};
use crate::store::Reader;
use crate::store::statement::{Effort, Statement};

#[derive(FromRow)]
pub struct Cutoff {
    pub population: i64,
    pub cutoff: i64,
    pub unranked: i64,
}

impl Reader {
    pub async fn has_author(&self, id: &str) -> sqlx::Result<bool> {
        let sql = "SELECT data_version, EXISTS (SELECT FROM lotka.profiles WHERE id = $author) FROM lotka.warehouse";
        self.fetch(Statement::new(sql).bind("author", id)).await?.value[0].try_get("exists")
    }

    pub async fn author(&self, id: &str, as_of: i32) -> sqlx::Result<Versioned<Option<Author>>> {
        let statement = Statement::new(include_str!("sql/author.sql")).bind("author", id);
        self.find(Population::stored(as_of).describing(statement)).await
    }
}

pub fn top(percent: Decimal, by: Metric, population: &Population) -> Listing<RankedAuthor, Cutoff> {
    let statement = Statement::new(include_str!("sql/top_authors.sql"))
        .fill("rank_table", population.rank_table_of(by))
        .bind("percent", percent.to_string())
        // No index can hold these.
        .needing(if matches!(by, Metric::MIndex | Metric::CScore) { Effort::Heavy } else { Effort::Lookup });
    population
        .list(statement, "SELECT *, {metric}_rank AS rank FROM ({author_fields}) described")
        .fill("metric", by.name())
}

pub fn namesakes(author: &str, as_of: i32) -> Listing<Author> {
    let statement = Statement::new(include_str!("sql/author_namesakes.sql")).bind("author", author);
    Population::stored(as_of).list(statement, "{author_fields}")
}

pub fn articles(author: &str, scope: &Scope) -> Listing<Article> {
    let statement =
        list_about(author, scope, "SELECT article, citations FROM work", include_str!("sql/author_articles.sql"));
    // As they were counted, so that the list adds up to the author's figures.
    articles::detailed(statement, "(-page.sort_value)::integer")
}

pub fn journals(author: &str, scope: &Scope) -> Listing<AuthorJournal> {
    Listing::new(list_about(author, scope, "{by_journal}", include_str!("sql/author_journals.sql")))
}

pub fn years(author: &str, scope: &Scope) -> Listing<AuthorYear> {
    let items = "SELECT *, year::float8 AS sort_value, '' AS sort_id FROM listed";
    Listing::new(list_about(author, scope, "{by_year}", items))
}

pub fn coauthors(author: &str, scope: &Scope) -> Listing<Coauthor> {
    Listing::new(list_about(author, scope, "{ties}", include_str!("sql/author_coauthors.sql")))
}

fn list_about(author: &str, scope: &Scope, listed: &'static str, items: &'static str) -> Statement {
    Statement::new(include_str!("sql/author_work.sql"))
        .fill("listed", listed)
        .fill("items", items)
        .bind("author", author)
        .within(scope)
}

impl FromRow<'_, PgRow> for Author {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        let Identified { orcid, name_variants, identity } = Identified::from_row(row)?;
        let c_score: Option<f64> = row.try_get("c_score")?;
        Ok(Self {
            c_score,
            c_score_parts: c_score.map(|_| CScoreParts::from_row(row)).transpose()?,
            unordered_bylines: row.try_get("unordered_bylines")?,
            s_index: row.try_get("s_index")?,
            citation_basis: CitationBasis::Reported,
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            orcid,
            name_variants,
            identity,
            publications: row.try_get("publications")?,
            citations: row.try_get("citations")?,
            avg_citations: row.try_get("avg_citations")?,
            h_index: row.try_get("h_index")?,
            g_index: row.try_get("g_index")?,
            i10_index: row.try_get("i10_index")?,
            m_index: row.try_get("m_index")?,
            fractional_publications: row.try_get("fractional_publications")?,
            first_year: row.try_get("first_year")?,
            as_of: row.try_get("as_of")?,
            coauthors: row.try_get("coauthors")?,
            median_coauthors: row.try_get("median_coauthors")?,
            inferred_gender: row.try_get("inferred_gender")?,
            ranks: Ranks::from_row(row)?,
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
    let tied = ids.into_iter().zip(titles).map(|(id, title)| JournalName { id, title }).collect();
    Ok(Some(TopJournal::new(tied, row.try_get("journal_publications")?, row.try_get("articles")?)))
}

fn best_year(row: &PgRow, [years, publications, citations]: [&str; 3]) -> sqlx::Result<Option<BestYear>> {
    let Some(tied) = row.try_get(years)? else { return Ok(None) };
    Ok(Some(BestYear::new(tied, row.try_get(publications)?, row.try_get(citations)?)))
}
