//! Statistics of the collection, or of the articles in a scope.

use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use super::as_of::AsOf;
use super::impact::ImpactParams;
use super::paging::{List, Meta, PageParams, Paging};
use super::params::{Params, Within};
use super::problem::Problem;
use super::scope::{IfScoped, ScopeParams};
use crate::domain::Versioned;
use crate::domain::field::Field;
use crate::domain::overview::Overview;
use crate::domain::statistics::countries::{Country, CountrySummary};
use crate::domain::statistics::journals::{BradfordJournal, BradfordSummary, JournalYear, SourceSummary};
use crate::domain::statistics::keywords::{Keyword, KeywordField, KeywordSummary};
use crate::domain::statistics::lotka::{LotkaSummary, Productivity};
use crate::domain::statistics::years::{CitationSummary, ProductionSummary, YearCitations, YearProduction};
use crate::domain::unit::UnitKind;
use crate::query::computed::Computed;
use crate::query::impact::Scorer;
use crate::query::selection::Selection;
use crate::query::statistics;
use crate::query::statistics::years::Years;

const DEFAULT_TOP: i32 = 5;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(overview))
        .routes(routes!(annual_production))
        .routes(routes!(average_citations))
        .routes(routes!(lotka))
        .routes(routes!(bradford))
        .routes(routes!(source_production))
        .routes(routes!(countries))
        .routes(routes!(keywords))
}

/// One page of a statistic.
#[derive(Serialize, ToSchema)]
pub struct Summarised<T, S> {
    /// The items of this page.
    results: Vec<T>,
    /// The whole list's size and figures, and the way to its next page.
    #[schema(inline)]
    meta: SummarisedMeta<S>,
}

/// The whole list's size and figures, and the way to its next page.
#[derive(Serialize, ToSchema)]
struct SummarisedMeta<S> {
    #[serde(flatten)]
    list: Meta,
    #[serde(flatten)]
    summary: S,
}

pub async fn answer<T, S>(app: &App, paging: Paging, statistic: Computed<T, S>) -> Result<Response, Problem>
where
    T: Serialize + ToSchema + Send + 'static,
    S: Serialize + Clone,
{
    let body = |List { results, meta: list }, summary| Summarised { results, meta: SummarisedMeta { list, summary } };
    paging.headed(&app.reader, statistic, body).await
}

type Request = (State<App>, Paging, Selection);

/// For a statistic that counts the units of some kind.
async fn computed<T, S>(
    (State(app), paging, selection): Request,
    counted: UnitKind,
    statistic: impl FnOnce(&Selection) -> Computed<T, S> + Send + 'static,
) -> Result<Response, Problem>
where
    T: Serialize + ToSchema + Send + 'static,
    S: Serialize + Clone + Send + 'static,
{
    answer(&app, paging.echoing(&selection.scope), selection.compute(selection.bytes_for(counted), statistic).await?)
        .await
}

async fn years(app: &App, scoped: &IfScoped) -> sqlx::Result<Versioned<Years>> {
    Ok(match &scoped.0 {
        Some(selection) => selection.versioned(selection.compute(0, Years::of).await?),
        None => app.reader.overview().await?.map(|totals| Years { articles: totals.articles, annual: totals.annual }),
    })
}

/// The collection at a glance
///
/// Its size, span and growth, the averages that bibliometrix calls main information, the version of its data, and
/// whether that data is invented. With no scope it is cheap to poll.
#[utoipa::path(
    get, path = "/v1/stats/overview", tag = "Statistics", params(ScopeParams, ImpactParams, AsOf),
    responses((status = OK, description = "The overview.", body = Overview)),
)]
async fn overview(State(app): State<App>, Params(as_of): Params<AsOf>, scoped: IfScoped) -> Answer<Overview> {
    let (scope, as_of) = (scoped.scope(), as_of.year());
    if scoped.0.is_none() && !scope.impact.intervals {
        let totals = app.reader.overview().await?;
        let impact = Scorer::at(&app.engine, &totals.version, &scope).await?.of_collection();
        return Ok(totals.map(|totals| Overview::new(totals, impact, &scope, as_of)));
    }
    let selection = scoped.select(&app).await?;
    let work = |selection: &Selection| {
        let impact = selection.scoring().of_articles(selection.articles());
        selection.versioned(Overview::new(statistics::overview::totals(selection), impact, &scope, as_of))
    };
    // A few bits for each author.
    Ok(selection.compute(selection.columns().size(UnitKind::Author) + selection.bytes_for_intervals(), work).await?)
}

