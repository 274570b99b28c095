//! The HTTP API.

mod access;
mod answer;
mod app;
mod articles;
mod as_of;
mod authors;
mod buffered;
mod cache;
mod citations;
mod connections;
mod consistency;
mod cors;
mod counters;
mod csv;
mod explorer;
mod journals_and_categories;
mod layers;
mod networks;
mod openapi;
mod operations;
mod paging;
mod params;
mod prerequisites;
mod problem;
mod prometheus;
mod rankings;
mod redirects;
mod scope;
mod stats;

use std::sync::Arc;

use axum::middleware::{from_fn, from_fn_with_state};
use tokio::sync::Semaphore;
use utoipa_axum::router::OpenApiRouter;
use utoipa_swagger_ui::{Config, SwaggerUi};

use crate::graph::Graph;
use crate::store::{Reader, VersionWatch};
pub use access::{Access, ApiKey, Rate};
use app::Services;
pub use as_of::this_year;
use cache::AnswerCache;
pub use connections::Connections;
use counters::Counters;
pub use layers::Settings;
use params::KnownParameters;
use problem::{Code, Problem};

pub fn service(
    reader: Reader,
    graph: Graph,
    versions: Arc<VersionWatch>,
    settings: Settings,
) -> impl layers::Api + use<> {
    let cache = AnswerCache::start(settings.cache_bytes, settings.deadline, versions.clone());
    let counters = Arc::new(Counters::new());
    let cached = OpenApiRouter::new()
        .merge(rankings::routes())
        .merge(authors::routes())
        .merge(articles::routes())
        .merge(citations::routes())
        .merge(journals_and_categories::routes())
        .merge(networks::routes())
        .merge(stats::routes())
        .route_layer(from_fn_with_state(versions.clone(), consistency::from_one_version))
        .route_layer(from_fn_with_state(cache.clone(), cache::serve));
    let (routes, mut document) = OpenApiRouter::with_openapi(openapi::outline())
        .merge(cached)
        .merge(operations::routes())
        .merge(prometheus::routes())
        .split_for_parts();
    openapi::add_conventions(&mut document);

    let known = Arc::new(KnownParameters::of(&document));
    let cores = Arc::new(Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)));
    let swagger = Config::default().validator_url("none").try_it_out_enabled(true).display_request_duration(true);
    let routes = routes
        .route_layer(from_fn(redirects::complete))
        .route_layer(from_fn_with_state(known, params::admit))
        .merge(explorer::routes())
        .merge(
            SwaggerUi::new("/docs")
                .external_url_unchecked("/openapi.json", openapi::published(document))
                .config(swagger),
        )
        .fallback(async || Problem::new(Code::UnknownRoute, "There is no such route. /docs lists them all."))
        .method_not_allowed_fallback(async || {
            Problem::new(Code::MethodNotAllowed, "The API is read-only: use GET or HEAD.")
        })
        .with_state(Arc::new(Services {
            reader,
            graph,
            versions,
            cache: cache.clone(),
            counters: counters.clone(),
            cores,
            deadline: settings.deadline,
        }));
    layers::wrap(routes, cache, counters, settings)
}
