//! A journal or category with its articles around it.

use std::collections::HashSet;

use serde::Deserialize;

use super::{Edge, EdgeKind, FoundArticle, Network, Node, NodeKind, Summary, Weight, analysis, article_node_id};
use crate::domain::journal_or_category::JournalOrCategory;
use crate::domain::scope::Scope;

#[derive(Debug)]
pub struct HubQuestion {
    pub kind: JournalOrCategory,
    /// A title or a domain may name several.
    pub ids: Vec<String>,
    pub scope: Scope,
    pub min_citations: i32,
    pub include_authors: bool,
    pub max_articles: i32,
}

/// The most cited articles, and the authors with most of them, in any order.
#[derive(Debug, Deserialize)]
pub struct Surroundings {
    /// With their bare ids.
    pub hubs: Vec<Node>,
    pub articles: Vec<FoundArticle>,
    pub authors: Vec<Node>,
    /// These two are before any cut.
    pub total_articles: i64,
    pub total_authors: i64,
}

impl Surroundings {
    pub fn into_network(mut self, question: &HubQuestion, analyse: bool) -> Network {
        let kind = NodeKind::Unit(question.kind.field());
        let filed =
            if question.kind == JournalOrCategory::Journal { EdgeKind::PublishedIn } else { EdgeKind::BelongsTo };
        let node_id = |hub: &str| format!("{}:{hub}", kind.names().0);
        self.hubs.sort_unstable_by(|a, b| a.id.cmp(&b.id));
        let mut labels: Vec<&str> = self.hubs.iter().map(|hub| hub.label.as_str()).collect();
        labels.dedup();
        let summary = Summary {
            name: format!("Articles in {}", labels.join(", ")),
            total_nodes: self.total_articles,
            truncated: self.total_articles > self.articles.len() as i64
                || self.total_authors > self.authors.len() as i64,
            total_authors: question.include_authors.then_some(self.total_authors),
            min_citations: (question.min_citations > 0).then_some(question.min_citations),
            scope: question.scope.if_given(),
            ..Summary::default()
        };

        let shown: HashSet<&str> = self.authors.iter().map(|author| author.id.as_str()).collect();
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        for article in self.articles {
            let to_hub = |hub: &String| Edge {
                source: article_node_id(&article.id),
                target: node_id(hub),
                kind: filed,
                weight: Weight(1.0),
            };
            edges.extend(article.hubs.iter().map(to_hub));
            nodes.push(article.into_node(&shown, &mut edges));
        }
        nodes.extend(self.hubs.into_iter().map(|hub| Node { id: node_id(&hub.id), kind, ..hub }));
        nodes.extend(self.authors);

        let network = Network::new(summary, nodes, edges);
        if analyse { analysis::analyse(network, None) } else { network }
    }
}
