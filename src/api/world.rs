//! The top authors of the world, which /v1/top-authors gives with `population=world`.

use axum::http::Uri;
use axum::response::Response;
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::app::App;
use super::paging::{List, Meta, Paging};
use super::prerequisites;
use super::problem::{Code, Problem};
use crate::domain::world::ranking::WorldAuthor;
use crate::domain::world::rows::WorldMetric;
use crate::domain::world::snapshot::World;
use crate::figures::RankedBy;
use crate::query::authors::Cutoff;
use crate::query::world_ranking;

const PARAMETERS: [&str; 7] = ["population", "percent", "by", "limit", "cursor", "format", "bom"];

/// One page of the world's ranking.
#[derive(Serialize, ToSchema)]
pub struct WorldRanking {
    /// By rank, then `source_id`.
    results: Vec<WorldAuthor>,
    /// The whole ranking's size and bounds, and the way to its next page.
    meta: WorldRankingMeta,
}

/// The size and bounds of the world's ranking.
#[derive(Serialize, ToSchema)]
struct WorldRankingMeta {
    #[serde(flatten)]
    list: Meta,
    /// The figure that the authors are ranked by.
    by: RankedBy,
    /// The snapshot's authors who have an id.
    population: i64,
    /// The lowest rank that is in: `population` × `percent` / 100, rounded up.
    cutoff: i64,
    /// The snapshot.
    world: World,
}

/// With no `percent`, it is the `usual` one or all that the job kept, whichever is less.
pub async fn top_authors(
    app: &App,
    uri: &Uri,
    (percent, usual): (Option<Decimal>, Decimal),
    by: RankedBy,
    paging: Paging,
) -> Result<Response, Problem> {
    let mut given = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    if let Some((name, _)) = given.find(|(name, _)| !PARAMETERS.contains(&&**name)) {
        let fault = "cannot be given with `population=world`, whose figures the job has already worked out";
        return Err(Problem::invalid(&name, fault));
    }
    let lacking = |parameter, detail: String| Problem::new(Code::NeedsWorld, detail).about(parameter);
    let world = prerequisites::world(app, "population").await?;
    let metric = WorldMetric::ALL.into_iter().find(|metric| metric.name() == by.name()).ok_or_else(|| {
        lacking("by", format!("The world is ranked by {} only.", WorldMetric::ALL.map(WorldMetric::name).join(", ")))
    })?;
    let kept: Decimal = world.percent.to_string().parse().map_err(Problem::internal)?;
    let percent = percent.unwrap_or(usual.min(kept));
    if percent > kept {
        let advice = format!("Ask for no more, or run `lotka world` again with `--percent {percent}`.");
        return Err(lacking("percent", format!("The job kept only the top {kept}% of the world. {advice}")));
    }
    let ranking = |List { results, meta: list }, Cutoff { population, cutoff, .. }| WorldRanking {
        results,
        meta: WorldRankingMeta { list, by, population, cutoff, world },
    };
    paging.headed(&app.reader, world_ranking::top(percent, metric), ranking).await
}
