//! What a work cites and what cites it, and the figures that only links can give.

use axum::extract::State;
use axum::http::Uri;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use super::articles::{ArticlePath, InstitutionParams, unknown_article, unknown_work};
use super::author_ids::{AuthorId, about_known};
use super::authors::AuthorPath;
use super::impact::CellParams;
use super::paging::{self, List, Meta, PageParams, Paging};
use super::params::{Id, Params, Within};
use super::prerequisites;
use super::problem::Problem;
use super::redirects::unless_merged;
use super::scope::{CountingParams, ScopeParams};
use crate::domain::Versioned;
use crate::domain::article::LinkedWork;
use crate::domain::author::HIndexYear;
use crate::domain::dataset::{Use, UseKind};
use crate::domain::reference_list::ListedReference;
use crate::domain::scope::{Scope, SelfCitations};
use crate::query::articles::{ArticleFilter, ArticleOrder};
use crate::query::impact::{Scored, Scorer};
use crate::query::links::{self, LinkTotals, Side, Subject, Unmatched};
use crate::query::listing::{Listed, Page};
use crate::query::redirects::Merged;

const EMBEDDED: i32 = 100;
const NO_LINKS: &str =
    "The collection holds no citation links, so it knows nothing of what this work cites or what cites it.";

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(citations))
        .routes(routes!(reference_list))
        .routes(routes!(h_index_history))
        .routes(routes!(dataset_uses))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct CitationParams {
    /// The most works shown of each list.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 1000, default = 100)]
    limit: Option<Within<1, 1000>>,
}

/// A work, with its links in both directions.
#[derive(Serialize, ToSchema)]
struct Citations {
    /// The work's id.
    id: String,
    /// The work. Its `citations` may be a source's count, and so differ from the number of links.
    work: LinkedWork,
    /// What it cites.
    references: LinkList,
    /// What cites it.
    cited_by: LinkList,
    /// The library that the lists are limited to, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    institution: Option<String>,
    /// Present where the lists would mislead: there are no links at all, or another article has this one's DOI.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    note: Option<String>,
    /// The scope that the lists are limited to, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    scope: Option<Scope>,
}

/// The start of a list of linked works.
#[derive(Serialize, ToSchema)]
struct LinkList {
    /// The number of works in the whole list, the unmatched included.
    count: i64,
    /// Those of them that are not in the collection.
    unmatched_count: i64,
    /// Whether the list goes on after `results`.
    truncated: bool,
    /// Articles, most cited first, and then the unmatched by identifier.
    results: Vec<LinkedWork>,
    /// The path and query of the rest, at /v1/articles. Null if there is no more.
    #[schema(required)]
    next: Option<String>,
}

/// A work's references and citations
///
/// For an article, or for any DOI that has a link. A reference with no identifier is listed only if its text finds an
/// article. /v1/reference-lists has them all.
#[utoipa::path(
    get, path = "/v1/citations/{*id}", tag = "Citations", params(ArticlePath, CitationParams, InstitutionParams, ScopeParams, CellParams),
    responses((status = OK, description = "Both lists.", body = Citations)),
)]
async fn citations(
    State(app): State<App>,
    Id(id): Id,
    Params(params): Params<CitationParams>,
    Params(held): Params<InstitutionParams>,
    uri: Uri,
    scope: Scope,
) -> Answer<Citations> {
    let filter = ArticleFilter { scope, institution: held.known(&app).await?, ..ArticleFilter::default() };
    let limit = params.limit.map_or(EMBEDDED, |limit| limit.0);
    let Versioned { version, value: subject } = app.reader.linked_work(&id).await?;
    if subject.as_ref().is_none_or(|subject| subject.work.id() != id) {
        unless_merged(&app, Merged::Article, &id).await?;
    }
    let Subject { mut work, has_links } = subject.ok_or_else(|| unknown_work(&id))?;
    work.score(&Scorer::at(&app.engine, &version, &filter.scope).await?);
    let [references, cited_by] = [Side::References, Side::CitedBy]
        .map(|side| app.engine.with_impact(&filter.scope, links::linked(&id, side, &filter, ArticleOrder::Citations)));
    let list = |parameter: &str, page: Option<Page<LinkedWork, Unmatched>>| {
        let page = page.ok_or_else(|| unknown_work(&id))?;
        let mut query = vec![(parameter.to_owned(), id.clone()), ("limit".to_owned(), limit.to_string())];
        let given = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).into_owned();
        query.extend(given.filter(|(name, _)| name != "limit"));
        let next = page.continues_after.map(|after| paging::continuation("/v1/articles", &query, &version, after));
        let Unmatched { unmatched_count } = page.head;
        Ok::<_, Problem>(LinkList {
            count: page.count,
            unmatched_count,
            truncated: next.is_some(),
            results: page.items,
            next,
        })
    };
    let references = list("referenced_by", references.page(&app.reader, None, limit as usize).await?.value)?;
    let cited_by = list("citing", cited_by.page(&app.reader, None, limit as usize).await?.value)?;
    let (id, note) = (work.id().to_owned(), caveat(&work, has_links));
    Ok(Versioned {
        version,
        value: Citations {
            id,
            work,
            references,
            cited_by,
            scope: filter.scope.if_given(),
            institution: filter.institution,
            note,
        },
    })
}

