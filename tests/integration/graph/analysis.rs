use serde_json::{Value, json};

use super::BothStores;
use crate::support::{consumer, escaped, paper, random_papers};

#[test]
fn measures_are_those_of_networkx_and_never_vary() {
    let mut papers = random_papers(9, 90);
    papers.extend([paper("x", "E A1 A2 A3"), paper("y", "E B1 B2 B3"), paper("z", "E C"), paper("solo", "Solo")]);
    let both = BothStores::serve(&papers, &[]);

    let apart = both.get("/v1/authors/E/ego-network?analyze=true&include_ego=false");
    let communities: Vec<&Value> = apart["nodes"].as_array().unwrap().iter().map(|node| &node["community"]).collect();
    assert_eq!(communities, [0, 0, 0, 1, 1, 1, 2]);
    assert_eq!(json!([apart["graph"]["components"], apart["graph"]["modularity"]]), json!([3, 0.5]));
    assert_eq!(apart["graph"]["constraint"], both.get("/v1/authors/E/ego-network?analyze=true")["graph"]["constraint"]);
    let alone = &both.get("/v1/authors/Solo/ego-network?analyze=true")["graph"];
    assert_eq!(
        json!([alone["density"], alone["components"], alone["modularity"], alone["constraint"]]),
        json!([0.0, 1, null, null])
    );
    assert_eq!(both.get("/v1/authors/Solo/ego-network?analyze=true&include_ego=false")["graph"]["components"], 0);

    let mut graphs = vec![both.get("/v1/categories/DS/network?analyze=true&include_authors=true")];
    for ego in papers.iter().filter_map(|paper| paper.authors.get(1)).take(8) {
        let options = ["", "depth=2", "include_ego=false", "include_articles=true"];
        graphs.extend(
            options.map(|option| both.get(&format!("/v1/authors/{}/ego-network?analyze=true&{option}", escaped(ego)))),
        );
    }
    let measured = consumer("measures.py", &[], json!(graphs).to_string().as_bytes());
    assert_eq!(measured.as_array().unwrap().len(), graphs.len());
    for (theirs, ours) in measured.as_array().unwrap().iter().zip(&graphs) {
        let summary = &ours["graph"];
        for (name, value) in theirs["same"].as_object().unwrap() {
            assert!(
                (value.as_f64().unwrap() - summary[name].as_f64().unwrap()).abs() < 1e-9,
                "{name} is {value}: {summary}"
            );
        }
        assert!(
            summary["modularity"].as_f64().unwrap_or(0.0) > theirs["louvain"].as_f64().unwrap() - 0.02,
            "{theirs}: {summary}"
        );
        assert!(theirs["closest"].as_f64().unwrap() > 10.0, "nodes overlap: {summary}");
    }
}
