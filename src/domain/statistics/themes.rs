use serde::Serialize;
use utoipa::ToSchema;

/// A community of the keyword map, with its place in Callon's strategic diagram.
#[derive(Clone, Serialize, ToSchema)]
pub struct Theme {
    /// Its number in the map.
    pub community: usize,
    /// Its first three terms.
    #[schema(example = "Kelp forests, Urchins, Grazing")]
    pub label: String,
    /// Up to ten of its keywords, the most used first.
    pub terms: Vec<String>,
    /// The number of all its keywords.
    pub keywords: usize,
    /// The articles that have any of them.
    pub articles: usize,
    /// How closely it is tied to other themes: 10 × the sum of the equivalence of its links to them. The equivalence of
    /// two keywords is their shared articles squared, over the product of their articles.
    pub centrality: f64,
    /// How closely it hangs together: 100 × the sum of the equivalence of the links inside it, over its keywords.
    pub density: f64,
    /// `motor` reaches both medians, `basic` only that of centrality, `niche` only that of density.
    #[schema(inline)]
    pub quadrant: Quadrant,
}

#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Quadrant {
    Motor,
    Basic,
    Niche,
    EmergingOrDeclining,
}

/// Where the diagram's axes cross, and what the map leaves out.
#[derive(Clone, Serialize, ToSchema)]
pub struct ThemeSummary {
    /// Among the themes of several keywords; null if there is none.
    #[schema(required)]
    pub median_centrality: Option<f64>,
    /// Likewise.
    #[schema(required)]
    pub median_density: Option<f64>,
    /// A sentence for each thing that the map leaves out.
    pub notes: Vec<String>,
}
