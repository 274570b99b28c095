//! The authors to check before a ranking is quoted.

use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::as_of::AsOf;
use super::paging::{List, PageParams, Paging};
use super::params::Params;
use super::prerequisites;
use super::problem::Problem;
use crate::domain::doubt::{Doubt, DoubtKind};
use crate::domain::schema::schema_of_words;
use crate::domain::scope::Scope;
use crate::figures::{Metric, RankedBy};
use crate::query::doubts;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(author_doubts))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DoubtParams {
    /// Lists only this kind.
    #[param(inline)]
    kind: Option<DoubtKind>,
    /// The figure of the ranking that is to be checked.
    #[param(inline, default = "publications")]
    by: Option<Stored>,
}

/// A figure whose ranks are stored, as those by impact are not.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Stored(Metric);

impl TryFrom<String> for Stored {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        RankedBy::read(&text, Metric::ALL.into_iter()).map(Self)
    }
}

schema_of_words!(
    Stored as "StoredMetric",
    "A figure that every author has a rank by.",
    Metric::ALL.into_iter().map(Metric::name)
);

/// Doubts about who is who
///
/// Authors who are probably several people, and pairs who are probably one. Those that most affect the ranking come
/// first: a lump by its chance times its author's figure, and a split by the geometric mean of its two authors' figures.
#[utoipa::path(
    get, path = "/v1/author-doubts", tag = "Authors", params(DoubtParams, AsOf, PageParams),
    responses((status = OK, description = "A page of doubts.", body = List<Doubt>)),
)]
async fn author_doubts(
    State(app): State<App>,
    Params(params): Params<DoubtParams>,
    Params(as_of): Params<AsOf>,
    paging: Paging,
) -> Result<Response, Problem> {
    let by = params.by.map_or(Metric::Publications, |by| by.0);
    prerequisites::ranking(&app, RankedBy::Metric(by), &Scope::default()).await?;
    paging.list(&app.reader, doubts::list(params.kind, by, as_of.year())).await
}
