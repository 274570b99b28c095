use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::{Value, json};

use super::BothStores;
use crate::support::{Paper, escaped, paper};

/// Breadth first, trying lower ids first, so the first path to reach someone is the one asked for.
fn first_paths<'a>(papers: &'a [Paper], from: &'a str) -> BTreeMap<&'a str, Vec<&'a str>> {
    let (mut paths, mut queue) = (BTreeMap::from([(from, vec![from])]), VecDeque::from([from]));
    while let Some(one) = queue.pop_front() {
        let bylines = papers.iter().map(|paper| &paper.authors).filter(|authors| authors.iter().any(|id| id == one));
        for next in bylines.flatten().map(String::as_str).collect::<BTreeSet<_>>() {
            if !paths.contains_key(next) {
                paths.insert(next, [&paths[one][..], &[next]].concat());
                queue.push_back(next);
            }
        }
    }
    paths
}

#[test]
fn the_path_is_the_first_of_the_shortest_with_the_articles_behind_it() {
    // A grid has many equal paths. Its ids are shuffled, and differ in how bytes and locales order them.
    let name = |cell: usize| format!("{}{}", ["Ash", "ash", "Éa", "Z"][cell % 4], cell * 17 % 30);
    let link = |(a, b): (usize, usize)| paper(&format!("{a}-{b}"), &format!("{} {}", name(a), name(b)));
    let across = (0..30).filter(|cell| cell % 5 < 4).map(|cell| (cell, cell + 1));
    let mut papers: Vec<Paper> = across.chain((0..25).map(|cell| (cell, cell + 5))).map(link).collect();
    papers.extend([paper("1", "VennO OkoroT").cited(1), paper("2", "VennO OkoroT HaleB").cited(5).of(2020)]);
    let both = BothStores::serve(&papers, &[]);
    let ask = |from: &str, to: &str, rest: &str| {
        both.get(&format!("/v1/collaboration-path?from={}&to={}{rest}", escaped(from), escaped(to)))
    };

    for from in [0, 13, 29].map(name) {
        for (to, path) in first_paths(&papers, &from) {
            let found = ask(&from, to, "");
            assert_eq!(found["authors"], path.iter().map(|id| json!({"id": id, "name": id})).collect::<Value>());
            assert_eq!([&found["length"], &json!(found["hops"].as_array().unwrap().len())], [path.len() - 1; 2]);
            assert_eq!((&found["connected"], &found["distance"]), (&json!(true), &found["length"]));
        }
    }
    let none = |connected: bool, distance: Option<i32>| json!({"length": null, "max_hops": 8, "authors": [], "hops": [], "connected": connected, "distance": distance});
    assert_eq!(ask(&name(0), &name(29), "&max_hops=9")["length"], 9);
    assert_eq!(ask(&name(0), &name(29), "&max_hops=8"), none(true, Some(9)));
    assert_eq!(ask(&name(0), "VennO", "&max_hops=8"), none(false, None));
    assert_eq!(ask("VennO", &name(0), "&max_hops=1")["connected"], false);
    assert_eq!(ask(&name(0), &name(29), "&max_hops=1")["distance"], 9);

    let articles = json!([
        {"id": "2", "title": "On 2", "year": 2020, "citations": 5, "retracted": false},
        {"id": "1", "title": "On 1", "year": null, "citations": 1, "retracted": false},
    ]);
    assert_eq!(
        ask("VennO", "OkoroT", "")["hops"],
        json!([{"from": "VennO", "to": "OkoroT", "weight": 2, "articles": articles}])
    );
    let dated = both.get_scoped("/v1/collaboration-path?from=VennO&to=OkoroT&from_year=2020");
    assert_eq!(dated["hops"], json!([{"from": "VennO", "to": "OkoroT", "weight": 1, "articles": [articles[0]]}]));
    assert_eq!(both.get_scoped("/v1/collaboration-path?from=VennO&to=OkoroT&to_year=2019")["connected"], false);
    for server in [&both.on_postgres, &both.on_neo4j] {
        for (query, status, parameter) in
            [("from=VenO&to=HaleB", 404, "from"), ("from=HaleB&to=x", 404, "to"), ("from=HaleB", 400, "to")]
        {
            let reply = server.request(&format!("/v1/collaboration-path?{query}"));
            assert_eq!((reply.status, &reply.json()["parameter"]), (status, &json!(parameter)), "{query}");
        }
    }
    ask("VennO", "HaleB", "");
}

#[test]
fn postgres_answers_where_equal_paths_are_too_many_to_list() {
    // Eight layers of ten, each linked to all of the next: a million shortest paths from end to end.
    let layer = |depth: usize| (0..10).map(move |n| format!("L{depth}-{n}"));
    let link = |depth: usize| Paper {
        authors: layer(depth).chain(layer(depth + 1)).collect(),
        ..paper(&depth.to_string(), "")
    };
    let both = BothStores::serve(&(0..7).map(link).collect::<Vec<_>>(), &[]);
    let reply = both.on_neo4j.request("/v1/collaboration-path?from=L0-5&to=L7-5");
    assert_eq!((reply.header("x-graph-store"), &reply.json()["authors"][3]["id"]), ("postgres", &json!("L3-0")));
    assert_eq!(both.get("/v1/collaboration-path?from=L0-5&to=L3-5")["length"], 3);
}
