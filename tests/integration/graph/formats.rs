use serde_json::{Value, json};

use crate::statistics::web_of_science;
use crate::support::{Lotka, Paper, consumer, paper, provided};

const TITLE: &str = "<script>alert(\"kelp\")</script> & ]]> réefs\u{1}";

#[test]
fn each_format_loads_whole_in_the_program_that_it_is_for() {
    // Cytoscape would drop an edge with the id `edge:0`.
    let byline = ["VennO", "edge:0", "<O'Kelp & \"Co\">"].map(str::to_owned).into();
    let papers =
        [Paper { authors: byline, ..paper("a", "").titled(TITLE).cited(3) }, paper("b", "VennO edge:0").of(2020)];
    let lotka = Lotka::new();
    let keywords =
        ["AU Lund, F\nTI Reefs\nDE kelp; edge:0; R&D \"réefs\" > 1", "AU Lund, F\nTI Dunes\nDE kelp; edge:0"];
    lotka.folder("export", &[("savedrecs.txt", web_of_science(&keywords))]);
    let server = lotka.serve_papers(&papers, &["export"]);
    let old_networkx = provided("LOTKA_TEST_OLD_NETWORKX");
    let readers: [(&str, &str, &[&str]); 9] = [
        ("json", "read_graph.py", &["node-link"]),
        ("d3", "read_graph.py", &["node-link", &old_networkx]),
        ("graphml", "read_graph.py", &["graphml"]),
        ("gexf", "read_graph.py", &["gexf"]),
        ("cytoscape", "read_graph.py", &["cytoscape"]),
        ("vosviewer", "read_graph.py", &["vosviewer"]),
        ("cytoscape", "read-graph.js", &["cytoscape"]),
        ("graphology", "read-graph.js", &["graphology"]),
        ("gexf", "read-graph.js", &["gexf"]),
    ];
    for (path, edges) in [
        ("/v1/authors/VennO/ego-network?", 3),
        ("/v1/authors/VennO/ego-network?include_articles=true&analyze=true", 8),
        ("/v1/keywords/kelp/ego-network?analyze=true", 3),
    ] {
        let network = server.get(path);
        assert_eq!(network["edges"].as_array().unwrap().len(), edges);
        for (format, script, arguments) in readers {
            let read = consumer(script, arguments, &server.request(&format!("{path}&format={format}")).body);
            let expected = outline(&network).to_string();
            let expected =
                if ["graphml", "gexf"].contains(&format) { expected.replace("\\u0001", "\u{fffd}") } else { expected };
            assert_eq!(read, serde_json::from_str::<Value>(&expected).unwrap(), "{format} in {script}");
        }
    }

    let picture = server.request("/v1/authors/VennO/ego-network?include_articles=true&format=svg");
    assert_eq!(picture.header("content-type"), "image/svg+xml");
    let drawn = consumer("read_graph.py", &["svg"], &picture.body);
    assert_eq!(drawn["tags"], json!({"svg": 1, "g": 4, "title": 6, "text": 13, "rect": 3, "circle": 3, "path": 8}));
    for label in ["Co-authors of VennO", "3 authors · 2 articles · 8 links", "<O'Kelp & \"Co\">", "<script>alert("] {
        assert!(drawn["text"].as_str().unwrap().contains(label), "{label}: {drawn}");
    }
}

/// Each node's label, citations and whether it has a position; each edge by the labels of its ends.
fn outline(network: &Value) -> Value {
    let nodes = network["nodes"].as_array().unwrap();
    let label = |id: &Value| nodes.iter().find(|node| node["id"] == *id).unwrap()["label"].as_str().unwrap();
    let edge = |edge: &Value| {
        let [a, b] = [label(&edge["source"]), label(&edge["target"])];
        (format!("{} | {}", a.min(b), a.max(b)), edge["weight"].clone())
    };
    json!({
        "nodes": nodes.iter().map(|node| (label(&node["id"]), json!([node["citations"], node["x"].is_number()]))).collect::<Value>(),
        "edges": network["edges"].as_array().unwrap().iter().map(edge).collect::<Value>(),
    })
}
