//! The JSON dialects. Edges are typed, and not built as `Value`s, since there may be a million of them.

use serde::Serialize;
use serde_json::{Value, json};

use super::encoding::{fields, text, to_bytes};
use crate::network::{Edge, EdgeKind, Network, Node, NodeKind, Summary};

const VOSVIEWER_MIN_ITEMS: usize = 3;
const VOSVIEWER_MAX_CLUSTER: usize = 1000;

/// Node-link form with `links` for `edges`, which is also what networkx read before 3.6.
pub fn d3(network: &Network) -> Vec<u8> {
    #[derive(Serialize)]
    struct File<'a> {
        directed: bool,
        multigraph: bool,
        graph: &'a Summary,
        nodes: &'a [Node],
        links: &'a [Edge],
    }
    let Network { directed, multigraph, ref graph, ref nodes, ref edges } = *network;
    to_bytes(&File { directed, multigraph, graph, nodes, links: edges })
}

pub fn cytoscape(network: &Network) -> Vec<u8> {
    #[derive(Serialize)]
    struct File<'a> {
        data: &'a Summary,
        elements: Elements<'a>,
    }
    #[derive(Serialize)]
    struct Elements<'a> {
        nodes: Vec<Value>,
        edges: Vec<Element<'a>>,
    }
    #[derive(Serialize)]
    struct Element<'a> {
        data: Numbered<'a>,
    }
    #[derive(Serialize)]
    struct Numbered<'a> {
        id: String,
        #[serde(flatten)]
        edge: &'a Edge,
    }

    // Cytoscape silently drops an edge that has a node's id.
    let mut prefix = "edge:".to_owned();
    while network.nodes.iter().any(|node| node.id.starts_with(&prefix)) {
        prefix.push(':');
    }
    let node = |node: &Node| {
        let mut element = json!({"data": node});
        // Cytoscape's desktop program shows `name`, and networkx reads `value`.
        element["data"]["name"] = json!(node.label);
        element["data"]["value"] = json!(node.id);
        if let Some(place) = node.place {
            element["position"] = json!({"x": place.x, "y": place.y});
        }
        element
    };
    let edge = |(number, edge)| Element { data: Numbered { id: format!("{prefix}{number}"), edge } };
    let elements = Elements {
        nodes: network.nodes.iter().map(node).collect(),
        edges: network.edges.iter().enumerate().map(edge).collect(),
    };
    to_bytes(&File { data: &network.graph, elements })
}

pub fn graphology(network: &Network) -> Vec<u8> {
    #[derive(Serialize)]
    struct File<'a> {
        options: Value,
        attributes: &'a Summary,
        nodes: Vec<Value>,
        edges: Vec<Undirected<'a>>,
    }
    #[derive(Serialize)]
    struct Undirected<'a> {
        source: &'a str,
        target: &'a str,
        /// For `import`, which ignores `options`.
        undirected: bool,
        attributes: Attributes,
    }
    #[derive(Serialize)]
    struct Attributes {
        kind: EdgeKind,
        weight: i32,
    }

    // Sigma, which draws these graphs, takes `type` for the name of a renderer.
    let node = |node: &Node| {
        let mut attributes = fields(node);
        attributes.shift_remove("id");
        attributes.shift_remove("type");
        attributes.insert("kind".to_owned(), json!(node.kind));
        json!({"key": node.id, "attributes": attributes})
    };
    let edges = network.edges.iter().map(|edge| Undirected {
        source: &edge.source,
        target: &edge.target,
        undirected: true,
        attributes: Attributes { kind: edge.kind, weight: edge.weight },
    });
    to_bytes(&File {
        options: json!({"type": "undirected", "multi": false, "allowSelfLoops": false}),
        attributes: &network.graph,
        nodes: network.nodes.iter().map(node).collect(),
        edges: edges.collect(),
    })
}

pub fn vosviewer(network: &Network) -> Result<Vec<u8>, String> {
    #[derive(Serialize)]
    struct File {
        network: Items,
        config: Value,
        info: Value,
    }
    #[derive(Serialize)]
    struct Items {
        items: Vec<Value>,
        links: Vec<Strength>,
    }
    #[derive(Serialize)]
    struct Strength {
        source_id: usize,
        target_id: usize,
        strength: f64,
    }

    let size = network.nodes.len();
    if size < VOSVIEWER_MIN_ITEMS {
        return Err(format!(
            "cannot be vosviewer here: it needs {VOSVIEWER_MIN_ITEMS} nodes, and this graph has {size}"
        ));
    }
    let item = |(id, node): (usize, &Node)| {
        // Every item must have every weight.
        let documents = node.publications.unwrap_or((node.kind == NodeKind::Article).into());
        let weights = json!({"Documents": documents, "Citations": node.citations.unwrap_or(0)});
        let mut item = json!({"id": id, "label": node.label, "weights": weights, "scores": {"h-index": node.h_index}});
        if let Some(place) = node.place {
            item["cluster"] = json!((place.community + 1).min(VOSVIEWER_MAX_CLUSTER));
            (item["x"], item["y"]) = (json!(place.x), json!(-place.y));
        }
        item
    };
    let links = network.links().into_iter().map(|link| Strength {
        source_id: link.ends[0] + 1,
        target_id: link.ends[1] + 1,
        strength: link.weight,
    });
    let people = network.nodes.iter().all(|node| node.kind == NodeKind::Author);
    let terminology = if people { json!({"item": "Author", "items": "Authors"}) } else { json!({}) };
    Ok(to_bytes(&File {
        network: Items { items: (1..).zip(&network.nodes).map(item).collect(), links: links.collect() },
        config: json!({"terminology": terminology}),
        info: json!({"title": "Lotka", "description": text(&super::svg::caption(network))}),
    }))
}
