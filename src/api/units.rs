//! The routes of any unit but authors. Each is written once, with UNIT for its unit's name.

use axum::Extension;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::openapi::RefOr;
use utoipa::openapi::path::ParameterIn;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouter};
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use super::impact::{CellParams, ImpactParams};
use super::names::only_id;
use super::paging::{List, PageParams, Paging};
use super::params::{Id, Params};
use super::problem::Problem;
use super::redirects::unless_merged;
use super::scope::{CountingParams, ScopeParams};
use crate::domain::Versioned;
use crate::domain::article::Article;
use crate::domain::author::{AuthorJournal, AuthorYear};
use crate::domain::field::{Field, Names};
use crate::domain::scope::{CitationBasis, Scope, SelfCitations};
use crate::domain::thesaurus::key;
use crate::domain::unit::Unit;
use crate::query::articles::{self, ArticleFilter, ArticleOrder};
use crate::query::redirects::Merged;
use crate::query::selection::Selection;
use crate::query::units::{self, ListOrder, Profile, Row};

pub fn routes() -> OpenApiRouter<App> {
    let mut router = OpenApiRouter::new();
    for (field, declared) in Field::units() {
        // Those with tables of their own have more to say, in modules of their own.
        if !matches!(field.filter().names, Names::Listed { .. }) {
            router = router.routes(of(field, routes!(list))).routes(of(field, routes!(one)));
        }
        router = router.routes(of(field, routes!(years))).routes(of(field, routes!(unit_articles)));
        if declared.is_shared {
            router = router.routes(of(field, routes!(journals)));
        }
    }
    router
}

/// A route for one unit, from one that is written for any.
pub fn of(field: Field, (schemas, mut paths, route): UtoipaMethodRouter<App>) -> UtoipaMethodRouter<App> {
    let named = |text: &str| text.replace("UNITS", field.unit().plural).replace("UNIT", field.filter().parameter);
    let in_prose = |text: &str| {
        let (one, several) = (field.filter().label.to_lowercase(), field.unit().label.to_lowercase());
        let article = if one.starts_with(['a', 'e', 'i', 'o', 'u']) { "An UNIT" } else { "A UNIT" };
        let text = text.replace("A UNIT", article).replace("?UNIT=", &named("?UNIT="));
        text.replace("UNITS", &several).replace("UNIT", &one)
    };
    for (path, mut item) in std::mem::take(&mut paths.paths) {
        for operation in item.get.iter_mut() {
            operation.operation_id = operation.operation_id.as_deref().map(named);
            [&mut operation.summary, &mut operation.description]
                .into_iter()
                .flatten()
                .for_each(|text| *text = in_prose(text));
            for parameter in operation.parameters.iter_mut().flatten() {
                if let RefOr::T(parameter) = parameter
                    && parameter.parameter_in == ParameterIn::Path
                {
                    let described = utoipa::openapi::path::ParameterBuilder::from(parameter.clone());
                    *parameter = described.example(Some(field.unit().example.into())).build();
                }
            }
        }
        paths.paths.insert(named(&path), item);
    }
    (schemas, paths, route.layer(Extension(field)))
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "documents the path; `Subject` reads it")]
pub struct UnitPath {
    /// Its id, or its name in any case.
    id: String,
}

/// The unit that a route is about, and the scope of the question.
pub struct Subject {
    pub field: Field,
    pub id: String,
    pub selection: Selection,
}

impl FromRequestParts<App> for Subject {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let field = *parts.extensions.get().ok_or_else(|| Problem::internal("a unit's route has no unit"))?;
        let (Id(text), selection) =
            (Id::from_request_parts(parts, app).await?, Selection::from_request_parts(parts, app).await?);
        check_counting(&selection)?;
        let id = only_id(app, &selection, field, &text).await;
        if let Some(kind) = Merged::of(field).filter(|_| id.as_ref().ok() != Some(&text)) {
            unless_merged(app, kind, &text).await?;
        }
        let id = id?;
        if selection.collection.replaced(field, &text).is_some_and(|replacement| key(replacement) != key(&text)) {
            return Err(Problem::merged(&text, id));
        }
        Ok(Self { field, id, selection })
    }
}

pub fn check_counting(selection: &Selection) -> Result<(), Problem> {
    if selection.scope.self_citations == Some(SelfCitations::ExcludeOwn) {
        let fault = "cannot be `exclude_own` here, since only an author has works of their own; use `exclude_any`";
        return Err(Problem::invalid("self_citations", fault));
    }
    Ok(())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ListParams {
    /// Words, or parts of them, that the id or one of its names must hold, in any case and with or without accents.
    #[serde(default)]
    #[param(value_type = Option<String>)]
    q: String,
    /// Highest first, except for `id`. `publications` is `articles`, and so is `relevance`, after any that is exactly `q`. Only journals have
    /// a `snip`.
    #[param(inline, default = "relevance")]
    sort: Option<ListOrder>,
}

pub type ListRequest = (State<App>, Extension<Field>, Params<ListParams>, Paging, Selection);

pub async fn listed<T: Serialize + ToSchema + Send + 'static>(
    (State(app), Extension(field), Params(ListParams { q, sort }), paging, selection): ListRequest,
    row: Row<T>,
) -> Result<Response, Problem> {
    let order = sort.unwrap_or_default();
    if order == ListOrder::Snip && field != Field::Journal {
        return Err(Problem::invalid("sort", "cannot be `snip`, which only journals have"));
    }
    paging.echoing(&selection.scope).list(&app.reader, units::list(&selection, field, q, order, row).await?).await
}

