use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::{DATA_VERSION, GRAPH_STORE};
use super::app::App;
use super::author_ids::{AuthorId, about_known, known_id, own_id};
use super::authors::AuthorPath;
use super::file_name::FileName;
use super::names::ids_named;
use super::params::{Flag, Id, Params, Within};
use super::problem::{Code, Problem};
use super::scope::{IfScoped, ScopeParams};
use super::units::{self, Subject, UnitPath};
use crate::domain::Versioned;
use crate::domain::field::Field;
use crate::domain::journal_or_category::JournalOrCategory;
use crate::domain::scope::Scope;
use crate::domain::world::snapshot::PARTIAL;
use crate::graph::Store;
use crate::network::ego::{EgoQuestion, Neighbourhood};
use crate::network::formats::Format;
use crate::network::hub::HubQuestion;
use crate::network::path::{CollaborationPath, PathQuestion};
use crate::network::{MAX_NODES, Network, NodeKind};
use crate::query::scoped_authors;
use crate::query::selection::Selection;
use crate::query::units::network;
use crate::store::statement::Effort;

const DEFAULT_MAX_NODES: i32 = 500;
const DEFAULT_MAX_HOPS: i32 = 10;
/// A graph with fewer nodes and edges is written sooner than another thread would wake.
const SMALL_GRAPH: usize = 500;
/// Writing one this large takes about as long as analysing a small one, which fits in a trial beside the lane.
const LARGE_GRAPH: usize = 50_000;

pub fn routes() -> OpenApiRouter<App> {
    let router = OpenApiRouter::new()
        .routes(routes!(ego_network))
        .routes(units::of(Field::Journal, routes!(journal_network)))
        .routes(units::of(Field::Category, routes!(category_network)))
        .routes(routes!(collaboration_path));
    let shared = Field::units().filter(|(_, unit)| unit.is_shared);
    shared.fold(router, |router, (field, _)| router.routes(units::of(field, routes!(unit_network))))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Rendering {
    /// True adds each node's community and position, and measures of the whole graph.
    #[param(value_type = Option<bool>, default = false)]
    analyze: Option<Flag>,
    /// The program that is to read the graph. `json` is networkx's node-link form, and `d3` the same with `links`
    /// for `edges`. `svg` is a finished picture. `vosviewer_map` and `vosviewer_network` are the two text files that
    /// VOSviewer opens together.
    #[param(inline, default = "json")]
    format: Option<Format>,
}

impl Rendering {
    /// `build` makes the network of what a store found, analysed or not. `size` counts its nodes and edges.
    async fn respond<T: Send + 'static>(
        self,
        app: &App,
        name: FileName,
        (store, found): (Store, Versioned<T>),
        size: usize,
        build: impl FnOnce(T, bool) -> Network + Send + 'static,
    ) -> Result<Response, Problem> {
        let format = self.format.unwrap_or_default();
        let analyse = self.analyze.is_some_and(|flag| flag.0) || format.needs_analysis();
        let write = move || format.write(&build(found.value, analyse));
        let written = if analyse || size > SMALL_GRAPH {
            let is_long = size > if analyse { SMALL_GRAPH } else { LARGE_GRAPH };
            app.reader.lane.take(if is_long { Effort::Heavy } else { Effort::Planned }).await?.compute(write).await
        } else {
            write()
        };
        let file = as_file(Versioned { version: found.version, value: written }, format, name)?;
        Ok(([(GRAPH_STORE, store.name())], file).into_response())
    }

    async fn respond_around(
        self,
        app: &App,
        name: FileName,
        found: (Store, Versioned<Neighbourhood>),
        question: EgoQuestion,
    ) -> Result<Response, Problem> {
        let Neighbourhood { ties, articles, .. } = &found.1.value;
        let size = ties.len() + articles.iter().map(|one| one.authors.len()).sum::<usize>();
        let partial = app.engine.world_at(&found.1.version).await?.filter(|world| world.works_loaded).map(|_| PARTIAL);
        let build = move |found: Neighbourhood, analyse| {
            let mut network = found.into_network(&question, analyse);
            network.graph.partial = partial;
            network
        };
        self.respond(app, name, found, size, build).await
    }
}

