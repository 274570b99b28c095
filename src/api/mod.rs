//! The HTTP API.

mod access;
mod answer;
mod app;
mod articles;
mod as_of;
mod author_ids;
mod authors;
mod buffered;
mod cache;
mod citations;
mod cited_works;
mod compare;
mod connections;
mod consistency;
mod cors;
mod counters;
mod csv;
mod doubts;
mod duplicates;
mod explanations;
mod explorer;
mod file_name;
mod guesses;
mod hosts;
mod impact;
mod journals_and_categories;
mod keywords;
mod layers;
mod maps;
mod names;
mod networks;
mod openapi;
mod operations;
mod options;
mod organizations_and_teams;
mod paging;
mod params;
mod partners;
mod prerequisites;
mod problem;
mod prometheus;
mod rankings;
mod rates;
mod redirects;
mod report;
mod scope;
mod sources;
mod stats;
mod table;
mod unit_rankings;
mod units;
mod workbench;
mod world;
mod writers;
mod xlsx;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::http::Uri;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_swagger_ui::SwaggerUi;

use crate::graph::Graph;
use crate::query::engine::Engine;
use crate::store::{Address, VersionWatch};
pub use access::{Access, ApiKey};
use app::Services;
pub use app::Writing;
pub use as_of::this_year;
use cache::AnswerCache;
pub use connections::Connections;
use counters::Counters;
pub use hosts::Hosts;
use layers::Front;
use params::KnownParameters;
use problem::{Code, Problem};
pub use rankings::Percent;
pub use rates::Rate;
pub use writers::{Writers, random_token, upload_limiter};

/// It answers probes and serves the explorer's files at once, and everything else once it is opened.
pub struct Server {
    front: Arc<Front>,
    warehouse: Option<Address>,
    writing: Option<Arc<Writing>>,
}

impl Server {
    pub fn new(access: Arc<Access>, has_neo4j: bool, allows_framing: bool) -> Self {
        let while_loading = operations::while_loading(has_neo4j)
            .merge(explorer::routes(allows_framing))
            .fallback(async || Problem::new(Code::Loading, "Lotka is still loading its data. Try again shortly."));
        let front = Arc::new(Front {
            access,
            counters: Arc::new(Counters::new()),
            allows_framing,
            while_loading,
            loaded: OnceLock::new(),
        });
        Self { front, warehouse: None, writing: None }
    }

    /// For the routes that run a command's own code: the explanations, and the workbench if there is to be one.
    pub fn with_warehouse(self, warehouse: Address, writing: Option<Writing>) -> Self {
        if let Some(writing) = &writing {
            assert!(!self.front.allows_framing, "a page that can write must not be framed");
            self.front.access.take_token(writing.token.clone());
        }
        Self { warehouse: Some(warehouse), writing: writing.map(Arc::new), ..self }
    }

    pub fn service(&self, cors_origins: Vec<String>) -> impl layers::Api + use<> {
        layers::in_front(self.front.clone(), cors_origins)
    }

    pub fn open(
        self,
        graph: Graph,
        engine: Arc<Engine>,
        versions: Arc<VersionWatch>,
        cache_bytes: u64,
        deadline: Duration,
    ) {
        let cache = AnswerCache::start(cache_bytes, deadline, versions.clone());
        let routes = layers::around_work(routes(&self, graph, engine, versions, cache.clone()), deadline);
        self.front.loaded.get_or_init(|| (cache, routes));
    }
}

fn routes(
    Server { front, warehouse, writing }: &Server,
    graph: Graph,
    engine: Arc<Engine>,
    versions: Arc<VersionWatch>,
    cache: Arc<AnswerCache>,
) -> axum::Router {
    let cached = OpenApiRouter::new()
        .merge(rankings::routes())
        .merge(unit_rankings::routes(&organizations_and_teams::FIELDS))
        .merge(authors::routes())
        .merge(doubts::routes())
        .merge(explanations::routes())
        .merge(articles::routes())
        .merge(duplicates::routes())
        .merge(citations::routes())
        .merge(journals_and_categories::routes())
        .merge(organizations_and_teams::routes())
        .merge(units::routes())
        .merge(compare::routes())
        .merge(partners::routes())
        .merge(networks::routes())
        .merge(maps::routes())
        .merge(cited_works::routes())
        .merge(stats::routes())
        .merge(keywords::routes())
        .merge(options::routes())
        .route_layer(from_fn_with_state(versions.clone(), consistency::from_one_version))
        .route_layer(from_fn_with_state(cache.clone(), cache::serve));
    // A load that changes no article keeps the data version, and is a new source all the same.
    let uncached = OpenApiRouter::new()
        .merge(sources::routes())
        .merge(report::routes())
        .route_layer(from_fn_with_state(versions.clone(), consistency::from_one_version));
    let (routes, mut document) = OpenApiRouter::with_openapi(openapi::outline())
        .merge(cached)
        .merge(uncached)
        .merge(workbench::routes(front.access.clone(), writing.clone()))
        .merge(operations::routes())
        .merge(prometheus::routes())
        .split_for_parts();
    openapi::add_conventions(&mut document);

    let known = Arc::new(KnownParameters::of(&document));
    routes
        .route_layer(from_fn(redirects::complete))
        .route_layer(from_fn_with_state(known, params::admit))
        .merge(explorer::routes(front.allows_framing))
        .route("/openapi.json", get(openapi::examples::document))
        .merge(SwaggerUi::new("/docs"))
        .fallback(async || Problem::new(Code::UnknownRoute, "There is no such route. /docs lists them all."))
        .method_not_allowed_fallback(async |uri: Uri| {
            let detail = match uri.path().starts_with(access::WORKBENCH) {
                true => "This route takes another method, which the header Allow names.",
                false => "The API is read-only: use GET or HEAD.",
            };
            Problem::new(Code::MethodNotAllowed, detail)
        })
        .with_state(Arc::new(Services {
            reader: graph.postgres.clone(),
            graph,
            engine,
            versions,
            cache,
            counters: front.counters.clone(),
            access: front.access.clone(),
            warehouse: warehouse.clone(),
            writing: writing.clone(),
            document: openapi::published(document),
        }))
}
