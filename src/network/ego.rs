//! Turns what a store found around an author into the one form that both stores answer with.

use std::collections::HashSet;

use serde::Deserialize;

use super::{ArticleNode, AuthorNode, Edge, EdgeKind, Network, Node, Summary};

#[derive(Debug)]
pub struct EgoQuestion {
    pub ego: String,
    pub include_ego: bool,
    pub include_articles: bool,
    pub min_weight: i32,
    pub max_nodes: i32,
}

impl EgoQuestion {
    pub fn max_coauthors(&self) -> i32 {
        self.max_nodes - i32::from(self.include_ego)
    }
}

/// The ego, their strongest co-authors and the ties among them all, in any order.
#[derive(Debug, Deserialize)]
pub struct Neighbourhood {
    pub authors: Vec<AuthorNode>,
    /// Each pair once, with its weight.
    pub ties: Vec<(String, String, i32)>,
    pub articles: Vec<EgoArticle>,
    /// Before the cut to the strongest.
    pub total_coauthors: i64,
    pub skipped_articles: i32,
}

#[derive(Debug, Deserialize)]
pub struct EgoArticle {
    pub id: String,
    pub title: Option<String>,
    pub year: Option<i32>,
    pub citations: i32,
    /// At least those among the neighbourhood's authors.
    pub authors: Vec<String>,
}

impl Neighbourhood {
    pub fn into_network(mut self, question: &EgoQuestion) -> Network {
        self.authors.retain(|author| question.include_ego || author.id != question.ego);
        let shown: HashSet<&str> = self.authors.iter().map(|author| author.id.as_str()).collect();

        let ties = self.ties.into_iter().filter(|(a, b, _)| shown.contains(a.as_str()) && shown.contains(b.as_str()));
        let mut edges: Vec<Edge> = ties
            .map(|(a, b, weight)| {
                let (source, target) = if a < b { (a, b) } else { (b, a) };
                Edge { source, target, kind: EdgeKind::Coauthors, weight }
            })
            .collect();

        let mut nodes = Vec::with_capacity(self.authors.len() + self.articles.len());
        for article in self.articles {
            let id = format!("article:{}", article.id);
            let authors = article.authors.into_iter().filter(|author| shown.contains(author.as_str()));
            edges.extend(authors.map(|source| Edge {
                source,
                target: id.clone(),
                kind: EdgeKind::Authored,
                weight: 1,
            }));
            let label = article.title.unwrap_or(article.id);
            nodes.push(Node::Article(ArticleNode { id, label, year: article.year, citations: article.citations }));
        }

        let total_nodes = self.total_coauthors + i64::from(question.include_ego);
        let summary = Summary {
            ego: question.ego.clone(),
            total_nodes,
            truncated: total_nodes > i64::from(question.max_nodes),
            skipped_articles: self.skipped_articles,
        };
        nodes.extend(self.authors.into_iter().map(Node::Author));
        Network::new(summary, nodes, edges)
    }
}
