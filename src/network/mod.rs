//! Graphs as answers, with no I/O.

pub mod ego;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
        nodes.sort_unstable_by(|a, b| a.id().cmp(b.id()));
        edges.sort_unstable_by(|a, b| (&a.source, &a.target).cmp(&(&b.source, &b.target)));
        Self { directed: false, multigraph: false, graph, nodes, edges }
    }
}

/// What a graph is of, and what it leaves out.
#[derive(Debug, Serialize, ToSchema)]
pub struct Summary {
    /// The id of the author at the centre.
    #[schema(example = "VennO")]
    pub ego: String,
    /// The number of author nodes before `max_nodes` cut them.
    pub total_nodes: i64,
    /// Whether `max_nodes` cut any.
    pub truncated: bool,
    /// The ego's articles that have too many authors to make co-author links.
    pub skipped_articles: i32,
}

/// A node; `type` says of which kind.
#[derive(Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Node {
    /// A person.
    Author(AuthorNode),
    /// A work.
    Article(ArticleNode),
}

impl Node {
    pub fn id(&self) -> &str {
        match self {
            Self::Author(author) => &author.id,
            Self::Article(article) => &article.id,
        }
    }
}

/// A person in a graph.
#[derive(Debug, Serialize, Deserialize, ToSchema, sqlx::FromRow)]
pub struct AuthorNode {
    /// The author's id.
    #[schema(example = "VennO")]
    pub id: String,
    /// Their name.
    #[schema(example = "Orla Venn")]
    pub label: String,
    /// The number of their articles, with anyone.
    pub publications: i32,
    /// The sum of those articles' citations.
    pub citations: i64,
    /// Their h-index.
    pub h_index: i32,
}

/// A work in a graph.
#[derive(Debug, Serialize, ToSchema)]
pub struct ArticleNode {
    /// `article:` and the article's id.
    #[schema(example = "article:syn.1")]
    pub id: String,
    /// Its title, or its id where it has none.
    pub label: String,
    /// Its year.
    #[schema(required)]
    pub year: Option<i32>,
    /// Its citation count.
    pub citations: i32,
}

/// A link between two nodes.
#[derive(Debug, Serialize, ToSchema)]
pub struct Edge {
    /// The lower id of two co-authors, or the author of an article.
    #[schema(example = "OkoroT")]
    pub source: String,
    /// The other end.
    #[schema(example = "VennO")]
    pub target: String,
    /// What the link means.
    #[serde(rename = "type")]
    pub kind: EdgeKind,
    /// The number of articles that two co-authors share; 1 on other edges.
    pub weight: i32,
}

/// What an edge means.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EdgeKind {
    Coauthors,
    Authored,
}
