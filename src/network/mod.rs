//! Graphs as answers, with no I/O.

pub mod analysis;
mod association;
pub mod clustering;
pub mod ego;
pub mod formats;
pub mod hub;
mod layout;
pub mod main_path;
pub mod map;
pub mod mapping;
pub mod measures;
pub mod path;
mod spacing;
pub mod weighing;

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::{ObjectBuilder, SchemaType, Type};

use crate::domain::field::Field;
use crate::domain::schema::schema_of_words;
use crate::domain::scope::Scope;
use map::{MapSummary, Occurrence, WorkIds};
use measures::{Analysis, Place};

/// The most authors, and the most articles, in one graph.
pub const MAX_NODES: i32 = 5000;
/// The stores stop adding authors, and articles, once their edges could pass this.
pub const MAX_EDGES: i32 = 500_000;

/// A graph in networkx's node-link form: `networkx.node_link_graph(body, edges="edges")` reads it.
#[derive(Debug, Serialize, ToSchema)]
pub struct Network {
    /// True only in a map of citations.
    pub directed: bool,
    /// Always false: a pair has one edge.
    multigraph: bool,
    /// What the graph is of, and what it leaves out.
    pub graph: Summary,
    /// In order of id.
    pub nodes: Vec<Node>,
    /// In order of source, then target. Both ends are always among the nodes.
    pub edges: Vec<Edge>,
}

impl Network {
    pub fn new(graph: Summary, mut nodes: Vec<Node>, mut edges: Vec<Edge>) -> Self {
        nodes.sort_unstable_by(|a, b| a.id.cmp(&b.id));
        edges.sort_unstable_by(|a, b| (&a.source, &a.target).cmp(&(&b.source, &b.target)));
        Self { directed: false, multigraph: false, graph, nodes, edges }
    }

    /// In the word that graph formats have for it.
    fn direction(&self) -> &'static str {
        if self.directed { "directed" } else { "undirected" }
    }

    /// The edges, by the places of their ends among the nodes.
    fn links(&self) -> Vec<Link> {
        let places: HashMap<&str, usize> = self.nodes.iter().map(|node| node.id.as_str()).zip(0..).collect();
        let link = |edge: &Edge| Link {
            ends: [&edge.source, &edge.target].map(|id| places[id.as_str()]),
            weight: edge.weight.0,
        };
        self.edges.iter().map(link).collect()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Link {
    pub ends: [usize; 2],
    pub weight: f64,
}

/// What a graph is of, and what it leaves out.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct Summary {
    /// A heading for it.
    #[schema(example = "Co-authors of Orla Venn")]
    pub name: String,
    /// In an ego network, the id of the author or unit at the centre.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, example = "VennO")]
    pub ego: Option<String>,
    /// How many there were, before any cut, of the nodes that `max_nodes` counts: authors in an ego network,
    /// articles in a journal's or category's, and in a map those that reach `min_occurrences`.
    pub total_nodes: i64,
    /// Whether any node was cut, or in a map any edge that reaches `min_weight`.
    pub truncated: bool,
    /// In an ego network, the ego's articles that have too many authors to make co-author links. In a map, the articles
    /// that have too many nodes to make links.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub skipped_articles: Option<i32>,
    /// With `role=first`, the ego's articles that were left out because their byline's order is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub unordered_articles: Option<i32>,
    /// With `include_articles`, how many articles there were before any cut.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub total_articles: Option<i64>,
    /// With `include_authors`, how many authors the articles shown have, before any cut.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub total_authors: Option<i64>,
    /// In a journal's or category's network, the fewest citations that an article must have, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub min_citations: Option<i32>,
    /// In an ego network, says that the figures and links around the ego are partial, if the works of `lotka world` are
    /// loaded.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub partial: Option<&'static str>,
    /// The scope, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub scope: Option<Scope>,
    #[serde(flatten)]
    pub analysis: Option<Analysis>,
    #[serde(flatten)]
    pub map: Option<MapSummary>,
    /// What the ego and its ring are in an ego network, or the nodes of a map.
    #[serde(skip)]
    pub ego_kind: NodeKind,
}

