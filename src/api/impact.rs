//! The parameters that say how impact is worked out.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterIn};

use super::params::{Flag, Params, in_query};
use super::problem::Problem;
use crate::domain::impact::{Baseline, Counting, Method, NormalizeBy};

/// For articles.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CellParams {
    /// For `impact`, an article is compared with the others of the collection, or with those of the snapshot that
    /// `lotka world` has read.
    #[param(inline, default = "collection")]
    baseline: Option<Baseline>,
    /// For `impact`, an article is compared with those of its category, year and genre, or with `year` those of its year
    /// and genre.
    #[param(inline, default = "field")]
    normalize_by: Option<NormalizeBy>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct MeanParams {
    /// With `fractional`, each article weighs in `impact` by the unit's share of it. No other figure changes.
    #[param(inline, default = "full")]
    counting: Option<Counting>,
    /// True gives `impact` its intervals. The profile of one author or unit always has them.
    #[param(value_type = Option<bool>, default = false)]
    intervals: Option<Flag>,
}

/// For authors and other units.
pub struct ImpactParams;

impl IntoParams for ImpactParams {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        [CellParams::into_params(in_query), MeanParams::into_params(in_query)].concat()
    }
}

pub async fn method(parts: &mut Parts) -> Result<Method, Problem> {
    let Params(CellParams { baseline, normalize_by }) = Params::from_request_parts(parts, &()).await?;
    let Params(MeanParams { counting, intervals }) = Params::from_request_parts(parts, &()).await?;
    Ok(Method {
        baseline: baseline.unwrap_or_default(),
        normalize_by: normalize_by.unwrap_or_default(),
        counting: counting.unwrap_or_default(),
        intervals: intervals.is_some_and(|flag| flag.0),
    })
}
