//! Authors: finding them, their figures, and the lists that the figures add up from.

use axum::extract::State;
use axum::http::Uri;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::openapi::path::{Parameter, ParameterIn};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use super::as_of::{AsOf, this_year};
use super::author_ids::{self, AuthorId, about_known};
use super::impact::{CellParams, ImpactParams};
use super::paging::{List, PageParams, Paging};
use super::params::{Flag, Params, ids, repeatable, search_terms};
use super::problem::Problem;
use super::scope::{CountingParams, IfScoped, ScopeParams};
use crate::domain::article::Article;
use crate::domain::author::{AuthorJournal, AuthorYear, BestYear, Coauthor, TopJournal};
use crate::domain::scope::{CitationBasis, Scope};
use crate::figures::Author;
use crate::query::author_ids::as_stored;
use crate::query::computed::Computed;
use crate::query::listing::{FromPgRow, Listing};
use crate::query::search::FoundAuthor;
use crate::query::{authors, scoped_authors, search};

const MAX_PROFILES: usize = 200;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(search_authors))
        .routes(routes!(author))
        .routes(routes!(top_journal))
        .routes(routes!(most_productive_year))
        .routes(routes!(most_influential_year))
        .routes(routes!(author_articles))
        .routes(routes!(author_journals))
        .routes(routes!(author_years))
        .routes(routes!(author_coauthors))
        .routes(routes!(author_namesakes))
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "documents the path; `Id` reads it")]
pub struct AuthorPath {
    /// The author's id, as a ranking gives it, in which case matters. Or `orcid:`, `scopus:`, `openalex:` or
    /// `researcherid:` and their id there.
    #[param(example = "VennO")]
    id: String,
}

async fn list<T: FromPgRow + Serialize + ToSchema>(
    (State(app), AuthorId(id), paging, scope): ListRequest,
    listing: fn(&str, &Scope) -> Listing<T>,
) -> Result<Response, Problem> {
    let answer = paging.counting(&scope).list_if_known(&app.reader, listing(&id, &scope)).await?;
    about_known(&app, &id, answer).await
}

type ListRequest = (State<App>, AuthorId, Paging, Scope);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SearchParams {
    /// A name or id, or the beginnings of its words, in any order and case, with or without accents. Or an ORCID.
    #[param(example = "venn orla")]
    q: Option<String>,
}

/// Documents the parameter that `ids` reads.
struct IdParams;

impl IntoParams for IdParams {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let meaning = "In place of `q`, the id of each author to list, as in a path. Only then can there be a scope";
        vec![repeatable("id", format!("{meaning}. Repeat it for up to {MAX_PROFILES}."))]
    }
}

/// Find authors
///
/// An exact name comes first, then whole words, then beginnings; among equals, the more prolific. Where fewer than 20
/// authors match, those follow who are one typo in a word away, or have the family name and first initial.
/// With `id`, those authors are listed, in that order and on one page. With neither, everyone is.
#[utoipa::path(
    get, path = "/v1/authors", tag = "Authors", params(SearchParams, IdParams, ScopeParams, CountingParams, ImpactParams, AsOf, PageParams),
    responses((status = OK, description = "A page of authors.", body = List<FoundAuthor>)),
)]
async fn search_authors(
    State(app): State<App>,
    Params(params): Params<SearchParams>,
    Params(as_of): Params<AsOf>,
    uri: Uri,
    paging: Paging,
    scoped: IfScoped,
) -> Result<Response, Problem> {
    let (mut q, mut ids) = (params.q.as_deref().map(str::trim), ids(&uri, MAX_PROFILES)?);
    if let Some((text, stored)) = q.zip(q.and_then(as_stored)).filter(|_| ids.is_empty()) {
        ids = app.reader.authors_with_id(text, &stored).await?.into_iter().map(|author| author.id).collect();
        q = q.filter(|_| ids.is_empty());
    }
    let (terms, scope) = (search_terms(q, search::MAX_NAME_WORDS)?, scoped.scope());
    if ids.is_empty() {
        if scoped.0.is_some() {
            let fault =
                "is required with a scope, since a search has none; /v1/top-authors?percent=100 lists everyone in it";
            return Err(Problem::invalid("id", fault));
        }
        return paging
            .list(&app.reader, app.engine.with_impact(&scope, search::authors(terms.as_ref(), as_of.year())))
            .await;
    }
    if terms.is_some() {
        return Err(Problem::invalid("id", "cannot be given with `q`"));
    }
    let known = author_ids::known(&app, ids).await.map_err(|problem| problem.in_filter("id"))?;
    let keys: Vec<u32> = known.into_iter().map(|(key, _)| key).collect();
    let paging = paging.whole_by_default(keys.len()).counting(&scope);
    let Some(selection) = scoped.0 else {
        return paging.list(&app.reader, app.engine.with_impact(&scope, search::listed(&keys, as_of.year()))).await;
    };
    let authors = scoped_authors::profiles(&selection, keys, as_of.year(), true).await?.value;
    let found = authors.into_iter().map(|author| FoundAuthor { author, closeness: None }).collect();
    paging.list(&app.reader, Computed::of(selection.versioned(()), found)).await
}

