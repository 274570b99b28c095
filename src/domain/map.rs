//! The kinds of science map, and what each can be a map of.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::impact::Counting;

/// What links two nodes of a map.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MapKind {
    Coauthorship,
    Cooccurrence,
    Cocitation,
    Coupling,
    Citation,
}

/// What the nodes of a map are.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MapUnit {
    Authors,
    Organizations,
    Countries,
    Keywords,
    IndexTerms,
    Categories,
    Terms,
    References,
    Journals,
    Articles,
}

impl MapKind {
    /// The first is the default.
    pub fn units(self) -> &'static [MapUnit] {
        use MapUnit::*;
        match self {
            Self::Coauthorship => &[Authors, Organizations, Countries],
            Self::Cooccurrence => &[Keywords, IndexTerms, Categories, Terms],
            Self::Cocitation => &[References, Authors, Journals],
            Self::Coupling => &[Articles, Authors, Journals, Organizations, Countries],
            Self::Citation => &[Articles, Authors, Journals],
        }
    }

    /// Or else references are at most its nodes.
    pub fn links_by_references(self) -> bool {
        matches!(self, Self::Coupling | Self::Citation)
    }

    /// It starts a heading that ends with the nodes.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Coauthorship => "Co-authorship of",
            Self::Cooccurrence => "Co-occurrence of",
            Self::Cocitation => "Co-citation of",
            Self::Coupling => "Bibliographic coupling of",
            Self::Citation => "Citations among",
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct MapQuestion {
    pub kind: MapKind,
    pub unit: MapUnit,
    pub min_occurrences: u32,
    pub max_nodes: usize,
    pub min_weight: f64,
    pub counting: Counting,
    pub resolution: f64,
}

impl MapQuestion {
    /// The nodes, as a sentence calls them.
    pub fn nodes(&self) -> &'static str {
        match (self.kind, self.unit) {
            (MapKind::Cocitation, MapUnit::Authors) => "cited authors",
            (MapKind::Cocitation, MapUnit::Journals) => "cited journals",
            (_, MapUnit::Authors) => "authors",
            (_, MapUnit::Organizations) => "organisations",
            (_, MapUnit::Countries) => "countries",
            (_, MapUnit::Keywords) => "author keywords",
            (_, MapUnit::IndexTerms) => "index terms",
            (_, MapUnit::Categories) => "categories",
            (_, MapUnit::Terms) => "terms",
            (_, MapUnit::References) => "references",
            (_, MapUnit::Journals) => "journals",
            (_, MapUnit::Articles) => "articles",
        }
    }
}
