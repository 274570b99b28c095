//! Graphs as answers, with no I/O.

mod analysis;
#[allow(dead_code)]
mod association;
#[allow(dead_code)]
pub mod clustering;
pub mod ego;
pub mod formats;
pub mod hub;
mod layout;
#[allow(dead_code)]
pub mod main_path;
#[allow(dead_code)]
pub mod mapping;
pub mod measures;
pub mod path;
#[allow(dead_code)]
mod spacing;

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::domain::field::Field;
use crate::domain::schema::schema_of_words;
use crate::domain::scope::Scope;
use measures::{Analysis, Place};

/// The most authors, and the most articles, in one graph.
pub const MAX_NODES: i32 = 5000;
/// The stores stop adding authors, and articles, once their edges could pass this.
pub const MAX_EDGES: i32 = 500_000;

/// A graph in networkx's node-link form: `networkx.node_link_graph(body, edges="edges")` reads it.
#[derive(Debug, Serialize, ToSchema)]
pub struct Network {
    /// Always false.
    directed: bool,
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

    /// The edges, by the places of their ends among the nodes.
    fn links(&self) -> Vec<Link> {
        let places: HashMap<&str, usize> = self.nodes.iter().map(|node| node.id.as_str()).zip(0..).collect();
        let link = |edge: &Edge| Link {
            ends: [&edge.source, &edge.target].map(|id| places[id.as_str()]),
            weight: edge.weight.into(),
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
    /// articles in a journal's or category's.
    pub total_nodes: i64,
    /// Whether any author or article was cut.
    pub truncated: bool,
    /// In an ego network, the ego's articles that have too many authors to make co-author links.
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
    /// The scope, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub scope: Option<Scope>,
    #[serde(flatten)]
    pub analysis: Option<Analysis>,
    /// What the ego and its ring are, in an ego network.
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
    /// An article's year.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub year: Option<i32>,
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
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum NodeKind {
    #[default]
    Author,
    Article,
    Unit(Field),
}

impl NodeKind {
    /// In the singular and the plural.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Author => ("author", "authors"),
            Self::Article => ("article", "articles"),
            Self::Unit(field) => (field.filter().parameter, field.unit().plural),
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
        .map(|kind| kind.names().0)
);

/// A link between two nodes.
#[derive(Debug, Serialize, ToSchema)]
pub struct Edge {
    /// The lower id of two co-authors, the author of an article, or the article in a journal or category.
    #[schema(example = "OkoroT")]
    pub source: String,
    /// The other end.
    #[schema(example = "VennO")]
    pub target: String,
    /// What the link means.
    #[serde(rename = "type")]
    pub kind: EdgeKind,
    /// The number of articles that two co-authors or units share; 1 on other edges.
    pub weight: i32,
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
        edges.extend(authors.map(|source| Edge { source, target: id.clone(), kind: EdgeKind::Authored, weight: 1 }));
        let (label, citations) = (self.title.unwrap_or(self.id), Some(self.citations));
        let retracted = self.retracted.filter(|&retracted| retracted);
        Node { id, kind: NodeKind::Article, label, citations, year: self.year, retracted, ..Node::default() }
    }
}

fn article_node_id(article: &str) -> String {
    format!("article:{article}")
}