/// An author, and the scope of their figures.
#[derive(Serialize, ToSchema)]
struct Profile {
    #[serde(flatten)]
    author: Author,
    /// The scope, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    scope: Option<Scope>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RankParams {
    /// False leaves `ranks` and `c_score` null. With a scope or `self_citations` they need everyone else's value of every
    /// figure, so the answer comes several times sooner without them.
    #[param(value_type = Option<bool>, default = true)]
    ranks: Option<Flag>,
}

impl RankParams {
    pub fn are_wanted(&self) -> bool {
        self.ranks.is_none_or(|ranks| ranks.0)
    }
}

/// An author's figures
///
/// With their ranks, their top journal and their two best years. An author with nothing in scope has zeros and no ranks.
#[utoipa::path(
    get, path = "/v1/authors/{id}", tag = "Authors",
    params(AuthorPath, ScopeParams, CountingParams, ImpactParams, AsOf, RankParams),
    responses((status = OK, description = "The author.", body = Profile)),
)]
async fn author(
    State(app): State<App>,
    AuthorId(id): AuthorId,
    Params(as_of): Params<AsOf>,
    Params(params): Params<RankParams>,
    scoped: IfScoped,
) -> Answer<Profile> {
    let ranked = params.are_wanted();
    let found = figures_of(&app, &id, &scoped, as_of.year(), ranked).await?;
    let found = app.engine.scored(&scoped.scope().with_intervals(), found).await?;
    Ok(found.map(|author| Profile {
        author: if ranked { author } else { author.unranked() },
        scope: scoped.scope().if_given(),
    }))
}

async fn figures_of(app: &App, id: &str, scoped: &IfScoped, as_of: i32, ranked: bool) -> Answer<Author> {
    let found = match &scoped.0 {
        None => app.reader.author(id, as_of).await?,
        Some(selection) => {
            let (key, _) = about_known(app, id, app.reader.author_keys(&[id.to_owned()]).await?.remove(0)).await?;
            scoped_authors::profiles(selection, vec![key], as_of, ranked).await?.map(|mut authors| authors.pop())
        }
    };
    about_known(app, id, found.transpose()).await
}

/// Whom and what a part of a profile is about.
#[derive(Serialize, ToSchema)]
struct About {
    /// The author's id.
    author_id: String,
    /// What the figures count.
    citation_basis: CitationBasis,
    /// The scope, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    scope: Option<Scope>,
}

type PartRequest = (State<App>, AuthorId, IfScoped);

/// No part shows a rank, so nobody else's figures are worked out.
async fn part<T>((State(app), AuthorId(id), scoped): PartRequest, pick: fn(About, Author) -> T) -> Answer<T> {
    let scope = scoped.scope();
    let about = About { author_id: id.clone(), citation_basis: scope.citation_basis(), scope: scope.if_given() };
    let found = figures_of(&app, &id, &scoped, this_year(), false).await?;
    Ok(found.map(|author| pick(about, author)))
}

/// Where an author publishes most.
#[derive(Serialize, ToSchema)]
struct TopJournalOf {
    #[serde(flatten)]
    about: About,
    /// Null if none of their articles has a journal.
    #[schema(required)]
    top_journal: Option<TopJournal>,
}

/// An author's top journal
///
/// The one with most of their articles, then most citations to them, then the lowest id.
#[utoipa::path(
    get, path = "/v1/authors/{id}/top-journal", tag = "Authors",
    params(AuthorPath, ScopeParams, CountingParams),
    responses((status = OK, description = "The journal, and any that tie with it.", body = TopJournalOf)),
)]
async fn top_journal(request: PartRequest) -> Answer<TopJournalOf> {
    part(request, |about, author| TopJournalOf { about, top_journal: author.top_journal }).await
}

