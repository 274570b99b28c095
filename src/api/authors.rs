//! One author: their figures, and the lists that the figures add up from.

use axum::extract::State;
use serde::Serialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::App;
use super::answer::Answer;
use super::paging::{List, PageParams, Paging};
use super::params::Id;
use super::problem::Problem;
use crate::model::Seen;
use crate::model::article::Article;
use crate::model::author::{Author, AuthorJournal, AuthorYear, BestYear, Coauthor, TopJournal};
use crate::warehouse::authors;
use crate::warehouse::listing::{FromPgRow, Listing};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(author))
        .routes(routes!(top_journal))
        .routes(routes!(most_productive_year))
        .routes(routes!(most_influential_year))
        .routes(routes!(author_articles))
        .routes(routes!(author_journals))
        .routes(routes!(author_years))
        .routes(routes!(author_coauthors))
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "documents the path; `Id` reads it")]
pub struct AuthorPath {
    /// The author's id, as a ranking gives it. Case matters.
    #[param(example = "VennO")]
    id: String,
}

/// The answer, or a 404 with close matches.
pub async fn about_known<T>(app: &App, id: &str, found: Seen<Option<T>>) -> Answer<T> {
    match found.transpose() {
        Some(answer) => Ok(answer),
        None => Err(Problem::unknown_author(id, app.reader.authors_like(id).await?)),
    }
}

async fn list<T: FromPgRow>(app: &App, id: &str, paging: Paging, listing: Listing<T>) -> Answer<List<T>> {
    let page = paging.fetch(&app.reader, listing).await?;
    Ok(about_known(app, id, page).await?.map(|(list, ())| list))
}

/// An author's figures
///
/// With their ranks, their top journal and their two best years.
#[utoipa::path(
    get, path = "/v1/authors/{id}", tag = "Authors", params(AuthorPath),
    responses((status = OK, description = "The author.", body = Author)),
)]
async fn author(State(app): State<App>, Id(id): Id) -> Answer<Author> {
    about_known(&app, &id, app.reader.author(&id).await?).await
}

/// Where an author publishes most.
#[derive(Serialize, ToSchema)]
struct TopJournalOf {
    /// The author's id.
    author_id: String,
    /// Null if none of their articles has a journal.
    #[schema(required)]
    top_journal: Option<TopJournal>,
}

/// An author's top journal
///
/// The one with most of their articles, then most citations to them, then the lowest id.
#[utoipa::path(
    get, path = "/v1/authors/{id}/top-journal", tag = "Authors", params(AuthorPath),
    responses((status = OK, description = "The journal, and any that tie with it.", body = TopJournalOf)),
)]
async fn top_journal(app: State<App>, id: Id) -> Answer<TopJournalOf> {
    Ok(author(app, id).await?.map(|found| TopJournalOf { author_id: found.id, top_journal: found.top_journal }))
}

/// When an author published most.
#[derive(Serialize, ToSchema)]
struct ProductiveYearOf {
    /// The author's id.
    author_id: String,
    /// Null if none of their articles has a year.
    #[schema(required)]
    most_productive_year: Option<BestYear>,
}

/// An author's most productive year
///
/// The one with most articles, then most citations to them, then the earliest.
#[utoipa::path(
    get, path = "/v1/authors/{id}/most-productive-year", tag = "Authors", params(AuthorPath),
    responses((status = OK, description = "The year, and any that tie with it.", body = ProductiveYearOf)),
)]
async fn most_productive_year(app: State<App>, id: Id) -> Answer<ProductiveYearOf> {
    let found = author(app, id).await?;
    Ok(found.map(|found| ProductiveYearOf { author_id: found.id, most_productive_year: found.most_productive_year }))
}

/// When an author published their best-cited work.
#[derive(Serialize, ToSchema)]
struct InfluentialYearOf {
    /// The author's id.
    author_id: String,
    /// Null if none of their articles has a year.
    #[schema(required)]
    most_influential_year: Option<BestYear>,
}

/// An author's most influential year
///
/// The one whose articles have most citations each, then the one with most articles, then the earliest.
#[utoipa::path(
    get, path = "/v1/authors/{id}/most-influential-year", tag = "Authors", params(AuthorPath),
    responses((status = OK, description = "The year, and any that tie with it.", body = InfluentialYearOf)),
)]
async fn most_influential_year(app: State<App>, id: Id) -> Answer<InfluentialYearOf> {
    let found = author(app, id).await?;
    Ok(found.map(|found| InfluentialYearOf { author_id: found.id, most_influential_year: found.most_influential_year }))
}

/// An author's articles
///
/// Most cited first, then by id.
#[utoipa::path(
    get, path = "/v1/authors/{id}/articles", tag = "Authors", params(AuthorPath, PageParams),
    responses((status = OK, description = "A page of articles.", body = List<Article>)),
)]
async fn author_articles(State(app): State<App>, Id(id): Id, paging: Paging) -> Answer<List<Article>> {
    list(&app, &id, paging, authors::articles(&id)).await
}

/// An author's journals
///
/// In the order that picks the top journal. Articles with no journal are in none of these.
#[utoipa::path(
    get, path = "/v1/authors/{id}/journals", tag = "Authors", params(AuthorPath, PageParams),
    responses((status = OK, description = "A page of journals.", body = List<AuthorJournal>)),
)]
async fn author_journals(State(app): State<App>, Id(id): Id, paging: Paging) -> Answer<List<AuthorJournal>> {
    list(&app, &id, paging, authors::journals(&id)).await
}

/// An author's years
///
/// Each year in which they published, earliest first. Articles with no year are in none of these.
#[utoipa::path(
    get, path = "/v1/authors/{id}/years", tag = "Authors", params(AuthorPath, PageParams),
    responses((status = OK, description = "A page of years.", body = List<AuthorYear>)),
)]
async fn author_years(State(app): State<App>, Id(id): Id, paging: Paging) -> Answer<List<AuthorYear>> {
    list(&app, &id, paging, authors::years(&id)).await
}

/// An author's co-authors
///
/// Most shared articles first, then by id. An article with too many authors (100 by default) makes no co-authors.
#[utoipa::path(
    get, path = "/v1/authors/{id}/coauthors", tag = "Authors", params(AuthorPath, PageParams),
    responses((status = OK, description = "A page of co-authors.", body = List<Coauthor>)),
)]
async fn author_coauthors(State(app): State<App>, Id(id): Id, paging: Paging) -> Answer<List<Coauthor>> {
    list(&app, &id, paging, authors::coauthors(&id)).await
}