/// Find UNITS
///
/// Those that have an article in scope, each with its figures.
#[utoipa::path(
    get, path = "/v1/UNITS", operation_id = "list_UNITS", tag = "Units", params(ListParams, ScopeParams, ImpactParams, PageParams),
    responses((status = OK, description = "A page of the list.", body = List<Unit>)),
)]
async fn list(request: ListRequest) -> Result<Response, Problem> {
    listed(request, |unit, _| unit).await
}

/// How a unit compares with the others of its kind, and what its figures count.
#[derive(Serialize, ToSchema)]
pub struct Standing {
    /// For each figure that its kind is ranked by, 1 plus the number that are strictly better. All are null if it has
    /// nothing in scope.
    #[schema(value_type = std::collections::BTreeMap<String, Option<i64>>, example = json!({"publications": 3}))]
    ranks: Map<String, Value>,
    /// Those of its kind with an article in scope.
    population: i64,
    /// What the figures count.
    citation_basis: CitationBasis,
    /// The scope, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    scope: Option<Scope>,
}

/// A unit, with its ranks.
#[derive(Serialize, ToSchema)]
pub struct Profiled<T> {
    #[serde(flatten)]
    unit: T,
    #[serde(flatten)]
    standing: Standing,
}

pub async fn profile<T>(Subject { field, id, selection }: Subject, row: Row<T>) -> Answer<Profiled<T>> {
    let Selection { collection, scope, .. } = &selection;
    let Versioned { version, value: Profile { unit, ranks, population } } =
        units::profile(&selection, field, id).await?;
    let standing = Standing { ranks, population, citation_basis: scope.citation_basis(), scope: scope.if_given() };
    Ok(Versioned {
        version,
        value: Profiled { unit: selection.compute(0, |_| row(unit, collection)).await?, standing },
    })
}

/// A UNIT's figures
///
/// With its ranks among the UNITS, its top journal and its two best years. With nothing in scope it has zeros and no ranks.
#[utoipa::path(
    get, path = "/v1/UNITS/{id}", operation_id = "one_UNIT", tag = "Units", params(UnitPath, ScopeParams, CountingParams, ImpactParams),
    responses((status = OK, description = "Its figures.", body = Profiled<Unit>)),
)]
async fn one(subject: Subject) -> Answer<Profiled<Unit>> {
    profile(subject, |unit, _| unit).await
}

/// A UNIT's years
///
/// Each year in which it has an article, earliest first. Articles with no year are in none of these.
#[utoipa::path(
    get, path = "/v1/UNITS/{id}/years", operation_id = "UNIT_years", tag = "Units",
    params(UnitPath, ScopeParams, CountingParams, PageParams),
    responses((status = OK, description = "A page of years.", body = List<AuthorYear>)),
)]
async fn years(
    State(app): State<App>,
    paging: Paging,
    Subject { field, id, selection }: Subject,
) -> Result<Response, Problem> {
    paging.counting(&selection.scope).list(&app.reader, units::years(&selection, field, id).await?).await
}

/// A UNIT's journals
///
/// In the order that picks the top journal. Articles with no journal are in none of these.
#[utoipa::path(
    get, path = "/v1/UNITS/{id}/journals", operation_id = "UNIT_journals", tag = "Units",
    params(UnitPath, ScopeParams, CountingParams, PageParams),
    responses((status = OK, description = "A page of journals.", body = List<AuthorJournal>)),
)]
async fn journals(
    State(app): State<App>,
    paging: Paging,
    Subject { field, id, selection }: Subject,
) -> Result<Response, Problem> {
    paging.counting(&selection.scope).list(&app.reader, units::journals(&selection, field, id).await?).await
}

/// A UNIT's articles
///
/// Most cited first, then by id. `/v1/articles?UNIT=` has more orders and filters.
#[utoipa::path(
    get, path = "/v1/UNITS/{id}/articles", operation_id = "UNIT_articles", tag = "Units",
    params(UnitPath, ScopeParams, CountingParams, CellParams, PageParams),
    responses((status = OK, description = "A page of articles.", body = List<Article>)),
)]
async fn unit_articles(
    State(app): State<App>,
    paging: Paging,
    Subject { field, id, selection }: Subject,
) -> Result<Response, Problem> {
    let filter = ArticleFilter { scope: selection.scope_of_unit(field, id).await?, ..ArticleFilter::default() };
    let list = app.engine.with_impact(&selection.scope, articles::list(&filter, ArticleOrder::Citations));
    paging.counting(&selection.scope).list(&app.reader, list).await
}
