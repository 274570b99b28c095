//! Turns what a store found around an author into the one form that both stores answer with.

use std::collections::HashSet;

use serde::Deserialize;

use super::analysis;
use super::measures::StructuralHoles;
use super::{Edge, EdgeKind, FoundArticle, MAX_EDGES, Network, Node, NodeKind, Summary, Weight};
use crate::domain::scope::Scope;

#[derive(Debug, Clone)]
pub struct EgoQuestion {
    /// An author, or a unit.
    pub kind: NodeKind,
    pub ego: String,
    pub include_ego: bool,
    pub include_articles: bool,
    pub min_weight: i32,
    pub max_nodes: i32,
    pub depth: i32,
    pub scope: Scope,
    /// Only the articles whose first author is the ego.
    pub first_author_only: bool,
}

impl EgoQuestion {
    pub fn max_coauthors(&self) -> i32 {
        self.max_nodes - i32::from(self.include_ego)
    }

    /// Whether the stored ties and figures answer it.
    pub fn counts_everything(&self) -> bool {
        self.scope.is_everything() && !self.first_author_only
    }

    /// For the default question: the most co-authors that an ego can have and still be shown with all of them.
    /// Such a network needs no ranking, and so a far simpler query.
    pub fn largest_uncut_ring(&self) -> Option<i32> {
        let is_usual = self.counts_everything() && self.depth == 1 && self.min_weight == 1 && !self.include_articles;
        // Even if everyone is tied to everyone.
        is_usual.then(|| self.max_coauthors().min((2 * MAX_EDGES).isqrt() - 1))
    }
}

/// The ego, their strongest co-authors and the ties among them all, in any order.
#[derive(Debug, Default, Deserialize)]
pub struct Neighbourhood {
    /// Each with their `depth`.
    pub authors: Vec<Node>,
    /// The key of each of those, where PostgreSQL found them.
    #[serde(skip)]
    pub author_keys: Vec<u32>,
    /// Each pair once, with its weight.
    pub ties: Vec<(String, String, i32)>,
    pub articles: Vec<FoundArticle>,
    /// These two are before any cut.
    pub total_coauthors: i64,
    pub total_articles: i64,
    pub skipped_articles: i32,
    #[serde(default)]
    pub unordered_articles: i32,
}

impl Neighbourhood {
    pub fn into_network(mut self, question: &EgoQuestion, analyse: bool) -> Network {
        // Before the ego is dropped, since these are measures of the ego.
        let holes = analyse.then(|| StructuralHoles::around(&question.ego, &self.ties));
        let ego = self.authors.iter().find(|author| author.id == question.ego);
        let label = ego.map_or(&question.ego, |ego| &ego.label);
        let (name, kind) = match question.kind {
            NodeKind::Unit(field) => {
                (format!("{} that share articles with {label}", field.unit().label), EdgeKind::SharedArticles)
            }
            _ => (format!("Co-authors of {label}"), EdgeKind::Coauthors),
        };

        self.authors.retain(|author| question.include_ego || author.id != question.ego);
        let total_nodes = self.total_coauthors + i64::from(question.include_ego);
        let summary = Summary {
            name,
            ego: Some(question.ego.clone()),
            total_nodes,
            truncated: total_nodes > self.authors.len() as i64 || self.total_articles > self.articles.len() as i64,
            skipped_articles: (question.kind == NodeKind::Author).then_some(self.skipped_articles),
            ego_kind: question.kind,
            unordered_articles: question.first_author_only.then_some(self.unordered_articles),
            total_articles: question.include_articles.then_some(self.total_articles),
            scope: question.scope.if_given(),
            ..Summary::default()
        };

        let shown: HashSet<&str> = self.authors.iter().map(|author| author.id.as_str()).collect();
        let ties = self.ties.into_iter().filter(|(a, b, _)| shown.contains(a.as_str()) && shown.contains(b.as_str()));
        let mut edges: Vec<Edge> = ties
            .map(|(a, b, weight)| {
                let (source, target) = if a < b { (a, b) } else { (b, a) };
                Edge { source, target, kind, weight: Weight(weight.into()) }
            })
            .collect();
        let mut nodes: Vec<Node> = self.articles.into_iter().map(|one| one.into_node(&shown, &mut edges)).collect();
        nodes.extend(
            self.authors.into_iter().map(|one| Node { depth: one.depth.filter(|_| question.depth > 1), ..one }),
        );

        let network = Network::new(summary, nodes, edges);
        if analyse { analysis::analyse(network, holes) } else { network }
    }
}
