//! A few authors, or units of one other kind, side by side.

use axum::extract::State;
use axum::http::Uri;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::openapi::Required;
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::author_ids;
use super::impact::ImpactParams;
use super::names::only_id;
use super::paging::{List, Meta, PageParams, Paging};
use super::params::{Params, ids, repeatable};
use super::problem::Problem;
use super::scope::{CountingParams, ScopeParams};
use super::units::check_counting;
use crate::domain::article::AuthorName;
use crate::domain::schema::schema_of_words;
use crate::domain::unit::{ComparedUnit, UnitKind};
use crate::query::selection::Selection;
use crate::query::units::comparison;

const MAX_COMPARED: usize = 20;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(compare))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct CompareParams {
    /// What is compared.
    #[param(inline, value_type = UnitKind, example = "authors")]
    unit: String,
}

/// Documents the parameter that `ids` reads.
struct IdParams;

impl IntoParams for IdParams {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let id = ParameterBuilder::from(repeatable(
            "id",
            format!("The id of one to compare. Repeat it for up to {MAX_COMPARED}."),
        ));
        vec![id.required(Required::True).example(Some(serde_json::json!(["VennO", "OkoroT"]))).build()]
    }
}

schema_of_words!(UnitKind, "A kind of unit.", UnitKind::all().map(UnitKind::plural));

/// Some units, side by side.
#[derive(Serialize, ToSchema)]
struct Comparison {
    /// In the order in which they were asked for.
    results: Vec<ComparedUnit>,
    /// How many they are, and of what kind.
    meta: ComparisonMeta,
}

/// How many units are compared, and of what kind.
#[derive(Serialize, ToSchema)]
struct ComparisonMeta {
    #[serde(flatten)]
    list: Meta,
    /// What is compared.
    #[schema(example = "countries")]
    unit: String,
}

/// Compare authors, organisations, teams or other units
///
/// Each with its figures in scope, its articles by year, and the number of articles that it shares with each other one.
#[utoipa::path(
    get, path = "/v1/compare", tag = "Units", params(CompareParams, IdParams, ScopeParams, CountingParams, ImpactParams, PageParams),
    responses((status = OK, description = "The comparison.", body = Comparison)),
)]
async fn compare(
    State(app): State<App>,
    Params(CompareParams { unit }): Params<CompareParams>,
    uri: Uri,
    paging: Paging,
    selection: Selection,
) -> Result<Response, Problem> {
    let kind = UnitKind::all().find(|kind| kind.plural() == unit).ok_or_else(|| {
        let kinds = UnitKind::all().map(UnitKind::plural).collect::<Vec<_>>().join(", ");
        Problem::invalid("unit", format!("cannot be {unit:?}; use one of {kinds}"))
    })?;
    let ids = ids(&uri, MAX_COMPARED)?;
    if ids.is_empty() {
        return Err(Problem::invalid("id", "is required, once for each one to compare"));
    }
    let units = find(&app, &selection, kind, ids).await.map_err(|problem| problem.in_filter("id"))?;
    if let Some((_, (_, again))) =
        units.iter().enumerate().find(|(at, unit)| units[..*at].iter().any(|before| before.1.id == unit.1.id))
    {
        return Err(Problem::invalid("id", format!("names {:?} twice", again.id)));
    }
    let comparison =
        |list: List<_>, ()| Comparison { results: list.results, meta: ComparisonMeta { list: list.meta, unit } };
    paging
        .counting(&selection.scope)
        .headed(&app.reader, comparison::of(&selection, kind, units).await?, comparison)
        .await
}

async fn find(
    app: &App,
    selection: &Selection,
    kind: UnitKind,
    ids: Vec<String>,
) -> Result<Vec<(Option<u32>, AuthorName)>, Problem> {
    let UnitKind::Of(field) = kind else {
        return Ok(author_ids::known(app, ids).await?.into_iter().map(|(key, named)| (Some(key), named)).collect());
    };
    check_counting(selection)?;
    let mut known = Vec::new();
    for id in ids {
        known.push(only_id(app, selection, field, &id).await?);
    }
    let name = move |Selection { collection, .. }: &Selection| {
        let named = |id: String| {
            (collection.number(field, &id), AuthorName { name: collection.name(field, &id).to_owned(), id })
        };
        known.into_iter().map(named).collect()
    };
    Ok(selection.compute(0, name).await?)
}
