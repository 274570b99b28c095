//! The maps of co-authorship, topics and co-citation.

use maud::{Markup, PreEscaped, html};

use super::words::{counted, with_initial};
use crate::api::app::App;
use crate::domain::impact::Counting;
use crate::domain::map::{MapKind, MapQuestion, MapUnit};
use crate::network::formats::{InlineMap, inline};
use crate::network::{Network, NodeKind};
use crate::query::doubts;
use crate::query::maps::drawing;
use crate::query::selection::Selection;

/// More cannot be read on A4.
pub const MAX_NODES: usize = 100;

/// Each kind, the units to try in turn, what a link is, and why there may be none.
const MAPS: [(MapKind, &[MapUnit], &str, &str); 3] = [
    (
        MapKind::Coauthorship,
        &[MapUnit::Authors],
        "Two authors are linked by each article that they share.",
        "share an article",
    ),
    (
        MapKind::Cooccurrence,
        &[MapUnit::Keywords, MapUnit::IndexTerms, MapUnit::Categories],
        "Two are linked by each article that has both.",
        "are on the same article",
    ),
    (
        MapKind::Cocitation,
        &[MapUnit::References],
        "Two works are linked by each article that cites both.",
        "are cited together",
    ),
];

pub struct Map {
    pub heading: String,
    /// `None` if there is nothing to draw.
    pub picture: Option<InlineMap>,
    /// What it shows and leaves out, or why there is none.
    notes: String,
}

pub async fn all(app: &App, selection: &Selection) -> sqlx::Result<Vec<Map>> {
    let mut maps = Vec::new();
    for (kind, units, link, linked) in MAPS {
        let mut lacking = None;
        for &unit in units {
            let question = MapQuestion {
                kind,
                unit,
                min_occurrences: 1,
                max_nodes: MAX_NODES,
                min_weight: 0.0,
                counting: Counting::Full,
                resolution: 1.0,
            };
            let network = drawing::draw(selection, question, |network| network).await?.value;
            if !network.edges.is_empty() {
                maps.push(drawn(app, network, link).await?);
                lacking = None;
                break;
            }
            let notes = match network.nodes.len() {
                0 => format!("There is no map, because no article in scope has {}.", question.nodes()),
                _ => format!("There is no map, because no two of the commonest {} {linked}.", question.nodes()),
            };
            lacking.get_or_insert(Map { heading: network.graph.name, picture: None, notes });
        }
        maps.extend(lacking);
    }
    Ok(maps)
}

async fn drawn(app: &App, mut network: Network, link: &str) -> sqlx::Result<Map> {
    let mut has_lumps = false;
    if network.graph.ego_kind == NodeKind::Author {
        let lumps = doubts::among(&app.reader, network.nodes.iter().map(|node| node.id.clone()).collect()).await?.lumps;
        // In front, where shortening a label keeps it.
        for node in network.nodes.iter_mut().filter(|node| lumps.contains(&node.id)) {
            node.label = format!("†{}", with_initial(&node.label));
        }
        has_lumps = !lumps.is_empty();
    }
    let summary = network.graph.map.as_ref().expect("a map says how it was made");
    let picture = inline(&network, summary);
    let is_cut = network.graph.total_nodes > network.nodes.len() as i64;
    let size = [(network.edges.len(), "link"), (summary.clusters.len(), "cluster")];
    let [links, clusters] = size.map(|(number, noun)| counted(number as i64, noun));
    let notes = [
        link,
        &format!("The map has {links} and {clusters}."),
        &picture.key,
        &summary.notes.join(" "),
        if is_cut { "A tie for the last place on the map goes to the lowest id." } else { "" },
        if has_lumps { "A name marked † is probably several people, counted as one." } else { "" },
    ]
    .join(" ");
    Ok(Map { heading: network.graph.name.clone(), picture: Some(picture), notes })
}

pub fn section(maps: &[Map]) -> Markup {
    html! {
        @for Map { heading, picture, notes } in maps {
            div.map {
                h3 { (heading) }
                @if let Some(InlineMap { svg, legend, .. }) = picture {
                    figure {
                        (PreEscaped(svg))
                        figcaption {
                            ul.legend { @for (name, nodes, colour) in legend {
                                li { i style=(format!("background:#{colour:06x}")) {} (name) " (" (nodes) ")" }
                            } }
                            p.aside { (notes) }
                        }
                    }
                } @else {
                    p.lacking { (notes) }
                }
            }
        }
    }
}
