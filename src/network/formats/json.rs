//! The JSON dialects. Edges are typed, and not built as `Value`s, since there may be a million of them.

use serde::Serialize;
use serde_json::{Value, json};

use super::encoding::{fields, to_bytes};
use crate::network::{Edge, EdgeKind, Network, Node, Summary, Weight};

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
        edges: Vec<Keyed<'a>>,
    }
    #[derive(Serialize)]
    struct Keyed<'a> {
        source: &'a str,
        target: &'a str,
        /// For `import`, which ignores `options`.
        undirected: bool,
        attributes: Attributes,
    }
    #[derive(Serialize)]
    struct Attributes {
        kind: EdgeKind,
        weight: Weight,
    }

    // Sigma, which draws these graphs, takes `type` for the name of a renderer.
    let node = |node: &Node| {
        let mut attributes = fields(node);
        attributes.shift_remove("id");
        attributes.shift_remove("type");
        attributes.insert("kind".to_owned(), json!(node.kind));
        json!({"key": node.id, "attributes": attributes})
    };
    let edges = network.edges.iter().map(|edge| Keyed {
        source: &edge.source,
        target: &edge.target,
        undirected: !network.directed,
        attributes: Attributes { kind: edge.kind, weight: edge.weight },
    });
    to_bytes(&File {
        options: json!({"type": network.direction(), "multi": false, "allowSelfLoops": false}),
        attributes: &network.graph,
        nodes: network.nodes.iter().map(node).collect(),
        edges: edges.collect(),
    })
}