fn caveat(work: &LinkedWork, has_links: bool) -> Option<String> {
    match work {
        _ if !has_links => Some(NO_LINKS.to_owned()),
        LinkedWork::Article(article) => article.same_doi.first().filter(|first| **first < article.id).map(|first| {
            format!("The article {first} has the same DOI, and the links that name that DOI are listed there.")
        }),
        LinkedWork::Outside(_) => None,
    }
}

/// All of an article's references
///
/// Parsed, in the order of its source, with or without an identifier. The works that only a file of links says it
/// cites come last.
#[utoipa::path(
    get, path = "/v1/reference-lists/{*id}", tag = "Citations", params(ArticlePath, PageParams),
    responses((status = OK, description = "A page of references.", body = List<ListedReference>)),
)]
async fn reference_list(State(app): State<App>, Id(id): Id, paging: Paging) -> Result<Response, Problem> {
    unless_merged(&app, Merged::Article, &id).await?;
    let references = app.reader.reference_list(&id).await?.ok_or_else(|| unknown_article(&id))?;
    paging.list(&app.reader, references).await
}

/// One page of an author's h-index over the years.
#[derive(Serialize, ToSchema)]
struct History {
    /// Earliest first.
    results: Vec<HIndexYear>,
    /// The whole list's size, and the links behind it.
    meta: HistoryMeta,
}

/// A history's size, and the links behind it.
#[derive(Serialize, ToSchema)]
struct HistoryMeta {
    #[serde(flatten)]
    list: Meta,
    /// The links that are counted.
    dated_links: i64,
    /// Links from works of no known year, which are in no year's figure. If all are, the list is empty.
    undated_links: i64,
}

/// An author's h-index over the years
///
/// At the end of each year, from the first to the last with an article or a citation. Only stored links count, each
/// in the year of the citing work, so the last value may be below an `h_index` from reported counts.
#[utoipa::path(
    get, path = "/v1/authors/{id}/h-index-history", tag = "Citations",
    params(AuthorPath, ScopeParams, CountingParams, PageParams),
    responses((status = OK, description = "A page of years.", body = History)),
)]
async fn h_index_history(
    State(app): State<App>,
    AuthorId(id): AuthorId,
    paging: Paging,
    scope: Scope,
) -> Result<Response, Problem> {
    let known = app.reader.has_author(&id).await?;
    about_known(&app, &id, known.then_some(())).await?;
    prerequisites::links(&app, "The h-index history").await?;
    let scope = Scope { self_citations: scope.self_citations.or(Some(SelfCitations::All)), ..scope };
    let history = |list: List<_>, LinkTotals { dated_links, undated_links }| History {
        results: list.results,
        meta: HistoryMeta { list: list.meta, dated_links, undated_links },
    };
    let answer = paging.counting(&scope).answer(&app.reader, links::h_index_history(&id, &scope), history).await?;
    about_known(&app, &id, answer).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct UseParams {
    /// Only citations, or only mentions.
    #[param(inline)]
    kind: Option<UseKind>,
}

/// A dataset's weighted citations and mentions
///
/// Those that `lotka enrich` gave it: citations, then mentions, each in order of link.
#[utoipa::path(
    get, path = "/v1/dataset-uses/{*id}", tag = "Citations", params(ArticlePath, UseParams, PageParams),
    responses((status = OK, description = "A page of uses.", body = List<Use>)),
)]
async fn dataset_uses(
    State(app): State<App>,
    Id(id): Id,
    Params(UseParams { kind }): Params<UseParams>,
    paging: Paging,
) -> Result<Response, Problem> {
    unless_merged(&app, Merged::Article, &id).await?;
    let answer = paging.list_if_known(&app.reader, links::uses(&id, kind)).await?;
    answer.ok_or_else(|| unknown_article(&id))
}