/// For what `Format::write` gave.
pub fn as_file(
    written: Versioned<Result<Vec<u8>, String>>,
    format: Format,
    name: FileName,
) -> Result<Response, Problem> {
    let body = written.value.map_err(|fault| Problem::invalid("format", fault))?;
    let manner = if format.shows_in_a_browser() { "inline" } else { "attachment" };
    let disposition = name.disposition(manner, format.extension());
    let headers = [
        (header::CONTENT_TYPE, format.media_type()),
        (DATA_VERSION, &written.version),
        (header::CONTENT_DISPOSITION, &disposition),
    ];
    Ok((headers, body).into_response())
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Role {
    Any,
    First,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RingParams {
    /// False drops the ego and its edges, and keeps those who are left with no link.
    #[param(value_type = Option<bool>, default = true)]
    include_ego: Option<Flag>,
    /// Drops edges of fewer shared articles, before the neighbourhood is taken.
    #[param(value_type = Option<i32>, minimum = 1, default = 1)]
    min_weight: Option<Within<1, { i32::MAX }>>,
    /// The most nodes to show, articles aside. It keeps the strongest ties to the ego, then the lowest ids.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 5000, default = 500)]
    max_nodes: Option<Within<1, MAX_NODES>>,
}

impl RingParams {
    fn around(self, kind: NodeKind, ego: String, scope: Scope) -> EgoQuestion {
        EgoQuestion {
            kind,
            ego,
            scope,
            include_ego: self.include_ego.is_none_or(|flag| flag.0),
            min_weight: self.min_weight.map_or(1, |weight| weight.0),
            max_nodes: self.max_nodes.map_or(DEFAULT_MAX_NODES, |nodes| nodes.0),
            include_articles: false,
            depth: 1,
            first_author_only: false,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct EgoParams {
    /// True adds the ego's articles as nodes, with `authored` edges from the authors shown.
    #[param(value_type = Option<bool>, default = false)]
    include_articles: Option<Flag>,
    /// 2 adds the co-authors' co-authors, after all the ego's own, and those with most ties to them first.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 2, default = 1)]
    depth: Option<Within<1, 2>>,
    /// `first` makes the graph of just the articles whose byline is known to start with the ego.
    #[param(inline, default = "any")]
    role: Option<Role>,
}

/// An author's ego network
///
/// The author, their co-authors, and every link among them, as `networkx.ego_graph` gives it. An edge's weight is the
/// number of articles in scope that its two authors share, with or without the ego.
#[utoipa::path(
    get, path = "/v1/authors/{id}/ego-network", tag = "Networks",
    params(AuthorPath, RingParams, EgoParams, ScopeParams, Rendering),
    responses((status = OK, description = "The network.", body = Network)),
)]
async fn ego_network(
    State(app): State<App>,
    AuthorId(ego): AuthorId,
    Params(ring): Params<RingParams>,
    Params(params): Params<EgoParams>,
    Params(rendering): Params<Rendering>,
    file: FileName,
    scoped: IfScoped,
) -> Result<Response, Problem> {
    let question = EgoQuestion {
        include_articles: params.include_articles.is_some_and(|flag| flag.0),
        depth: params.depth.map_or(1, |depth| depth.0),
        first_author_only: params.role == Some(Role::First),
        ..ring.around(NodeKind::Author, ego, scoped.scope())
    };
    let (store, found) = app.graph.neighbourhood(&question).await?;
    let mut found = about_known(&app, &question.ego, found.transpose()).await?;
    if let Some(selection) = scoped.0.filter(|selection| selection.collection.version() == found.version) {
        scoped_authors::affiliate(&selection, &mut found.value).await?;
    }
    rendering.respond_around(&app, file, (store, found), question).await
}

/// A UNIT's ego network
///
/// The UNIT, the UNITS with which it shares an article, and every link among them. An edge's weight is the number of
/// articles in scope that its two ends share, with or without the ego.
#[utoipa::path(
    get, path = "/v1/UNITS/{id}/ego-network", operation_id = "UNIT_ego_network", tag = "Networks",
    params(UnitPath, RingParams, ScopeParams, Rendering),
    responses((status = OK, description = "The network.", body = Network)),
)]
async fn unit_network(
    State(app): State<App>,
    Params(ring): Params<RingParams>,
    Params(rendering): Params<Rendering>,
    file: FileName,
    Subject { field, id, selection }: Subject,
) -> Result<Response, Problem> {
    let question = ring.around(NodeKind::Unit(field), id, Scope::clone(&selection.scope));
    let found = network::around(&selection, field, question.clone()).await?;
    rendering.respond_around(&app, file, (Store::Postgres, found), question).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct HubParams {
    /// Only articles cited at least this often.
    #[param(value_type = Option<i32>, minimum = 0, default = 0)]
    min_citations: Option<Within<0, { i32::MAX }>>,
    /// True adds the articles' authors, with `authored` edges: at most 5,000, those with most of the articles first.
    #[param(value_type = Option<bool>, default = false)]
    include_authors: Option<Flag>,
    /// The most article nodes to show. It keeps the most cited, then the lowest ids.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 5000, default = 5000)]
    max_nodes: Option<Within<1, MAX_NODES>>,
}

type HubRequest = (State<App>, Id, Params<HubParams>, Params<Rendering>, FileName, Selection);

async fn hub_network(kind: JournalOrCategory, request: HubRequest) -> Result<Response, Problem> {
    let (State(app), Id(name), Params(params), Params(rendering), file, selection) = request;
    let question = HubQuestion {
        kind,
        scope: Scope::clone(&selection.scope),
        ids: ids_named(&app, &selection, kind.field(), &name).await?,
        min_citations: params.min_citations.map_or(0, |least| least.0),
        include_authors: params.include_authors.is_some_and(|flag| flag.0),
        max_articles: params.max_nodes.map_or(MAX_NODES, |nodes| nodes.0),
    };
    let (store, found) = app.graph.surroundings(&question).await?;
    let found = found
        .transpose()
        .ok_or_else(|| Problem::new(Code::Unknown(kind.field()), format!("{name:?} has no article.")))?;
    let size = found.value.articles.iter().map(|one| 1 + one.authors.len()).sum();
    rendering
        .respond(&app, file, (store, found), size, move |found, analyse| found.into_network(&question, analyse))
        .await
}

/// A journal's network
///
/// The journal and its articles, with a `published_in` edge from each. A title that several journals have gives them all.
#[utoipa::path(
    get, path = "/v1/journals/{id}/network", tag = "Networks", params(UnitPath, HubParams, ScopeParams, Rendering),
    responses((status = OK, description = "The network.", body = Network)),
)]
async fn journal_network(request: HubRequest) -> Result<Response, Problem> {
    hub_network(JournalOrCategory::Journal, request).await
}