/// When an author published most.
#[derive(Serialize, ToSchema)]
struct ProductiveYearOf {
    #[serde(flatten)]
    about: About,
    /// Null if none of their articles has a year.
    #[schema(required)]
    most_productive_year: Option<BestYear>,
}

/// An author's most productive year
///
/// The one with most articles, then most citations to them, then the earliest.
#[utoipa::path(
    get, path = "/v1/authors/{id}/most-productive-year", tag = "Authors",
    params(AuthorPath, ScopeParams, CountingParams),
    responses((status = OK, description = "The year, and any that tie with it.", body = ProductiveYearOf)),
)]
async fn most_productive_year(request: PartRequest) -> Answer<ProductiveYearOf> {
    part(request, |about, author| ProductiveYearOf { about, most_productive_year: author.most_productive_year }).await
}

/// When an author published their best-cited work.
#[derive(Serialize, ToSchema)]
struct InfluentialYearOf {
    #[serde(flatten)]
    about: About,
    /// Null if none of their articles has a year.
    #[schema(required)]
    most_influential_year: Option<BestYear>,
}

/// An author's most influential year
///
/// The one whose articles have most citations each, then the one with most articles, then the earliest.
#[utoipa::path(
    get, path = "/v1/authors/{id}/most-influential-year", tag = "Authors",
    params(AuthorPath, ScopeParams, CountingParams),
    responses((status = OK, description = "The year, and any that tie with it.", body = InfluentialYearOf)),
)]
async fn most_influential_year(request: PartRequest) -> Answer<InfluentialYearOf> {
    part(request, |about, author| InfluentialYearOf { about, most_influential_year: author.most_influential_year })
        .await
}

/// An author's articles
///
/// Most cited first, then by id.
#[utoipa::path(
    get, path = "/v1/authors/{id}/articles", tag = "Authors",
    params(AuthorPath, ScopeParams, CountingParams, CellParams, PageParams),
    responses((status = OK, description = "A page of articles.", body = List<Article>)),
)]
async fn author_articles(request: ListRequest) -> Result<Response, Problem> {
    let (State(app), AuthorId(id), paging, scope) = request;
    let list = app.engine.with_impact(&scope, authors::articles(&id, &scope));
    about_known(&app, &id, paging.counting(&scope).list_if_known(&app.reader, list).await?).await
}

/// An author's journals
///
/// In the order that picks the top journal. Articles with no journal are in none of these.
#[utoipa::path(
    get, path = "/v1/authors/{id}/journals", tag = "Authors",
    params(AuthorPath, ScopeParams, CountingParams, PageParams),
    responses((status = OK, description = "A page of journals.", body = List<AuthorJournal>)),
)]
async fn author_journals(request: ListRequest) -> Result<Response, Problem> {
    list(request, authors::journals).await
}

/// An author's years
///
/// Each year in which they published, earliest first. Articles with no year are in none of these.
#[utoipa::path(
    get, path = "/v1/authors/{id}/years", tag = "Authors",
    params(AuthorPath, ScopeParams, CountingParams, PageParams),
    responses((status = OK, description = "A page of years.", body = List<AuthorYear>)),
)]
async fn author_years(request: ListRequest) -> Result<Response, Problem> {
    list(request, authors::years).await
}

/// An author's co-authors
///
/// Most shared articles first, then by id. An article with too many authors (100 by default) makes no co-authors.
#[utoipa::path(
    get, path = "/v1/authors/{id}/coauthors", tag = "Authors",
    params(AuthorPath, ScopeParams, CountingParams, PageParams),
    responses((status = OK, description = "A page of co-authors.", body = List<Coauthor>)),
)]
async fn author_coauthors(request: ListRequest) -> Result<Response, Problem> {
    list(request, authors::coauthors).await
}

/// An author's namesakes
///
/// The other authors with the same family name and first initial, those with most articles first. Some may be the same
/// person, where nothing showed it.
#[utoipa::path(
    get, path = "/v1/authors/{id}/namesakes", tag = "Authors", params(AuthorPath, ImpactParams, AsOf, PageParams),
    responses((status = OK, description = "A page of authors.", body = List<Author>)),
)]
async fn author_namesakes(
    State(app): State<App>,
    AuthorId(id): AuthorId,
    Params(as_of): Params<AsOf>,
    paging: Paging,
    scope: Scope,
) -> Result<Response, Problem> {
    let list = app.engine.with_impact(&scope, authors::namesakes(&id, as_of.year()));
    let answer = paging.list_if_known(&app.reader, list).await?;
    about_known(&app, &id, answer).await
}
