//! Questions about authors.

use rust_decimal::Decimal;
use serde::Serialize;
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};
use utoipa::ToSchema;

use super::articles;
use super::listing::Listing;
use super::population::StoredPopulation;
use crate::domain::Versioned;
use crate::domain::article::{Article, JournalName};
use crate::domain::author::{AuthorJournal, AuthorYear, BestYear, CScoreParts, Coauthor, TopJournal};
use crate::domain::identity::Identified;
use crate::domain::organization::{Affiliation, OrganizationName};
use crate::domain::scope::{CitationBasis, Scope};
use crate::figures::{Author, Metric};
use crate::store::Reader;
use crate::store::statement::{Effort, Statement};
use crate::store::template::Template;

/// An author in a ranking.
#[derive(Debug, Serialize, ToSchema)]
pub struct RankedAuthor {
    /// 1 plus the number of authors who are strictly better by the figure asked for.
    pub rank: i64,
    #[serde(flatten)]
    pub author: Author,
}

#[derive(Clone, Copy, FromRow)]
pub struct Cutoff {
    pub population: i64,
    pub cutoff: i64,
    pub unranked: i64,
}

impl Reader {
    pub async fn has_author(&self, id: &str) -> sqlx::Result<bool> {
        let sql = "SELECT data_version, EXISTS (SELECT FROM lotka.profiles WHERE id = $author) FROM lotka.warehouse";
        self.fetch(Statement::new(sql).bind("author", id).needing(Effort::Lookup)).await?.value[0].try_get("exists")
    }

    pub async fn author(&self, id: &str, as_of: i32) -> sqlx::Result<Versioned<Option<Author>>> {
        let statement = Statement::new(include_str!("sql/author.sql")).bind("author", id).needing(Effort::Lookup);
        let everyone = StoredPopulation::everyone(as_of);
        self.find(everyone.define(statement).fill("author_fields", everyone.author_fields())).await
    }
}

pub fn top(
    percent: Decimal,
    by: Metric,
    all_ranks: bool,
    population: &StoredPopulation,
) -> Listing<RankedAuthor, Cutoff> {
    let statement = Statement::new(include_str!("sql/top_authors.sql"))
        .fill("last_in", population.last_within(by, "cutoff"))
        .fill("last_ranked", population.last_within(by, "population"))
        .fill("metric", by.name())
        .bind("all_ranks", all_ranks)
        .bind("percent", percent.to_string())
        // Only a column has an index.
        .needing(if by.is_column() { Effort::Indexed } else { Effort::Heavy });
    let details =
        Template::new("SELECT *, {metric}_rank AS rank, $all_ranks AS all_ranks FROM ({author_fields}) described");
    population.list(statement, details.fill("metric", by.name()))
}

pub fn namesakes(author: &str, as_of: i32) -> Listing<Author> {
    let statement = Statement::new(include_str!("sql/author_namesakes.sql")).bind("author", author);
    StoredPopulation::everyone(as_of).list(statement, "{author_fields}")
}

pub fn articles(author: &str, scope: &Scope) -> Listing<Article> {
    let statement =
        list_about(author, scope, "SELECT article, citations FROM work", include_str!("sql/author_articles.sql"));
    articles::detailed(statement, articles::AS_SORTED)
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
        let figures = Self::with_figures_in(row)?;
        Ok(Self {
            c_score_parts: figures.c_score.map(|_| CScoreParts::from_row(row)).transpose()?,
            citation_basis: CitationBasis::Reported,
            key: row.try_get::<i32, _>("author_key")? as u32,
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            orcid,
            name_variants,
            identity,
            as_of: row.try_get("as_of")?,
            coauthors: row.try_get("coauthors")?,
            median_coauthors: row.try_get("median_coauthors")?,
            inferred_gender: row.try_get("inferred_gender")?,
            organizations: affiliations(row)?,
            top_journal: top_journal(row)?,
            most_productive_year: best_year(
                row,
                ["productive_years", "productive_publications", "productive_citations"],
            )?,
            most_influential_year: best_year(
                row,
                ["influential_years", "influential_publications", "influential_citations"],
            )?,
            ..figures
        })
    }
}

impl FromRow<'_, PgRow> for RankedAuthor {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        let author = Author::from_row(row)?;
        Ok(Self {
            rank: row.try_get("rank")?,
            author: if row.try_get("all_ranks")? { author } else { author.unranked() },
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

fn affiliations(row: &PgRow) -> sqlx::Result<Vec<Affiliation>> {
    let Some(ids): Option<Vec<String>> = row.try_get("organizations")? else { return Ok(Vec::new()) };
    let (names, articles): (Vec<String>, Vec<i32>) =
        (row.try_get("organization_names")?, row.try_get("organization_articles")?);
    let (first_years, last_years): (Vec<_>, Vec<_>) =
        (row.try_get("organization_first_years")?, row.try_get("organization_last_years")?);
    let affiliation = |(at, (id, name)): (usize, _)| Affiliation {
        organization: OrganizationName { id, name },
        articles: articles[at],
        first_year: first_years[at],
        last_year: last_years[at],
    };
    Ok(ids.into_iter().zip(names).enumerate().map(affiliation).collect())
}
