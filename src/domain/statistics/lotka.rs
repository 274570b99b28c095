use serde::Serialize;
use utoipa::ToSchema;

/// The authors who have exactly some number of articles.
#[derive(Clone, Serialize, ToSchema)]
pub struct Productivity {
    /// That number of articles.
    pub articles: i32,
    /// Authors who have it; at least one.
    pub authors: i64,
    /// `authors` / `population`.
    pub share: f64,
    /// The share by the fitted line: `constant` × `articles` ^ `slope`. Null where there is no fit.
    #[schema(required)]
    pub fitted_share: Option<f64>,
    /// The share by Lotka's law: 1 / `articles`², scaled to add up to 1 over the list.
    pub theoretical_share: f64,
}

/// How well the authors follow Lotka's law.
#[derive(Clone, Serialize, ToSchema)]
pub struct LotkaSummary {
    /// Authors with an article in scope, as in a ranking. The items' `authors` add up to it.
    pub population: i64,
    /// Null if the list has fewer than two items.
    #[schema(required)]
    pub fit: Option<LotkaFit>,
}

/// The unweighted least-squares line of log₁₀ `share` on log₁₀ `articles`.
#[derive(Clone, Serialize, ToSchema)]
pub struct LotkaFit {
    /// The size of `slope`. Lotka's law says 2.
    pub beta: f64,
    /// Negative, unless prolific authors are the more common.
    pub slope: f64,
    /// The fitted share of authors with one article. It is not bounded by 1.
    pub constant: f64,
    /// The share of the variance that the line explains. Null if all shares are equal.
    #[schema(required)]
    pub r_squared: Option<f64>,
}
