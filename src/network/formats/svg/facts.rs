//! A graph in words.

use crate::domain::impact::Counting;
use crate::network::{Network, NodeKind};

/// What the graph is of and what it leaves out, in a sentence or two.
pub fn caption(network: &Network) -> String {
    format!("{}: {}", network.graph.name, facts(network))
}

pub fn facts(network: &Network) -> String {
    let graph = &network.graph;
    let counted = |number: i64, one: &str, many: &str| format!("{number} {}", if number == 1 { one } else { many });
    let shown = |kind: NodeKind, total: Option<i64>| {
        let (one, many) = kind.names();
        let number = network.nodes.iter().filter(|node| node.kind == kind).count() as i64;
        total.map(
            |total| if number < total { format!("{number} of {total} {many}") } else { counted(number, one, many) },
        )
    };
    if let Some(map) = &graph.map {
        let facts = [
            graph.scope.as_ref().map(ToString::to_string).filter(|scope| !scope.is_empty()),
            shown(graph.ego_kind, Some(graph.total_nodes)).map(|nodes| nodes.replace('_', " ")),
            Some(counted(network.edges.len() as i64, "link", "links")),
            Some(counted(map.clusters.len() as i64, "cluster", "clusters")),
            Some(format!("from {}", counted(map.articles as i64, "article", "articles"))),
            (map.counting == Counting::Fractional).then(|| "fractional counting".to_owned()),
            Some(format!("resolution {}", map.resolution)),
        ];
        return facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    }
    let (authors, articles) = match graph.ego {
        Some(_) => (Some(graph.total_nodes), graph.total_articles),
        None => (graph.total_authors, Some(graph.total_nodes)),
    };
    let left_out = |number: Option<i32>, why: &str| {
        number
            .filter(|&number| number > 0)
            .map(|number| format!("{} {why}", counted(number.into(), "article", "articles")))
    };
    let analysis = graph.analysis.as_ref();
    let facts = [
        graph.scope.as_ref().map(ToString::to_string),
        graph.partial.map(|_| "co-authors' figures and links are partial".to_owned()),
        graph.min_citations.map(|least| format!("cited at least {}", counted(least.into(), "time", "times"))),
        graph.unordered_articles.map(|_| "as first author".to_owned()),
        shown(graph.ego_kind, authors),
        shown(NodeKind::Article, articles),
        Some(counted(network.edges.len() as i64, "link", "links")),
        analysis.map(|analysis| counted(analysis.communities as i64, "community", "communities")),
        analysis.and_then(|analysis| analysis.modularity).map(|modularity| format!("modularity {modularity:.2}")),
        left_out(graph.skipped_articles, "too large to make links"),
        left_out(graph.unordered_articles, "of unknown author order left out"),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
