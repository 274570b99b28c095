use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{BothStores, sketch};
use crate::support::{Lotka, Paper, SCOPES, consumer, escaped, paper, random_papers};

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
    assert_eq!(sketch(&ego("depth=2&min_weight=2")), "A E b | A-E:2 A-b:2");
    assert_eq!(
        ego("depth=2")["nodes"][3],
        json!({"id": "Y", "type": "author", "label": "Y", "publications": 1, "citations": 0, "h_index": 0, "depth": 2})
    );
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
        for (include_ego, min_weight, depth) in [(true, 1, 1), (false, 1, 1), (true, 2, 1), (false, 1, 2), (true, 2, 2)]
        {
            let body = both.get(&format!("{path}?include_ego={include_ego}&min_weight={min_weight}&depth={depth}"));
            cases.push(
                json!({"ego": ego, "include_ego": include_ego, "min_weight": min_weight, "depth": depth, "body": body}),
            );
        }
        both.get(&format!("{path}?max_nodes=7&depth=2&include_articles=true"));
    }
    assert_as_networkx(&papers, &cases);

    // Neo4j leaves a scope to PostgreSQL.
    for (scope, holds) in SCOPES {
        let within: Vec<Paper> = papers.iter().filter(|paper| holds(paper)).cloned().collect();
        let case = |(ego, depth): (&String, i32)| {
            let body = both.on_neo4j.get(&format!("/v1/authors/{}/ego-network?{scope}&depth={depth}", escaped(ego)));
            json!({"ego": ego, "include_ego": true, "min_weight": 1, "depth": depth, "body": body})
        };
        let egos = within.iter().filter_map(|paper| paper.authors.first());
        assert_as_networkx(&within, &egos.zip([1, 2, 1, 2]).map(case).collect::<Vec<_>>());
    }
    both.get("/v1/authors/Ash0/ego-network");
}

#[track_caller]
fn assert_as_networkx(papers: &[Paper], cases: &[Value]) {
    let bylines: Vec<_> = papers.iter().map(|paper| &paper.authors).collect();
    let pairs = consumer("ego_graphs.py", &[], json!({"bylines": bylines, "cases": cases}).to_string().as_bytes());
    assert_eq!(pairs.as_array().unwrap().len(), cases.len());
    for (pair, case) in pairs.as_array().unwrap().iter().zip(cases) {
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
    assert_eq!(both.on_postgres.rows("/v1/articles?author=VennO&coauthor=M1").len(), 1);
    assert_eq!(both.get("/v1/collaboration-path?from=VennO&to=M1")["hops"][0]["weight"], 1);
    assert_eq!(both.get("/v1/collaboration-path?from=VennO&to=M2")["length"], Value::Null);
}

#[test]
fn a_graph_is_cut_before_its_edges_pass_the_limit_and_says_so() {
    let crowd = |id: &str| Paper { authors: (0..1010).map(|n| format!("M{n:04}")).collect(), ..paper(id, "") };
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[crowd("big")], &["--max-linking-byline", "2000", "--timeout", "2m"]);
    // 1,000 authors who all know each other have 499,500 edges, and one more would pass 500,000.
    let picture = server.request("/v1/authors/M0000/ego-network?max_nodes=5000&format=gexf").text();
    assert!(picture.contains("1000 of 1010 authors · 499500 links"), "{}", &picture[..500]);
}

#[test]
fn first_author_work_leaves_out_unordered_bylines_and_counts_them() {
    let papers = [
        paper("led", "E A B").in_order().of(2020),
        paper("led-early", "E A").in_order().of(2010),
        paper("joined", "A E C").in_order().of(2020),
        paper("unknown", "E D").of(2020),
        paper("theirs", "A B").in_order().of(2020),
    ];
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);
    let led = server.get("/v1/authors/E/ego-network?role=first");
    assert_eq!((sketch(&led).as_str(), &led["graph"]["unordered_articles"]), ("A B E | A-B:1 A-E:2 B-E:1", &json!(1)));
    assert_eq!(server.rows("/v1/articles?author=A&coauthor=E&first_author=E").len(), 2);
    let early = server.get("/v1/authors/E/ego-network?role=first&to_year=2015&include_articles=true");
    assert_eq!(sketch(&early), "A E article:led-early | A-E:1 A-article:led-early:1 E-article:led-early:1");
    assert_eq!((&early["graph"]["unordered_articles"], &early["nodes"][0]["publications"]), (&json!(0), &json!(1)));
    let idle = server.get("/v1/authors/E/ego-network?to_year=2000");
    assert_eq!((sketch(&idle).as_str(), &idle["nodes"][0]["publications"]), ("E |", &json!(0)));

    for edge in server.get("/v1/authors/E/ego-network")["edges"].as_array().unwrap() {
        let [author, coauthor] = ["source", "target"].map(|end| edge[end].as_str().unwrap());
        assert_eq!(edge["weight"], server.rows(&format!("/v1/articles?author={author}&coauthor={coauthor}")).len());
    }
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