/// An author, an article, or a unit such as a journal. A field that does not apply to it, or is unknown, is absent.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Node {
    /// The id of an author, or of a unit among its own kind; for the others, their type, a colon and their id.
    #[schema(required, example = "VennO")]
    pub id: String,
    /// What it is.
    #[serde(rename = "type")]
    #[schema(required)]
    pub kind: NodeKind,
    /// A name or a title.
    #[schema(required, example = "Orla Venn")]
    pub label: String,
    /// An author's articles with anyone: in an ego network those in scope, and elsewhere all in the collection.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub publications: Option<i32>,
    /// An article's citations, or the sum of those of an author's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub citations: Option<i64>,
    /// An author's h-index.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub h_index: Option<i32>,
    /// The year of an article or a reference. Only a map gives an unknown one, as null.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<i32>)]
    pub year: Option<Option<i32>>,
    /// A journal's source-normalised impact per paper.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub snip: Option<f64>,
    /// With `depth=2`, an author's distance from the ego.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub depth: Option<i32>,
    /// True for an article that a source says has been retracted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub retracted: Option<bool>,
    /// In an ego network, the name of the organisation that an author gave on most of their articles in scope.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub organization: Option<String>,
    /// Its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub organization_id: Option<String>,
    #[serde(flatten, skip_deserializing)]
    pub place: Option<Place>,
    #[serde(flatten, skip_deserializing)]
    pub occurrence: Option<Occurrence>,
    #[serde(flatten, skip_deserializing)]
    pub work: Option<WorkIds>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum NodeKind {
    #[default]
    Author,
    Article,
    Unit(Field),
    IndexTerm,
    Term,
    Reference,
    CitedAuthor,
    CitedJournal,
}

impl NodeKind {
    /// In the singular and the plural.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Author => ("author", "authors"),
            Self::Article => ("article", "articles"),
            Self::Unit(field) => (field.filter().parameter, field.unit().plural),
            Self::IndexTerm => ("index_term", "index terms"),
            Self::Term => ("term", "terms"),
            Self::Reference => ("reference", "references"),
            Self::CitedAuthor => ("cited_author", "cited authors"),
            Self::CitedJournal => ("cited_journal", "cited journals"),
        }
    }
}

impl Serialize for NodeKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.names().0)
    }
}

schema_of_words!(
    NodeKind,
    "What a node is.",
    [Self::Author, Self::Article]
        .into_iter()
        .chain(Field::units().map(|unit| Self::Unit(unit.0)))
        .chain([Self::IndexTerm, Self::Term, Self::Reference, Self::CitedAuthor, Self::CitedJournal])
        .map(|kind| kind.names().0)
);

/// A link between two nodes.
#[derive(Debug, Serialize, ToSchema)]
pub struct Edge {
    /// The lower id of two co-authors, the author of an article, the article in a journal or category, or the one that cites.
    #[schema(example = "OkoroT")]
    pub source: String,
    /// The other end.
    #[schema(example = "VennO")]
    pub target: String,
    /// What the link means.
    #[serde(rename = "type")]
    pub kind: EdgeKind,
    #[schema(schema_with = Weight::schema, required)]
    pub weight: Weight,
}

/// It is written as a whole number where it is one.
#[derive(Debug, Clone, Copy)]
pub struct Weight(pub f64);

impl Serialize for Weight {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 { serializer.serialize_i64(self.0 as i64) } else { serializer.serialize_f64(self.0) }
    }
}

impl Weight {
    fn schema() -> ObjectBuilder {
        let meaning = "The number of articles that two co-authors or units share, or in a map that of whatever links them; \
                       1 on other edges. Only a map with `counting=fractional` has any that is not whole.";
        ObjectBuilder::new()
            .schema_type(SchemaType::from_iter([Type::Integer, Type::Number]))
            .description(Some(meaning))
    }
}

/// What an edge means.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EdgeKind {
    Coauthors,
    Authored,
    PublishedIn,
    BelongsTo,
    SharedArticles,
    CitedTogether,
    SharedReferences,
    Cites,
}

/// An article as a store finds it.
#[derive(Debug, Deserialize)]
pub struct FoundArticle {
    pub id: String,
    pub title: Option<String>,
    pub year: Option<i32>,
    pub citations: i64,
    #[serde(default)]
    pub retracted: Option<bool>,
    /// At least those who are shown.
    pub authors: Vec<String>,
    /// Those of the journals or categories asked about that it is in.
    #[serde(default)]
    pub hubs: Vec<String>,
}

impl FoundArticle {
    /// Adds its edges from the authors shown.
    fn into_node(self, shown: &HashSet<&str>, edges: &mut Vec<Edge>) -> Node {
        let id = article_node_id(&self.id);
        let authors = self.authors.into_iter().filter(|author| shown.contains(author.as_str()));
        edges.extend(authors.map(|source| Edge {
            source,
            target: id.clone(),
            kind: EdgeKind::Authored,
            weight: Weight(1.0),
        }));
        let (label, citations) = (self.title.unwrap_or(self.id), Some(self.citations));
        let retracted = self.retracted.filter(|&retracted| retracted);
        Node { id, kind: NodeKind::Article, label, citations, year: self.year.map(Some), retracted, ..Node::default() }
    }
}

pub fn article_node_id(article: &str) -> String {
    format!("article:{article}")
}
