//! What a form may offer for this collection.

use std::cmp::Reverse;

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use crate::domain::field::{Field, Filter, Names};
use crate::domain::identity::HIGH_LUMPING_RISK;
use crate::figures::{Metric, RankedBy, unit};
use crate::query::collection::Collection;
use crate::query::selection::Selection;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(options))
}

/// What the collection can be narrowed and ranked by.
#[derive(Serialize, ToSchema)]
struct Options {
    /// The values of `type` that some article has, in alphabetical order.
    #[schema(example = json!(["book", "journal-article"]))]
    types: Vec<String>,
    /// The values of `by` for which the collection has the data.
    metrics: Vec<RankedBy>,
    /// Those of them by which the other units are ranked too.
    unit_metrics: Vec<RankedBy>,
    /// The repeatable filters for which the collection has the data.
    filters: Vec<FilterOption>,
    /// The units, beside authors, that some article is credited to.
    units: Vec<UnitOption>,
    /// Whether some organisation is part of another, without which `descendants` changes nothing.
    has_hierarchy: bool,
    /// The `identity.lumping_risk` from which an author should be shown as doubtful.
    #[schema(example = 0.5)]
    high_lumping_risk: f64,
}

/// A filter of a scope.
#[derive(Serialize, ToSchema)]
struct FilterOption {
    /// Its parameter.
    #[schema(example = "genre")]
    name: &'static str,
    /// What a form may call it.
    label: &'static str,
    /// The unit whose list has its values, if there is one.
    #[schema(required)]
    unit: Option<&'static str>,
    /// Or else its values that some article has, the commonest first. Null for a text.
    #[schema(required)]
    values: Option<Vec<FilterValue>>,
}

/// A value of a filter.
#[derive(Serialize, ToSchema)]
struct FilterValue {
    /// What the parameter takes.
    #[schema(example = "review")]
    id: String,
    /// Its name, or else its id.
    name: String,
    /// The articles that have it.
    articles: u32,
}

/// A kind of unit.
#[derive(Serialize, ToSchema)]
struct UnitOption {
    /// Its word in routes.
    #[schema(example = "countries")]
    name: &'static str,
    /// The parameter that keeps the articles of one.
    #[schema(example = "country")]
    filter: &'static str,
    /// The parameter of /v1/top-authors that ranks the people of one; null if its kind has none.
    #[schema(required, example = "based_in")]
    members: Option<&'static str>,
    /// What a form may call it.
    label: &'static str,
}

/// Options for a form
///
/// The filters, units and metrics for which the collection has the data.
#[utoipa::path(
    get, path = "/v1/options", tag = "Statistics",
    responses((status = OK, description = "The options.", body = Options)),
)]
async fn options(State(app): State<App>) -> Answer<Options> {
    let available = app.reader.available().await?;
    let list = move |selection: &Selection| {
        let collection = &selection.collection;
        let can_rank_by = |by: &RankedBy| match by {
            RankedBy::Metric(Metric::Publications | Metric::FractionalPublications) => true,
            RankedBy::Metric(Metric::SIndex) => available.has_datasets,
            RankedBy::Metric(Metric::CScore) => available.has_c_scores,
            RankedBy::Metric(Metric::MIndex) => available.has_citations && collection.totals.first_year.is_some(),
            RankedBy::Metric(_) => available.has_citations,
            RankedBy::Impact(_) => available.has_citations && !selection.scoring().scores.is_empty(),
        };
        let mut types: Vec<String> = values(collection, Field::Type).into_iter().map(|value| value.id).collect();
        types.sort_unstable();
        let units = Field::units().filter(|&(field, _)| collection.present(field).next().is_some());
        selection.versioned(Options {
            types,
            high_lumping_risk: HIGH_LUMPING_RISK,
            has_hierarchy: !collection.hierarchy().is_flat(),
            metrics: RankedBy::all_with(&Metric::ALL).filter(can_rank_by).collect(),
            unit_metrics: RankedBy::all_with(&unit::METRICS).filter(can_rank_by).collect(),
            filters: Field::filters().filter_map(|(field, filter)| offered(collection, field, filter)).collect(),
            units: units
                .map(|(field, unit)| UnitOption {
                    name: unit.plural,
                    filter: field.filter().parameter,
                    members: unit.members.map(|(parameter, _)| parameter),
                    label: unit.label,
                })
                .collect(),
        })
    };
    Ok(Selection::of_everything(&app.engine).await?.compute(0, list).await?)
}

fn offered(collection: &Collection, field: Field, filter: &Filter) -> Option<FilterOption> {
    let unit = field.declaration().unit.as_ref().map(|unit| unit.plural);
    // The sources may change while the data version stays, so /v1/sources lists them.
    let has_data = field == Field::Text || collection.present(field).next().is_some();
    let is_short = unit.is_none() && matches!(filter.names, Names::Fixed { .. } | Names::Boolean);
    has_data.then(|| FilterOption {
        name: filter.parameter,
        label: filter.label,
        unit,
        values: is_short.then(|| values(collection, field)),
    })
}

fn values(collection: &Collection, field: Field) -> Vec<FilterValue> {
    let value = |number| {
        let (id, articles) = (collection.id(field, number), collection.counts(field)[number as usize]);
        FilterValue { id: id.to_owned(), name: collection.name(field, id).to_owned(), articles }
    };
    let mut values: Vec<_> = collection.present(field).map(value).collect();
    values.sort_by_cached_key(|value| (Reverse(value.articles), value.id.clone()));
    values
}
