//! VOSviewer's files: its JSON, and its map and network as text. All three number the nodes alike, from 1.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::encoding::{text, to_bytes};
use crate::domain::spreadsheet::guarded;
use crate::network::{Network, Node, NodeKind};

const MIN_ITEMS: usize = 3;
const MAX_CLUSTER: usize = 1000;

#[derive(Serialize)]
struct Item<'a> {
    id: usize,
    label: &'a str,
    /// Every item must have every weight.
    weights: IndexMap<&'static str, Value>,
    scores: IndexMap<&'static str, Value>,
    #[serde(flatten)]
    place: Option<Place>,
}

#[derive(Serialize)]
struct Place {
    cluster: usize,
    x: f64,
    y: f64,
}

fn items(network: &Network) -> impl Iterator<Item = Item<'_>> {
    (1..).zip(&network.nodes).map(|(id, node): (usize, &Node)| {
        let (weights, scores) = match &node.occurrence {
            Some(found) => (
                [("Occurrences", json!(found.occurrences)), ("Total link strength", json!(found.link_strength))],
                vec![
                    ("Avg. pub. year", json!(found.avg_year)),
                    ("Avg. citations", json!(found.avg_citations)),
                    ("Avg. norm. citations", json!(found.avg_ncs)),
                ],
            ),
            None => {
                let documents = node.publications.unwrap_or((node.kind == NodeKind::Article).into());
                let citations = node.citations.unwrap_or(0);
                (
                    [("Documents", json!(documents)), ("Citations", json!(citations))],
                    vec![("h-index", json!(node.h_index))],
                )
            }
        };
        let place = node.place.map(|at| Place { cluster: (at.community + 1).min(MAX_CLUSTER), x: at.x, y: -at.y });
        Item { id, label: &node.label, weights: weights.into(), scores: scores.into_iter().collect(), place }
    })
}

/// VOSviewer's links have no direction, so two that are opposite are added up.
fn links(network: &Network) -> Vec<(usize, usize, f64)> {
    let mut sums: IndexMap<[usize; 2], f64> = IndexMap::new();
    for link in network.links() {
        let [a, b] = link.ends;
        *sums.entry(if sums.contains_key(&[b, a]) { [b, a] } else { [a, b] }).or_default() += link.weight;
    }
    sums.into_iter().map(|([a, b], weight)| (a + 1, b + 1, weight)).collect()
}

pub fn json(network: &Network) -> Result<Vec<u8>, String> {
    #[derive(Serialize)]
    struct File<'a> {
        network: Items<'a>,
        config: Value,
        info: Value,
    }
    #[derive(Serialize)]
    struct Items<'a> {
        items: Vec<Item<'a>>,
        links: Vec<Strength>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        clusters: Vec<Value>,
    }
    #[derive(Serialize)]
    struct Strength {
        source_id: usize,
        target_id: usize,
        strength: f64,
    }

    let size = network.nodes.len();
    if size < MIN_ITEMS {
        return Err(format!("cannot be vosviewer here: it needs {MIN_ITEMS} nodes, and this graph has {size}"));
    }
    let links = links(network).into_iter();
    let named = network.graph.map.iter().flat_map(|map| &map.clusters).take(MAX_CLUSTER - 1);
    let people = network.nodes.iter().all(|node| node.kind == NodeKind::Author);
    let terminology = if people { json!({"item": "Author", "items": "Authors"}) } else { json!({}) };
    Ok(to_bytes(&File {
        network: Items {
            items: items(network).collect(),
            links: links.map(|(source_id, target_id, strength)| Strength { source_id, target_id, strength }).collect(),
            clusters: named.map(|one| json!({"cluster": one.community + 1, "label": one.label})).collect(),
        },
        config: json!({"terminology": terminology}),
        info: json!({"title": "Lotka", "description": text(&super::svg::caption(network))}),
    }))
}

/// For an analysed network.
pub fn map_file(network: &Network) -> Vec<u8> {
    let mut file = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
    let mut write = |cells: Vec<String>| file.write_record(cells).expect("every row has every column");
    let mut header = ["id", "label", "x", "y", "cluster"].map(str::to_owned).to_vec();
    if let Some(Item { weights, scores, .. }) = items(network).next() {
        header.extend(weights.keys().map(|name| format!("weight<{name}>")));
        header.extend(scores.keys().map(|name| format!("score<{name}>")));
    }
    write(header);
    for Item { id, label, weights, scores, place } in items(network) {
        // VOSviewer reads an item from each line.
        let mut row = vec![id.to_string(), guarded(&label.replace(char::is_control, " ")).into_owned()];
        row.extend(place.into_iter().flat_map(|at| [at.x.to_string(), at.y.to_string(), at.cluster.to_string()]));
        let cell = |value: &Value| if value.is_null() { String::new() } else { value.to_string() };
        row.extend(weights.values().chain(scores.values()).map(cell));
        write(row);
    }
    file.into_inner().expect("writing to memory does not fail")
}

pub fn network_file(network: &Network) -> Vec<u8> {
    let line = |(source, target, weight)| format!("{source}\t{target}\t{weight}\n");
    links(network).into_iter().map(line).collect::<String>().into_bytes()
}
