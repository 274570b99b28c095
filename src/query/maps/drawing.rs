//! A whole map: its communities, its layout, and the figures of its nodes.

use super::clustered::Clustered;
use crate::domain::Versioned;
use crate::domain::map::{MapKind, MapQuestion, MapUnit};
use crate::domain::rounding::rounded;
use crate::network::map::{MapSummary, Occurrence};
use crate::network::{Edge, EdgeKind, Link, Network, Summary, Weight, analysis, mapping};
use crate::query::selection::Selection;

/// `finish` runs while the map's memory is reserved.
pub async fn draw<T>(
    selection: &Selection,
    question: MapQuestion,
    finish: impl FnOnce(Network) -> T,
) -> sqlx::Result<Versioned<T>> {
    Clustered::then(selection, question, |selection, map| selection.versioned(finish(network(selection, map)))).await
}

fn network(selection: &Selection, mut map: Clustered) -> Network {
    let (question, size, links) = (map.material.question, map.shown.nodes.len(), &map.weighed.links);
    let mut strengths = vec![0.0; size];
    links.iter().for_each(|link| link.ends.iter().for_each(|&end| strengths[end] += link.weight));
    let occurrences: Vec<_> =
        strengths.into_iter().enumerate().map(|(node, strength)| occurrence(selection, &map, node, strength)).collect();
    let summary = Summary {
        name: format!("{} {}", question.kind.heading(), question.nodes()),
        total_nodes: map.shown.census.units as i64,
        truncated: map.shown.census.units > size || map.weighed.total - map.weighed.weak > links.len(),
        skipped_articles: Some(map.incidence.skipped as i32),
        scope: selection.scope.if_given(),
        ego_kind: map.shown.nodes.first().map(|node| node.kind).unwrap_or_default(),
        map: Some(MapSummary {
            kind: question.kind,
            unit: question.unit,
            counting: question.counting,
            articles: selection.articles().count(),
            total_edges: map.weighed.total,
            notes: map.notes(selection),
            resolution: question.resolution,
            quality: map.clustering.quality,
            clusters: map.clusters(selection),
        }),
        ..Summary::default()
    };
    let mut nodes = std::mem::take(&mut map.shown.nodes);
    nodes.iter_mut().zip(occurrences).for_each(|(node, occurrence)| node.occurrence = Some(occurrence));

    let kind = match question.kind {
        MapKind::Coauthorship if question.unit == MapUnit::Authors => EdgeKind::Coauthors,
        MapKind::Coauthorship | MapKind::Cooccurrence => EdgeKind::SharedArticles,
        MapKind::Cocitation => EdgeKind::CitedTogether,
        MapKind::Coupling => EdgeKind::SharedReferences,
        MapKind::Citation => EdgeKind::Cites,
    };
    let edge = |&Link { ends, weight }: &Link| {
        let [source, target] = ends.map(|end| nodes[end].id.clone());
        Edge { source, target, kind, weight: Weight(weight) }
    };
    let edges = links.iter().map(edge).collect();
    let mut network = Network::new(summary, nodes, edges);
    network.directed = question.kind == MapKind::Citation;
    analysis::place(network, links, &map.clustering.communities, mapping::arrange(size, links))
}

fn occurrence(selection: &Selection, map: &Clustered, node: usize, strength: f64) -> Occurrence {
    let (columns, articles) = (selection.columns(), || map.articles_of(node));
    let mean = |values: &mut dyn Iterator<Item = i32>| {
        let (count, sum) = values.fold((0_u32, 0_i64), |(count, sum), value| (count + 1, sum + i64::from(value)));
        (count > 0).then(|| sum as f64 / f64::from(count))
    };
    Occurrence {
        occurrences: articles().count(),
        link_strength: rounded(strength),
        avg_year: mean(&mut articles().filter_map(|key| columns.year(key))),
        avg_citations: mean(&mut articles().map(|key| columns.citations[key as usize])).unwrap_or_default(),
        avg_ncs: selection.scoring().mncs(articles()),
    }
}
