//! What a science map says of itself and of its nodes.

use serde::Serialize;
use utoipa::ToSchema;

use crate::domain::impact::Counting;
use crate::domain::map::{MapKind, MapUnit};

/// In a map: how it was made.
#[derive(Debug, Serialize, ToSchema)]
pub struct MapSummary {
    /// What links two nodes.
    #[schema(inline)]
    pub kind: MapKind,
    /// What the nodes are.
    #[schema(inline)]
    pub unit: MapUnit,
    /// How links are weighed.
    #[schema(inline)]
    pub counting: Counting,
    /// All articles in scope.
    pub articles: usize,
    /// The edges among the nodes shown, before any cut.
    pub total_edges: usize,
    /// A sentence for each thing that is left out.
    pub notes: Vec<String>,
    /// The resolution of the communities.
    pub resolution: f64,
    /// VOSviewer's quality of the communities, at most 1. Null with no edge.
    #[schema(required)]
    pub quality: Option<f64>,
    /// The communities, in order.
    pub clusters: Vec<Cluster>,
}

/// A community of a map.
#[derive(Debug, Serialize, ToSchema)]
pub struct Cluster {
    /// Its number, which its nodes have.
    pub community: usize,
    /// Its first three terms, or else its largest node.
    #[schema(example = "Kelp forests, Urchins, Grazing")]
    pub label: String,
    /// Up to ten terms that tell it from the others, the most telling first.
    pub terms: Vec<String>,
    /// The number of its nodes.
    pub nodes: usize,
    /// The articles that any of them occurs in.
    pub articles: usize,
}

/// In a map: the articles in scope that a node occurs in. For a cited work, author or journal, they are those that cite it.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct Occurrence {
    /// The number of those articles.
    pub occurrences: usize,
    /// The sum of the weights of its edges.
    pub link_strength: f64,
    /// Their mean year; null if none has one.
    #[schema(required)]
    pub avg_year: Option<f64>,
    /// Their mean citations.
    pub avg_citations: f64,
    /// The mean of their normalised citation scores, against the whole collection; null if none is scored.
    #[schema(required)]
    pub avg_ncs: Option<f64>,
}

/// In a map of references or articles: where the work is found.
#[derive(Debug, Clone, Default, Serialize, ToSchema)]
pub struct WorkIds {
    /// Null where none is known.
    #[schema(required)]
    pub doi: Option<String>,
    /// Null unless it is in the collection.
    #[schema(required)]
    pub article_id: Option<String>,
}
