use axum::extract::State;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::App;
use super::answer::GRAPH_STORE;
use super::authors::{AuthorPath, about_known};
use super::params::{Flag, Id, Params, Within};
use super::problem::Problem;
use crate::network::Network;
use crate::network::ego::EgoQuestion;

const DEFAULT_MAX_NODES: i32 = 500;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(ego_network))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct EgoParams {
    /// False drops the ego and its edges, and keeps co-authors who are left with no link.
    #[param(value_type = Option<bool>, default = true)]
    include_ego: Option<Flag>,
    /// True adds the ego's articles as nodes, with `authored` edges from the authors shown.
    #[param(value_type = Option<bool>, default = false)]
    include_articles: Option<Flag>,
    /// Drops edges of fewer shared articles, before the neighbourhood is taken.
    #[param(value_type = Option<i32>, minimum = 1, default = 1)]
    min_weight: Option<Within<1, { i32::MAX }>>,
    /// The most author nodes to show. It keeps the strongest ties to the ego, then the lowest ids.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 5000, default = 500)]
    max_nodes: Option<Within<1, 5000>>,
}

/// An author's ego network
///
/// The author, their co-authors, and every link among them, as `networkx.ego_graph` gives it. An edge's weight is the
/// number of articles that its two authors share, with or without the ego.
#[utoipa::path(
    get, path = "/v1/authors/{id}/ego-network", tag = "Networks", params(AuthorPath, EgoParams),
    responses((
        status = OK, description = "The network.", body = Network,
        headers(("X-Graph-Store" = String, description = "`neo4j` or `postgres`. Both give the same body.")),
    )),
)]
async fn ego_network(
    State(app): State<App>,
    Id(ego): Id,
    Params(params): Params<EgoParams>,
) -> Result<impl IntoResponse, Problem> {
    let question = EgoQuestion {
        ego,
        include_ego: params.include_ego.is_none_or(|flag| flag.0),
        include_articles: params.include_articles.is_some_and(|flag| flag.0),
        min_weight: params.min_weight.map_or(1, |weight| weight.0),
        max_nodes: params.max_nodes.map_or(DEFAULT_MAX_NODES, |nodes| nodes.0),
    };
    let (store, network) = app.graph.ego_network(&question).await?;
    Ok(([(GRAPH_STORE, store.name())], about_known(&app, &question.ego, network).await?))
}
