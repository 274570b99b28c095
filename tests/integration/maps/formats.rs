use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::serve;
use crate::support::{Lotka, Server, assert_holds, consumer, items};

fn three_that_cite_each_other(lotka: &Lotka) -> Server {
    let record = |(doi, authors, keywords, cites): (&str, &str, &str, &str)| {
        format!(
            "AU {authors}\nTI <{doi}> & \"co\"\nPY 2001\nDE {keywords}\nDI 10.5555/{doi}\nCR [Anonymous], DOI 10.5555/{cites}"
        )
    };
    let articles = [
        ("a", "Venn, O", "=1+1; R&D \"réefs\" > 1; kelp", "b"),
        ("b", "Holt, B\n   Lund, F", "kelp; =1+1", "a"),
        ("c", "Tarn, K", "ice", "a"),
    ];
    serve(lotka, &articles.map(record))
}

#[test]
fn a_map_keeps_its_directions_fractions_and_measures_in_other_programs() {
    let lotka = Lotka::new();
    let server = three_that_cite_each_other(&lotka);
    for path in
        ["citation?unit=authors", "cooccurrence?unit=keywords"].map(|map| format!("/v1/maps/{map}&counting=fractional"))
    {
        let map = server.get(&path);
        let edge = |edge: &Value| {
            (
                format!("{} {}", edge["source"].as_str().unwrap(), edge["target"].as_str().unwrap()),
                edge["weight"].clone(),
            )
        };
        let (edges, graph): (Value, _) = (items(&map["edges"]).map(edge).collect(), &map["graph"]);
        assert!(items(&map["edges"]).any(|edge| edge["weight"] == 0.5));
        let occurrences: Value =
            items(&map["nodes"]).map(|node| (node["id"].as_str().unwrap(), node["occurrences"].clone())).collect();
        let expected = json!({
            "directed": map["directed"], "edges": edges, "occurrences": occurrences,
            "modularity": graph["modularity"], "density": graph["density"],
        });
        for format in ["json", "graphml", "gexf"] {
            let read = consumer("read_map.py", &[format], &server.request(&format!("{path}&format={format}")).body);
            assert_holds(&read, &expected, &format!("{path} {format}"));
        }
        let graphology = server.get(&format!("{path}&format=graphology"));
        assert_eq!(
            [&map["directed"]; 2],
            [
                &json!(graphology["options"]["type"] == "directed"),
                &json!(graphology["edges"][0]["undirected"] == false)
            ]
        );
    }
}

#[test]
fn vosviewers_two_files_number_the_nodes_alike_and_keep_text_as_text() {
    let lotka = Lotka::new();
    let server = three_that_cite_each_other(&lotka);
    let reply = server.request("/v1/maps/cooccurrence?format=vosviewer_map");
    assert_eq!(reply.header("content-disposition"), "attachment; filename=\"cooccurrence_maps.map.txt\"");
    let mut file = csv::ReaderBuilder::new().delimiter(b'\t').from_reader(&reply.body[..]);
    let rows: Vec<BTreeMap<String, String>> = file.deserialize().map(Result::unwrap).collect();
    let column = |name: &str| rows.iter().map(|row| &*row[name]).collect::<Vec<_>>();
    assert_eq!(
        (column("id"), column("label")),
        (vec!["1", "2", "3", "4"], vec!["'=1+1", "ice", "kelp", "R&D \"réefs\" > 1"])
    );
    assert_eq!(
        (column("weight<Occurrences>"), column("cluster")),
        (vec!["2", "1", "2", "1"], vec!["1", "2", "1", "1"])
    );
    assert_eq!(column("score<Avg. pub. year>"), ["2001.0"; 4]);
    assert_eq!(server.request("/v1/maps/cooccurrence?format=vosviewer_network").text(), "1\t3\t2\n1\t4\t1\n3\t4\t1\n");
    // Its links have no direction.
    assert_eq!(server.request("/v1/maps/citation?format=vosviewer_network").text(), "1\t2\t2\n3\t1\t1\n");
    assert_eq!(
        server.get("/v1/maps/cooccurrence?format=vosviewer")["network"]["clusters"][1],
        json!({"cluster": 2, "label": "ice"})
    );
}
