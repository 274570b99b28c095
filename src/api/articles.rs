use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use super::author_ids::known_id;
use super::impact::CellParams;
use super::paging::{List, PageParams, Paging};
use super::params::{Id, Params, Within, search_terms};
use super::problem::{Code, Problem};
use super::redirects::unless_merged;
use super::scope::ScopeParams;
use crate::domain::article::{Article, LinkedWork};
use crate::domain::scope::Scope;
use crate::query::articles::{self, ArticleFilter, ArticleOrder};
use crate::query::links::{self, Side, Unmatched};
use crate::query::redirects::Merged;
use crate::query::search::MAX_TITLE_WORDS;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_articles)).routes(routes!(one_article))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ArticleParams {
    /// Words of the title, or their beginnings, in any order and case, with or without accents. Or the DOI of
    /// an article, as it stands in a link or a reference.
    q: Option<String>,
    /// Only articles by the author with this id.
    author: Option<String>,
    /// With `author`, the articles behind the edge between the two: so none that is too large to make links.
    coauthor: Option<String>,
    /// Only articles whose byline is known to start with the author with this id.
    first_author: Option<String>,
    /// Only articles in a category with this subdomain: `DS` is in both `cs.DS` and `math.DS`.
    subdomain: Option<String>,
    /// Only articles cited at least this often.
    #[param(value_type = Option<i32>, minimum = 0)]
    min_citations: Option<Within<0, { i32::MAX }>>,
    /// Only the works that cite the one with this id or identifier.
    citing: Option<String>,
    /// Only the works that the one with this id or identifier cites.
    referenced_by: Option<String>,
    /// `relevance` is a title of just the words of `q`, then one with them all whole, then the rest; with no `q` it
    /// is `citations`. `citations` is most cited first, and `year` newest first. Ties go by citations, then id.
    #[param(inline, default = "relevance")]
    sort: Option<ArticleOrder>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct InstitutionParams {
    /// Only what the library with this ISIL holds, by its catalogue. For where authors work, use `organization`.
    institution: Option<String>,
}

impl InstitutionParams {
    pub async fn known(self, app: &App) -> Result<Option<String>, Problem> {
        match self.institution {
            Some(isil) if !app.reader.has_institution(&isil).await? => Err(Problem::invalid(
                "institution",
                format!(
                    "is {isil:?}, which holds nothing in this collection. It takes a library's ISIL; for the articles \
                     written at a university or another organisation, use `organization`"
                ),
            )),
            known => Ok(known),
        }
    }
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "documents the path; `Id` reads it")]
pub struct ArticlePath {
    /// Its id, or `doi:`, `arxiv:`, `pmid:`, `openalex:`, `scopus:`, `wos:`, `dimensions:`, `inspire:`, `emdb:` or
    /// `local:` and an identifier. Slashes may be raw or encoded.
    #[param(example = "doi:10.5555/syn.1")]
    id: String,
}

/// Find articles
///
/// Those that pass every filter. A filter that names something unknown is a 400.
/// With `citing` or `referenced_by`, works outside the collection are listed too; they can pass no filter but the years.
#[utoipa::path(
    get, path = "/v1/articles", tag = "Articles", params(ArticleParams, ScopeParams, InstitutionParams, CellParams, PageParams),
    responses((status = OK, description = "A page of articles.", body = List<LinkedWork>)),
)]
async fn list_articles(
    State(app): State<App>,
    Params(params): Params<ArticleParams>,
    Params(held): Params<InstitutionParams>,
    paging: Paging,
    scope: Scope,
) -> Result<Response, Problem> {
    let ArticleParams {
        q,
        mut author,
        mut coauthor,
        mut first_author,
        subdomain,
        min_citations,
        citing,
        referenced_by,
        sort,
    } = params;
    for (name, id) in [("author", &mut author), ("coauthor", &mut coauthor), ("first_author", &mut first_author)] {
        if let Some(id) = id {
            *id = known_id(&app, id.clone()).await.map_err(|problem| problem.in_filter(name))?;
        }
    }
    let paging = paging.echoing(&scope);
    let doi = app.reader.doi_in(q.as_deref().unwrap_or_default()).await?;
    let filter = ArticleFilter {
        scope,
        title: search_terms(q.as_deref().filter(|_| doi.is_none()), MAX_TITLE_WORDS)?,
        doi,
        author,
        coauthor,
        first_author,
        subdomains: categories_in(&app, subdomain).await?,
        min_citations: min_citations.map(|least| least.0),
        institution: held.known(&app).await?,
    };
    let order = sort.unwrap_or(ArticleOrder::Relevance);
    let (name, id, side) = match (citing, referenced_by) {
        (None, None) => {
            return paging
                .list(&app.reader, app.engine.with_impact(&filter.scope, articles::list(&filter, order)))
                .await;
        }
        (Some(id), None) => ("citing", id, Side::CitedBy),
        (None, Some(id)) => ("referenced_by", id, Side::References),
        (Some(_), Some(_)) => return Err(Problem::invalid("citing", "cannot be given with `referenced_by`")),
    };
    let with_unmatched = |mut list: List<_>, Unmatched { unmatched_count }| {
        list.meta.unmatched_count = Some(unmatched_count);
        list
    };
    let list = app.engine.with_impact(&filter.scope, links::linked(&id, side, &filter, order));
    let answer = paging.answer(&app.reader, list, with_unmatched).await?;
    answer.ok_or_else(|| unknown_work(&id).in_filter(name))
}

async fn categories_in(app: &App, subdomain: Option<String>) -> Result<Option<Vec<String>>, Problem> {
    let Some(subdomain) = subdomain else { return Ok(None) };
    let ids = app.reader.categories_in_subdomain(&subdomain).await?;
    if ids.is_empty() {
        let fault = format!("is {subdomain:?}, which no category has; /v1/categories lists them");
        return Err(Problem::invalid("subdomain", fault));
    }
    Ok(Some(ids))
}

/// An article
///
/// A DOI that several articles have gives the one with the lowest id, which lists the others in `same_doi`.
#[utoipa::path(
    get, path = "/v1/articles/{*id}", tag = "Articles",
    params(ArticlePath, CellParams),
    responses((status = OK, description = "The article.", body = Article)),
)]
async fn one_article(State(app): State<App>, Id(id): Id, scope: Scope) -> Answer<Article> {
    let found = app.reader.article(&id).await?.transpose();
    if found.as_ref().is_none_or(|found| found.value.id != id) {
        unless_merged(&app, Merged::Article, &id).await?;
    }
    Ok(app.engine.scored(&scope, found.ok_or_else(|| unknown_article(&id))?).await?)
}

pub fn unknown_article(id: &str) -> Problem {
    let detail = format!("No article has the id or identifier {id:?}. /v1/articles?q= searches titles.");
    Problem::new(Code::UnknownArticle, detail)
}

pub fn unknown_work(id: &str) -> Problem {
    Problem::new(Code::UnknownArticle, format!("Neither an article nor a link has the id or identifier {id:?}."))
}
