use std::collections::BTreeSet;

use serde_json::json;

use super::{BothStores, escaped, sketch};
use crate::support::{Paper, consumer, paper, random_papers};

#[test]
fn each_option_shapes_a_worked_example() {
    let papers = [
        paper("1", "E A").of(2020).cited(4),
        paper("2", "E A b"),
        paper("3", "A b"),
        paper("4", "E C"),
        paper("5", "C Y"),
        paper("6", "Solo"),
    ];
    let both = BothStores::serve(&papers, &[]);
    let ego = |query: &str| both.get(&format!("/v1/authors/E/ego-network?{query}"));

    assert_eq!(sketch(&ego("")), "A C E b | A-E:2 A-b:2 C-E:1 E-b:1");
    assert_eq!(sketch(&ego("include_ego=False")), "A C b | A-b:2");
    assert_eq!(sketch(&ego("min_weight=2")), "A E | A-E:2");
    assert_eq!(sketch(&ego("max_nodes=3")), "A C E | A-E:2 C-E:1");
    assert_eq!(sketch(&ego("max_nodes=1")), "E |");
    assert_eq!(sketch(&ego("max_nodes=1&include_ego=false")), "A |");
    assert_eq!(sketch(&both.get("/v1/authors/Solo/ego-network")), "Solo |");
    for (query, total, truncated) in
        [("max_nodes=3", 4, true), ("max_nodes=4", 4, false), ("include_ego=false", 3, false)]
    {
        let graph = &ego(query)["graph"];
        assert_eq!((&graph["total_nodes"], &graph["truncated"]), (&json!(total), &json!(truncated)), "{query}");
    }

    let with_articles = ego("include_articles=true&include_ego=false&max_nodes=2");
    assert_eq!(sketch(&with_articles), "A C article:1 article:2 article:4 | A-article:1:1 A-article:2:1 C-article:4:1");
    let [author, article] = [0, 2].map(|at| &with_articles["nodes"][at]);
    assert_eq!(
        *author,
        json!({"id": "A", "type": "author", "label": "A", "publications": 3, "citations": 4, "h_index": 1})
    );
    assert_eq!(*article, json!({"id": "article:1", "type": "article", "label": "On 1", "year": 2020, "citations": 4}));
    assert_eq!(both.on_neo4j.request("/v1/authors/Nobody/ego-network").status, 404);
}

#[test]
fn ego_networks_are_those_of_networkx() {
    let papers = random_papers(7, 70);
    let both = BothStores::serve(&papers, &[]);
    let mut cases = Vec::new();
    for ego in papers.iter().flat_map(|paper| &paper.authors).collect::<BTreeSet<_>>() {
        let path = format!("/v1/authors/{}/ego-network", escaped(ego));
        for (include_ego, min_weight) in [(true, 1), (false, 1), (true, 2)] {
            let body = both.get(&format!("{path}?include_ego={include_ego}&min_weight={min_weight}"));
            cases.push(json!({"ego": ego, "include_ego": include_ego, "min_weight": min_weight, "body": body}));
        }
        both.get(&format!("{path}?max_nodes=4&include_articles=true"));
    }
    let bylines: Vec<_> = papers.iter().map(|paper| &paper.authors).collect();
    let pairs = consumer("ego_graphs.py", &[], json!({"bylines": bylines, "cases": cases}).to_string().as_bytes());
    assert_eq!(pairs.as_array().unwrap().len(), cases.len());
    for (pair, case) in pairs.as_array().unwrap().iter().zip(&cases) {
        assert_eq!(pair[0], pair[1], "{case}");
    }
}

#[test]
fn a_huge_byline_counts_in_the_figures_and_makes_no_links() {
    let crowd = (1..3000).map(|n| format!("M{n}")).chain(["VennO".to_owned()]).collect();
    let both = BothStores::serve(&[Paper { authors: crowd, ..paper("big", "") }, paper("small", "VennO M1")], &[]);
    let network = both.get("/v1/authors/VennO/ego-network");
    assert_eq!(
        (sketch(&network).as_str(), &network["graph"]["skipped_articles"]),
        ("M1 VennO | M1-VennO:1", &json!(1))
    );
    let venn = both.on_postgres.get("/v1/authors/VennO");
    assert_eq!(json!([venn["publications"], venn["coauthors"], venn["median_coauthors"]]), json!([2, 1, 1500.0]));
}

#[test]
fn ids_and_titles_stay_text_in_both_query_languages() {
    let ids = ["a'}) DETACH DELETE n //", "b\"; DROP TABLE x; --", "c\\ $ego {work}", "\u{ff5e}", "\u{1f30a}"];
    let title = "<b>\"Kelp\"</b> \\u0041 'and' $rows";
    let hostile = Paper { authors: ids.map(str::to_owned).into(), title: title.into(), ..paper("p", "") };
    let both = BothStores::serve(&[hostile], &[]);
    // The cut falls between two ids that UTF-16, which Java sorts by, would order the other way.
    let network = both.get(&format!("/v1/authors/{}/ego-network?include_articles=true&max_nodes=4", escaped(ids[0])));
    let labels: Vec<_> =
        network["nodes"].as_array().unwrap().iter().map(|node| node["label"].as_str().unwrap()).collect();
    assert_eq!(labels, [ids[0], title, ids[1], ids[2], ids[3]]);
}
