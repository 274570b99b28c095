//! GraphML and GEXF.

use serde_json::{Map, Value, json};

use super::encoding::{DECLARATION, fields, text};
use super::svg;
use crate::network::{Edge, Network, layout};

/// The fields of nodes or of the graph, without nulls and without those that the format writes elsewhere.
struct Table {
    rows: Vec<Map<String, Value>>,
    /// Each field's name and type. Both formats use these type names.
    columns: Vec<(String, &'static str)>,
}

impl Table {
    fn of(rows: impl Iterator<Item = Map<String, Value>>, elsewhere: &[&str]) -> Self {
        let mut table = Self { rows: rows.collect(), columns: Vec::new() };
        for row in &mut table.rows {
            row.retain(|name, value| !value.is_null() && !elsewhere.contains(&name.as_str()));
            for (name, value) in row.iter() {
                let kind = match value {
                    Value::Bool(_) => "boolean",
                    Value::Number(number) if number.is_f64() => "double",
                    Value::Number(_) => "long",
                    _ => "string",
                };
                if table.columns.iter().all(|(known, _)| known != name) {
                    table.columns.push((name.clone(), kind));
                }
            }
        }
        table
    }
}

fn cell(value: &Value) -> String {
    value.as_str().map_or_else(|| text(&value.to_string()), text)
}

fn ends(edge: &Edge) -> String {
    format!("source=\"{}\" target=\"{}\"", text(&edge.source), text(&edge.target))
}

pub fn graphml(network: &Network) -> String {
    let graph = Table::of(std::iter::once(fields(&network.graph)), &[]);
    let nodes = Table::of(network.nodes.iter().map(fields), &["id"]);
    let weight = if network.edges.iter().all(|edge| edge.weight.0.fract() == 0.0) { "long" } else { "double" };
    let edge_columns = [("type".to_owned(), "string"), ("weight".to_owned(), weight)];
    let data = |owner: &str, row: &Map<String, Value>| -> String {
        row.iter().map(|(name, value)| format!("<data key=\"{owner}_{name}\">{}</data>", cell(value))).collect()
    };

    let mut file = format!("{DECLARATION}<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
    for (owner, columns) in [("graph", &graph.columns[..]), ("node", &nodes.columns), ("edge", &edge_columns)] {
        for (name, kind) in columns {
            file +=
                &format!("<key id=\"{owner}_{name}\" for=\"{owner}\" attr.name=\"{name}\" attr.type=\"{kind}\"/>\n");
        }
    }
    file += &format!("<graph edgedefault=\"{}\">\n{}\n", network.direction(), data("graph", &graph.rows[0]));
    for (node, row) in network.nodes.iter().zip(&nodes.rows) {
        file += &format!("<node id=\"{}\">{}</node>\n", text(&node.id), data("node", row));
    }
    for edge in &network.edges {
        let row = fields(&json!({"type": edge.kind, "weight": edge.weight}));
        file += &format!("<edge {}>{}</edge>\n", ends(edge), data("edge", &row));
    }
    file + "</graph>\n</graphml>\n"
}

/// Version 1.2, which every reader takes.
pub fn gexf(network: &Network) -> String {
    let nodes = Table::of(network.nodes.iter().map(fields), &["id", "label", "x", "y"]);
    let mut file = format!(
        "{DECLARATION}<gexf xmlns=\"http://www.gexf.net/1.2draft\" xmlns:viz=\"http://www.gexf.net/1.2draft/viz\" \
         version=\"1.2\">\n<meta><creator>Lotka</creator><description>{}</description></meta>\n\
         <graph defaultedgetype=\"{}\" mode=\"static\">\n<attributes class=\"node\">\n",
        text(&svg::caption(network)),
        network.direction(),
    );
    for (name, kind) in &nodes.columns {
        file += &format!("<attribute id=\"{name}\" title=\"{name}\" type=\"{kind}\"/>\n");
    }
    file += "</attributes>\n<nodes>\n";
    for (node, row) in network.nodes.iter().zip(&nodes.rows) {
        file += &format!("<node id=\"{}\" label=\"{}\"><attvalues>", text(&node.id), text(&node.label));
        file.extend(row.iter().map(|(name, value)| format!("<attvalue for=\"{name}\" value=\"{}\"/>", cell(value))));
        file += "</attvalues>";
        if let Some(place) = node.place {
            let [_, red, green, blue] = svg::colour(place.community).to_be_bytes();
            file += &format!(
                "<viz:color r=\"{red}\" g=\"{green}\" b=\"{blue}\"/><viz:position x=\"{}\" y=\"{}\" z=\"0\"/>\
                 <viz:size value=\"{:.1}\"/>",
                place.x,
                -place.y,
                layout::radius(node),
            );
        }
        file += "</node>\n";
    }
    file += "</nodes>\n<edges>\n";
    for (number, edge) in network.edges.iter().enumerate() {
        // An edge's own `type` is its direction, so what it means goes in its label.
        let label = cell(&json!(edge.kind));
        file += &format!("<edge id=\"{number}\" {} weight=\"{}\" label=\"{label}\"/>\n", ends(edge), edge.weight.0);
    }
    file + "</edges>\n</graph>\n</gexf>\n"
}