/// A category's network
///
/// The category and its articles, with a `belongs_to` edge from each. A superdomain (`cs`) or subdomain (`DS`) gives a node for each of its categories.
#[utoipa::path(
    get, path = "/v1/categories/{id}/network", tag = "Networks", params(UnitPath, HubParams, ScopeParams, Rendering),
    responses((status = OK, description = "The network.", body = Network)),
)]
async fn category_network(request: HubRequest) -> Result<Response, Problem> {
    hub_network(JournalOrCategory::Category, request).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PathParams {
    /// The id of the author to start from.
    #[param(example = "VennO")]
    from: String,
    /// The id of the author to reach.
    #[param(example = "OkoroT")]
    to: String,
    /// The longest path to look for.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 100, default = 10)]
    max_hops: Option<Within<1, 100>>,
}

/// The path between two authors
///
/// The shortest chain of co-authors, with the articles behind each hop. Of equal ones, it is that whose author ids
/// sort first by bytes. An article with too many authors (100 by default) makes no hop. Where there is none within
/// `max_hops`, `connected` and `distance` say whether there is a longer one. With a scope, only its articles make hops.
#[utoipa::path(
    get, path = "/v1/collaboration-path", tag = "Networks", params(PathParams, ScopeParams),
    responses((status = OK, description = "The path, or that there is none.", body = CollaborationPath)),
)]
async fn collaboration_path(
    State(app): State<App>,
    Params(params): Params<PathParams>,
    scoped: IfScoped,
) -> Result<Response, Problem> {
    let max_hops = params.max_hops.map_or(DEFAULT_MAX_HOPS, |hops| hops.0);
    let from = own_id(&app, params.from).await.map_err(|problem| problem.about("from"))?;
    let to = own_id(&app, params.to).await.map_err(|problem| problem.about("to"))?;
    let question = PathQuestion { from, to, max_hops, scope: scoped.scope() };
    let (store, found) = app.graph.chain(&question, scoped.0.as_ref()).await?;
    let Some(found) = found.transpose() else {
        known_id(&app, question.from).await.map_err(|problem| problem.about("from"))?;
        return Err(Problem::unknown_author(&question.to, app.reader.authors_like(&question.to).await?).about("to"));
    };
    Ok(([(GRAPH_STORE, store.name())], found.map(|chain| chain.into_path(&question))).into_response())
}