/// Articles per year
///
/// Every year from the first that has an article in scope to the last, with zeros for those between that have none.
#[utoipa::path(
    get, path = "/v1/stats/annual-production", tag = "Statistics", params(ScopeParams, PageParams),
    responses((status = OK, description = "A page of years, earliest first.", body = Summarised<YearProduction, ProductionSummary>)),
)]
async fn annual_production(State(app): State<App>, paging: Paging, scoped: IfScoped) -> Result<Response, Problem> {
    answer(&app, paging.echoing(&scoped.scope()), statistics::years::annual_production(years(&app, &scoped).await?))
        .await
}

/// Average citations by year of publication
///
/// The mean citation count of each year's articles, and that mean per year since. These are not the citations that
/// were made in that year. The years are those of `annual-production`.
#[utoipa::path(
    get, path = "/v1/stats/average-citations", tag = "Statistics", params(ScopeParams, AsOf, PageParams),
    responses((status = OK, description = "A page of years, earliest first.", body = Summarised<YearCitations, CitationSummary>)),
)]
async fn average_citations(
    State(app): State<App>,
    Params(as_of): Params<AsOf>,
    paging: Paging,
    scoped: IfScoped,
) -> Result<Response, Problem> {
    let statistic = statistics::years::average_citations(years(&app, &scoped).await?, as_of.year());
    answer(&app, paging.echoing(&scoped.scope()), statistic).await
}

/// Lotka's law
///
/// How many authors have each number of articles in scope, with the power law that fits them best. Numbers that no
/// author has are left out, of the list and of the fit.
#[utoipa::path(
    get, path = "/v1/stats/lotka", tag = "Statistics", params(ScopeParams, PageParams),
    responses((status = OK, description = "A page of the distribution, fewest articles first.", body = Summarised<Productivity, LotkaSummary>)),
)]
async fn lotka(request: Request) -> Result<Response, Problem> {
    computed(request, UnitKind::Author, statistics::lotka::of).await
}

/// Bradford's law
///
/// Journals by their articles in scope, in three zones that each hold about a third of them. The journal that crosses
/// a third stays in the earlier zone. Journals of equal size go by id, and so may fall in different zones.
#[utoipa::path(
    get, path = "/v1/stats/bradford", tag = "Statistics", params(ScopeParams, PageParams),
    responses((status = OK, description = "A page of journals, largest first.", body = Summarised<BradfordJournal, BradfordSummary>)),
)]
async fn bradford(request: Request) -> Result<Response, Problem> {
    computed(request, UnitKind::Of(Field::Journal), statistics::journals::bradford).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SourceParams {
    /// The lowest rank of a journal that is listed. A tie at the edge is never split.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 1000, default = 5)]
    top: Option<Within<1, 1000>>,
}

/// The largest journals, year by year
///
/// One item for each of the top journals in each year of `annual-production`, with zeros where it has no article.
#[utoipa::path(
    get, path = "/v1/stats/source-production", tag = "Statistics", params(SourceParams, ScopeParams, PageParams),
    responses((status = OK, description = "A page of the list, by rank, id and year.", body = Summarised<JournalYear, SourceSummary>)),
)]
async fn source_production(Params(params): Params<SourceParams>, request: Request) -> Result<Response, Problem> {
    let top = params.top.map_or(DEFAULT_TOP, |top| top.0);
    computed(request, UnitKind::Of(Field::Journal), move |selection| {
        statistics::journals::source_production(selection, top)
    })
    .await
}

/// Countries
///
/// Each country's articles and authorships. An article counts for every country in its addresses, so the countries'
/// articles may add up to more than there are. Classic tables have no addresses.
#[utoipa::path(
    get, path = "/v1/stats/countries", tag = "Statistics", params(ScopeParams, PageParams),
    responses((status = OK, description = "A page of countries, by most articles, then code.", body = Summarised<Country, CountrySummary>)),
)]
async fn countries(request: Request) -> Result<Response, Problem> {
    computed(request, UnitKind::Of(Field::Country), statistics::countries::of).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct KeywordParams {
    /// The authors' own `keywords`, the `index_terms` that a source assigned, or the words of the `title` without
    /// numbers, single letters and English stop words.
    #[param(inline, default = "keywords")]
    pub field: Option<KeywordField>,
}

/// Keywords
///
/// The number of articles that have each keyword, whatever its case and after the thesaurus. Classic tables have only
/// `field=title`.
#[utoipa::path(
    get, path = "/v1/stats/keywords", tag = "Statistics", params(KeywordParams, ScopeParams, PageParams),
    responses((status = OK, description = "A page of keywords, by most articles, then alphabet.", body = Summarised<Keyword, KeywordSummary>)),
)]
async fn keywords(Params(params): Params<KeywordParams>, request: Request) -> Result<Response, Problem> {
    let asked = params.field.unwrap_or_default();
    let counted = UnitKind::Of(asked.folded());
    computed(request, counted, move |selection| statistics::keywords::of(selection, asked)).await
}
