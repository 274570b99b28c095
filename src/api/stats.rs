use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::App;
use super::answer::Answer;
use crate::model::overview::Overview;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(overview))
}

/// The collection at a glance
///
/// Its size and span, the version of its data, and whether that data is invented.
#[utoipa::path(
    get, path = "/v1/stats/overview", tag = "Statistics",
    responses((status = OK, description = "The overview.", body = Overview)),
)]
async fn overview(State(app): State<App>) -> Answer<Overview> {
    Ok(app.reader.overview().await?)
}
