use axum::extract::State;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::App;
use super::answer::Answer;
use super::paging::{Meta, PageParams, Paging};
use super::params::Params;
use super::problem::Problem;
use crate::model::author::{Author, Metric};
use crate::warehouse::authors::{self, Cut};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(top_authors))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RankingParams {
    /// The share of all authors to list, in percent.
    #[param(value_type = Option<f64>, exclusive_minimum = 0, maximum = 100, default = 0.01)]
    percent: Option<Percent>,
    /// The figure to rank by.
    #[param(inline, default = "publications")]
    by: Option<Metric>,
}

/// Decimal, since as floats 0.07% of 10,000 would round up to 8.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Percent(Decimal);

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

/// An author in a ranking.
#[derive(Serialize, ToSchema)]
struct RankedAuthor {
    /// 1 plus the number of authors who are strictly better by the figure asked for.
    rank: i64,
    #[serde(flatten)]
    author: Author,
}

/// A ranking's size and bounds.
#[derive(Serialize, ToSchema)]
struct RankingMeta {
    #[serde(flatten)]
    list: Meta,
    /// The figure that the authors are ranked by.
    by: Metric,
    /// Authors with at least one article.
    population: i64,
    /// The lowest rank that is in: `population` × `percent` / 100, rounded up.
    cutoff: i64,
}

/// The top authors
///
/// Every author whose rank is at most the cutoff. A tie at the edge is never split, so there may be more authors
/// than the cutoff says. Each comes with their top journal and their two best years.
#[utoipa::path(
    get, path = "/v1/top-authors", tag = "Authors", params(RankingParams, PageParams),
    responses((status = OK, description = "A page of the ranking.", body = Ranking)),
)]
async fn top_authors(State(app): State<App>, Params(params): Params<RankingParams>, paging: Paging) -> Answer<Ranking> {
    let percent = params.percent.map_or(Decimal::new(1, 2), |percent| percent.0);
    let by = params.by.unwrap_or_default();
    let page = paging.fetch(&app.reader, authors::top(percent, by)).await?;
    let page = page.transpose().ok_or_else(|| Problem::internal("a ranking has no head"))?;
    Ok(page.map(|(list, Cut { population, cutoff })| Ranking {
        results: list.results.into_iter().map(|author| RankedAuthor { rank: author.ranks.by(by), author }).collect(),
        meta: RankingMeta { list: list.meta, by, population, cutoff },
    }))
}
