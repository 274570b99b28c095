//! Keywords over time, and the thesaurus.

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterIn};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::names::only_id;
use super::paging::{List, PageParams, Paging};
use super::params::{Params, Within, each_parameter, repeatable};
use super::problem::Problem;
use super::scope::ScopeParams;
use super::stats::{KeywordParams, Summarised, answer};
use crate::domain::field::Field;
use crate::domain::statistics::keyword_trends::{KeywordTrend, KeywordYear, TrendOrder};
use crate::domain::statistics::keywords::KeywordSummary;
use crate::domain::suggestions::Suggestion;
use crate::domain::thesaurus::{Rule, Vocabulary};
use crate::domain::words;
use crate::query::computed::Computed;
use crate::query::selection::Selection;
use crate::query::statistics::keyword_trends::{self, Asked};
use crate::query::suggestions;

const KEYWORD_ID: &str = "keyword_id";
const DEFAULT_TOP: usize = 10;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(keyword_trends))
        .routes(routes!(keyword_years))
        .routes(routes!(thesaurus))
        .routes(routes!(thesaurus_suggestions))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OrderParams {
    /// By most `articles`, or by the strongest `burst` and then by most articles. Equals go by id.
    #[param(inline, default = "articles")]
    sort: Option<TrendOrder>,
}

/// Which keywords are asked about, and in what scope.
struct Trends(Asked, Selection);

impl IntoParams for Trends {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let meaning = "Lists only this keyword, in any spelling, and unlike `keyword` leaves the scope as it is. \
                       Repeat it for several.";
        let ids = vec![repeatable(KEYWORD_ID, meaning.to_owned())];
        [KeywordParams::into_params(&place), ids, OrderParams::into_params(&place)].concat()
    }
}

impl FromRequestParts<App> for Trends {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let Params(KeywordParams { field }) = Params::from_request_parts(parts, app).await?;
        let Params(OrderParams { sort }) = Params::from_request_parts(parts, app).await?;
        let (field, selection) = (field.unwrap_or_default(), Selection::from_request_parts(parts, app).await?);
        let mut keywords = Vec::new();
        for text in each_parameter(&parts.uri, KEYWORD_ID).collect::<Vec<_>>() {
            let id = match field.folded() {
                Field::Keyword => only_id(app, &selection, Field::Keyword, &text)
                    .await
                    .map_err(|fault| fault.in_filter(KEYWORD_ID))?,
                _ => words::fold(&text).join(" "),
            };
            let number = selection.compute(0, |selection| selection.collection.number(field.folded(), &id)).await?;
            let unknown =
                || Problem::invalid(KEYWORD_ID, format!("is {text:?}, which is no counted word of any title"));
            keywords.push(number.ok_or_else(unknown)?);
        }
        keywords.sort_unstable();
        keywords.dedup();
        Ok(Self(Asked { field, keywords, order: sort.unwrap_or_default() }, selection))
    }
}

/// Keyword trends and bursts
///
/// Each keyword's articles by year, the quartiles of their years, and Kleinberg's bursts among the articles in scope.
/// For a spreadsheet, `keyword-years` has a row for each year.
#[utoipa::path(
    get, path = "/v1/stats/keyword-trends", tag = "Statistics", params(Trends, ScopeParams, PageParams),
    responses((status = OK, description = "A page of keywords.", body = Summarised<KeywordTrend, KeywordSummary>)),
)]
async fn keyword_trends(
    State(app): State<App>,
    paging: Paging,
    Trends(asked, selection): Trends,
) -> Result<Response, Problem> {
    let bytes = keyword_trends::bytes_for(&selection, asked.field);
    let list = selection.compute(bytes, |selection| keyword_trends::trends(selection, &asked)).await?;
    answer(&app, paging.echoing(&selection.scope), list).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TopParams {
    /// How many keywords are listed: 10 by default, or all that `keyword_id` names.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 1000)]
    top: Option<Within<1, 1000>>,
}

/// The first keywords, year by year
///
/// One item for each of the first keywords of `keyword-trends` in each year of `annual-production`, with zeros where no
/// article has it.
#[utoipa::path(
    get, path = "/v1/stats/keyword-years", tag = "Statistics", params(Trends, TopParams, ScopeParams, PageParams),
    responses((status = OK, description = "A page of the list, by keyword and then year.", body = Summarised<KeywordYear, KeywordSummary>)),
)]
async fn keyword_years(
    State(app): State<App>,
    Params(TopParams { top }): Params<TopParams>,
    paging: Paging,
    Trends(asked, selection): Trends,
) -> Result<Response, Problem> {
    let top = top.map_or(DEFAULT_TOP.max(asked.keywords.len()), |top| top.0 as usize);
    let bytes = keyword_trends::bytes_for(&selection, asked.field);
    let list = selection.compute(bytes, |selection| keyword_trends::by_year(selection, &asked, top)).await?;
    answer(&app, paging.echoing(&selection.scope), list).await
}

/// The thesaurus
///
/// The labels that are replaced or dropped, as they were given. `lotka load` takes the CSV, and `lotka thesaurus`
/// changes it.
#[utoipa::path(
    get, path = "/v1/thesaurus", tag = "Statistics", params(PageParams),
    responses((status = OK, description = "A page of rules, by vocabulary and label.", body = List<Rule>)),
)]
async fn thesaurus(State(app): State<App>, paging: Paging) -> Result<Response, Problem> {
    let list = |selection: &Selection| {
        let rules = Vocabulary::ALL.into_iter().flat_map(|of| selection.collection.thesaurus(of).rules().values());
        Computed::of(selection.versioned(()), rules.cloned().collect())
    };
    let rules = Selection::of_everything(&app.engine).await?.compute(0, list).await?;
    paging.list(&app.reader, rules).await
}

/// Suggestions for the thesaurus
///
/// Keywords and index terms in scope that differ from another only in a plural, a hyphen or a space, or that are its
/// acronym. Nothing changes until the CSV has been given to `lotka load`.
#[utoipa::path(
    get, path = "/v1/thesaurus/suggestions", tag = "Statistics", params(ScopeParams, PageParams),
    responses((status = OK, description = "A page of suggestions, those for the most used keywords first.", body = List<Suggestion>)),
)]
async fn thesaurus_suggestions(
    State(app): State<App>,
    paging: Paging,
    selection: Selection,
) -> Result<Response, Problem> {
    paging.echoing(&selection.scope).list(&app.reader, suggestions::list(&selection).await?).await
}
