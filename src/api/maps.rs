//! Science maps, the articles behind their parts, and themes.

use axum::extract::{FromRequestParts, Path, State};
use axum::http::Uri;
use axum::http::request::Parts;
use axum::response::Response;
use serde::Deserialize;
use serde_json::json;
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterIn};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::file_name::FileName;
use super::impact::CellParams;
use super::networks::as_file;
use super::paging::{List, PageParams, Paging};
use super::params::{Number, Params, Within, each_parameter, repeatable};
use super::problem::{Code, Problem};
use super::scope::ScopeParams;
use super::stats::{self, Summarised};
use crate::domain::article::Article;
use crate::domain::impact::Counting;
use crate::domain::map::{MapKind, MapQuestion, MapUnit};
use crate::domain::scope::Scope;
use crate::domain::statistics::themes::{Theme, ThemeSummary};
use crate::network::formats::Format;
use crate::network::{MAX_NODES, Network};
use crate::query::articles::{self, ArticleFilter, ArticleOrder};
use crate::query::maps::{behind, drawing};
use crate::query::selection::Selection;
use crate::query::statistics;

const DEFAULT_MAX_NODES: i32 = 200;
const NODE: &str = "node";

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(map)).routes(routes!(map_articles)).routes(routes!(themes))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct KindPath {
    /// Two nodes are linked by each article that they share (`coauthorship`), that has both (`cooccurrence`) or that
    /// cites both (`cocitation`); by each reference that both cite (`coupling`); or by each citation from one to the
    /// other (`citation`).
    #[param(inline, example = "coauthorship")]
    kind: MapKind,
}

