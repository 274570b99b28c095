//! The top authors.

use std::collections::{BTreeMap, BTreeSet};

use axum::extract::State;
use axum::http::Uri;
use axum::response::Response;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, RefOr, Schema, Type};
use utoipa::{IntoParams, PartialSchema, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::as_of::AsOf;
use super::authors::RankParams;
use super::impact::ImpactParams;
use super::paging::{List, Meta, PageParams, Paging};
use super::params::{Params, Within};
use super::prerequisites;
use super::problem::Problem;
use super::scope::{CountingParams, IfScoped, MemberParams, ScopeParams};
use super::world::{self, WorldRanking};
use crate::domain::field::Field;
use crate::domain::scope::Conditions;
use crate::domain::unit::UnitKind;
use crate::figures::{Metric, RankedBy};
use crate::query::authors::{self, Cutoff, RankedAuthor};
use crate::query::population::StoredPopulation;
use crate::query::ranking;
use crate::query::scoped_authors::TopAuthors;

/// 0.01
const USUAL_PERCENT: Decimal = Decimal::from_parts(1, 0, 0, false, 2);

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(top_authors))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RankingParams {
    /// The share of all authors to list, in percent.
    #[param(value_type = Option<f64>, exclusive_minimum = 0, maximum = 100, default = 0.01)]
    percent: Option<Percent>,
    /// The figure to rank by. A mean, such as `mncs`, needs `min_publications` too, or authors of one article will top it.
    #[param(inline, default = "publications")]
    by: Option<RankedBy>,
    /// Leaves authors with fewer articles in scope out of the population, and so out of every rank.
    #[param(value_type = Option<i32>, minimum = 0, default = 1)]
    min_publications: Option<Within<0, { i32::MAX }>>,
    /// With `world`, the ranking is that of the snapshot which `lotka world` has read. It then takes only `percent`, up to
    /// the job's, and `by` as `publications`, `citations` or `h_index`.
    #[param(inline, default = "collection")]
    population: Option<Population>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Population {
    Collection,
    World,
}

/// A page of the collection's ranking, or with `population=world` of the world's.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "documents the two answers")]
enum EitherRanking {
    Collection(Ranking),
    World(WorldRanking),
}

/// Decimal, since as floats 0.07% of 10,000 would round up to 8.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Percent(pub Decimal);

impl TryFrom<String> for Percent {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number =
            if text.contains(['e', 'E']) { Decimal::from_scientific(&text) } else { Decimal::from_str_exact(&text) };
        let percent = number.ok().filter(|&percent| Decimal::ZERO < percent && percent <= Decimal::ONE_HUNDRED);
        percent.map(Self).ok_or_else(|| format!("must be a number above 0 and at most 100, such as 0.01, not {text:?}"))
    }
}

/// One page of a ranking.
#[derive(Serialize, ToSchema)]
struct Ranking {
    /// By rank, then id.
    results: Vec<RankedAuthor>,
    /// The whole ranking's size and bounds, and the way to its next page.
    meta: RankingMeta,
}

/// A ranking's size and bounds.
#[derive(Serialize, ToSchema)]
struct RankingMeta {
    #[serde(flatten)]
    list: Meta,
    /// The figure that the authors are ranked by.
    by: RankedBy,
    /// The year that `m_index` counts up to.
    as_of: i32,
    /// The fewest articles in scope that an author must have.
    min_publications: i32,
    /// Authors with that many.
    population: i64,
    /// The lowest rank that is in: `population` × `percent` / 100, rounded up.
    cutoff: i64,
    /// Those of the population who have no value of that figure, and so no rank.
    unranked: i64,
    #[serde(flatten)]
    members: Members,
}

/// The ids that each parameter which narrows the population named.
#[derive(Serialize)]
struct Members(BTreeMap<&'static str, BTreeSet<String>>);

impl Members {
    fn of(conditions: &Conditions) -> Self {
        Self(
            Field::with_members()
                .filter_map(|(field, name, _)| Some((name, conditions.get(&field)?.clone())))
                .collect(),
        )
    }
}

impl ToSchema for Members {}

impl PartialSchema for Members {
    fn schema() -> RefOr<Schema> {
        let ids = |name| {
            let list = ArrayBuilder::new().items(ObjectBuilder::new().schema_type(Type::String));
            list.description(Some(format!("What `{name}` named, if it was given.")))
        };
        let members = ObjectBuilder::new().description(Some("Whose people the ranking is of."));
        Field::with_members().fold(members, |members, (_, name, _)| members.property(name, ids(name))).into()
    }
}

/// The top authors
///
/// Every author whose rank is at most the cutoff. A tie at the edge is never split, so there may be more authors
/// than the cutoff says. Each comes with their top journal and their two best years. With a scope, every figure
/// and rank is that of the articles in it. `affiliated_with` ranks an organisation's own people, where `organization`
/// would rank their outside co-authors too.
#[utoipa::path(
    get, path = "/v1/top-authors", tag = "Authors",
    params(RankingParams, MemberParams, ScopeParams, CountingParams, ImpactParams, AsOf, RankParams, PageParams),
    responses((status = OK, description = "A page of the ranking.", body = inline(EitherRanking))),
)]
async fn top_authors(
    State(app): State<App>,
    Params(params): Params<RankingParams>,
    Params(as_of): Params<AsOf>,
    Params(ranks): Params<RankParams>,
    uri: Uri,
    paging: Paging,
    scoped: Result<IfScoped, Problem>,
) -> Result<Response, Problem> {
    let (percent, by) = (params.percent.map(|percent| percent.0), params.by.unwrap_or_default());
    if params.population == Some(Population::World) {
        return world::top_authors(&app, &uri, (percent, USUAL_PERCENT), by, paging).await;
    }
    let (percent, as_of, scoped) = (percent.unwrap_or(USUAL_PERCENT), as_of.year(), scoped?);
    let min_publications = params.min_publications.map_or(1, |least| least.0.max(1));
    let (scope, all_ranks) = (scoped.scope(), ranks.are_wanted());
    if by == RankedBy::Metric(Metric::CScore) && !all_ranks {
        return Err(Problem::invalid("ranks", "cannot be false with `by=c_score`, since it leaves the c-score out"));
    }
    prerequisites::ranking(&app, by, &scope).await?;
    let (paging, members) = (paging.counting(&scope), Members::of(&scope.members));
    let ranking = |list: List<_>, Cutoff { population, cutoff, unranked }| Ranking {
        results: list.results,
        meta: RankingMeta { list: list.meta, by, as_of, min_publications, population, cutoff, unranked, members },
    };
    if let (None, RankedBy::Metric(by)) = (&scoped.0, by) {
        let top = authors::top(percent, by, all_ranks, &StoredPopulation { as_of, min_publications });
        return paging.headed(&app.reader, app.engine.with_impact(&scope, top), ranking).await;
    }
    let (selection, kind) = (scoped.select(&app).await?, UnitKind::Author);
    let top = ranking::Ranking { selection, kind, percent, by, min_publications, as_of, all_ranks };
    paging.headed(&app.reader, TopAuthors(top), ranking).await
}
