//! What a form may offer for this collection.

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use crate::figures::Metric;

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
    metrics: Vec<Metric>,
}

/// Options for a form
///
/// The types of article in the collection, and the metrics that it can rank its authors by.
#[utoipa::path(
    get, path = "/v1/options", tag = "Statistics",
    responses((status = OK, description = "The options.", body = Options)),
)]
async fn options(State(app): State<App>) -> Answer<Options> {
    let (available, totals) = (app.reader.available().await?, app.reader.overview().await?);
    let can_rank_by = |metric: &Metric| match metric {
        Metric::Publications | Metric::FractionalPublications => true,
        Metric::SIndex => available.has_datasets,
        Metric::CScore => available.has_c_scores,
        Metric::MIndex => available.has_citations && totals.value.first_year.is_some(),
        _ => available.has_citations,
    };
    let (types, metrics) =
        (app.reader.article_types().await?, Metric::ALL.iter().copied().filter(can_rank_by).collect());
    Ok(totals.map(|_| Options { types, metrics }))
}