impl<S: Send + Sync> FromRequestParts<S> for KindPath {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let detail =
            "There is no such map. The kinds are coauthorship, cooccurrence, cocitation, coupling and citation.";
        let path = Path::from_request_parts(parts, state).await;
        path.map(|Path(path)| path).map_err(|_| Problem::new(Code::UnknownRoute, detail))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct MapParams {
    /// What the nodes are; the first named is the default. For `coauthorship`: authors, organizations, countries. For
    /// `cooccurrence` and themes: keywords (the authors' own), index_terms, categories, terms (phrases of titles and
    /// abstracts). For `cocitation`: references, authors (the first of each), journals. For `coupling`: articles, authors,
    /// journals, organizations, countries. For `citation`: articles, authors, journals.
    #[param(inline)]
    unit: Option<MapUnit>,
    /// Only nodes that occur in at least this many articles in scope. An article itself occurs once.
    #[param(value_type = Option<i32>, minimum = 1, default = 1)]
    min_occurrences: Option<Within<1, { i32::MAX }>>,
    /// The most nodes to show. It keeps those that occur most, or of articles the most cited, and then the lowest ids.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 5000, default = 200)]
    max_nodes: Option<Within<1, MAX_NODES>>,
    /// Drops lighter edges, before the communities are found.
    #[param(value_type = Option<f64>, minimum = 0, maximum = 1_000_000_000, default = 0)]
    min_weight: Option<Number<1_000_000_000>>,
    /// A higher one gives more and smaller communities.
    #[param(value_type = Option<f64>, minimum = 0, maximum = 1000, default = 1)]
    resolution: Option<Number<1000>>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct CountingParams {
    /// With `fractional`, a link weighs 1 / (n − 1), where n is the number of nodes on the article before any cut, or for
    /// `coupling` the number of articles in scope that cite the reference. A citation is divided among its links.
    #[param(inline, default = "full")]
    counting: Option<Counting>,
}

impl MapParams {
    fn question(self, kind: MapKind, counting: Counting) -> Result<MapQuestion, Problem> {
        let unit = self.unit.unwrap_or(kind.units()[0]);
        if !kind.units().contains(&unit) {
            let units: Vec<String> = kind.units().iter().map(|unit| json!(unit).to_string()).collect();
            let fault = format!("cannot be {} in a map of {}; use {}", json!(unit), json!(kind), units.join(", "));
            return Err(Problem::invalid("unit", fault.replace('"', "")));
        }
        Ok(MapQuestion {
            kind,
            unit,
            counting,
            min_occurrences: self.min_occurrences.map_or(1, |least| least.0 as u32),
            max_nodes: self.max_nodes.map_or(DEFAULT_MAX_NODES, |most| most.0) as usize,
            min_weight: self.min_weight.map_or(0.0, |least| least.0),
            resolution: self.resolution.map_or(1.0, |resolution| resolution.0),
        })
    }
}

impl<S: Send + Sync> FromRequestParts<S> for MapQuestion {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let KindPath { kind } = KindPath::from_request_parts(parts, state).await?;
        let Params(CountingParams { counting }) = Params::from_request_parts(parts, state).await?;
        Params::<MapParams>::from_request_parts(parts, state).await?.0.question(kind, counting.unwrap_or_default())
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct FormatParams {
    /// The program that is to read the map, as for a network. `vosviewer_map` and `vosviewer_network` are the two text
    /// files that VOSviewer opens together.
    #[param(inline, default = "json")]
    format: Option<Format>,
}

/// A science map
///
/// The nodes that occur most in the articles in scope, their links, and VOSviewer's communities and layout. The same
/// request always gives the same map. `graph.notes` says what is left out.
#[utoipa::path(
    get, path = "/v1/maps/{kind}", tag = "Maps",
    params(KindPath, MapParams, CountingParams, ScopeParams, CellParams, FormatParams),
    responses((status = OK, description = "The map.", body = Network)),
)]
async fn map(
    question: MapQuestion,
    Params(FormatParams { format }): Params<FormatParams>,
    file: FileName,
    selection: Selection,
) -> Result<Response, Problem> {
    let format = format.unwrap_or_default();
    as_file(drawing::draw(&selection, question, |network| format.write(&network)).await?, format, file)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PartParams {
    /// The number of a community of the map that the other parameters give.
    #[param(value_type = Option<i32>, minimum = 0, example = 0)]
    community: Option<Within<0, { i32::MAX }>>,
    /// `citations` is most cited first, and `year` newest first. Ties go by citations, then id.
    #[param(inline, default = "citations")]
    sort: Option<ArticleOrder>,
}

struct NodeParams;

impl IntoParams for NodeParams {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        vec![repeatable(
            NODE,
            "The id of a node. Give it twice for a link, in a map of citations the citing first.".to_owned(),
        )]
    }
}

/// The articles behind a part of a map
///
/// For a `node`, those that it occurs in, or for a cited work, author or journal those that cite it. For two, those that
/// make their link: in `coupling` those of either that cite a shared reference, and in `citation` both the citing and
/// the cited. For a `community`, those of any of its nodes.
#[utoipa::path(
    get, path = "/v1/maps/{kind}/articles", tag = "Maps",
    params(KindPath, NodeParams, PartParams, MapParams, CountingParams, ScopeParams, CellParams, PageParams),
    responses((status = OK, description = "A page of articles.", body = List<Article>)),
)]
async fn map_articles(
    State(app): State<App>,
    question: MapQuestion,
    Params(PartParams { community, sort }): Params<PartParams>,
    uri: Uri,
    paging: Paging,
    selection: Selection,
) -> Result<Response, Problem> {
    let ids: Vec<String> = each_parameter(&uri, NODE).map(Into::into).collect();
    let articles = match (&ids[..], community) {
        ([], Some(Within(number))) => {
            behind::community(&selection, question, number as usize).await?.map_err(|count| {
                Problem::invalid("community", format!("is {number}, but this map has {count}, numbered from 0"))
            })?
        }
        ([one, other], None) if one == other => return Err(Problem::invalid(NODE, "names the same node twice")),
        ([_] | [_, _], None) => behind::nodes(&selection, question, &ids).await?.map_err(|id| {
            Problem::invalid(
                NODE,
                format!(
                    "is {id:?}, which is the id of none of the {}; give a node's `id` as the map has it",
                    question.nodes()
                ),
            )
        })?,
        _ => {
            return Err(Problem::invalid(
                NODE,
                "must be given once for a node or twice for a link, or else `community`",
            ));
        }
    };
    let scope = Scope { articles: Some(articles), ..Scope::clone(&selection.scope) };
    let filter = ArticleFilter { scope, ..ArticleFilter::default() };
    let list = articles::list(&filter, sort.unwrap_or(ArticleOrder::Citations));
    paging.echoing(&selection.scope).list(&app.reader, app.engine.with_impact(&filter.scope, list)).await
}

/// Themes
///
/// The communities of the `cooccurrence` map with the same parameters, each with Callon's centrality and density.
#[utoipa::path(
    get, path = "/v1/stats/themes", tag = "Maps", params(MapParams, ScopeParams, PageParams),
    responses((status = OK, description = "A page of themes, the largest first.", body = Summarised<Theme, ThemeSummary>)),
)]
async fn themes(
    State(app): State<App>,
    Params(params): Params<MapParams>,
    paging: Paging,
    selection: Selection,
) -> Result<Response, Problem> {
    let themes = statistics::themes::of(&selection, params.question(MapKind::Cooccurrence, Counting::Full)?).await?;
    stats::answer(&app, paging.echoing(&selection.scope), themes).await
}
