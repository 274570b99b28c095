use serde_json::json;

use super::{serve, sketch, texts};
use crate::support::{Lotka, assert_holds, items, paper};

#[test]
fn a_huge_byline_or_list_of_references_makes_no_links_and_the_map_says_so() {
    let lotka = Lotka::new();
    let crowd: Vec<String> = (0..3000).map(|number| format!("Crowd{number}")).collect();
    let references = |count: usize| {
        (0..count).map(|number| format!("Holt B, 1990, KELP, V1, P{}, DOI 10.5555/r{number}", number + 1))
    };
    let citing = |count| format!("TI Citing {count}\nCR {}", references(count).collect::<Vec<_>>().join("\n   "));
    lotka.write_papers("tables", &[paper("big", &crowd.join(" ")), paper("small", "Crowd0 Crowd1")]);
    lotka.load(&["tables"]);
    let server = serve(&lotka, &[citing(5000), citing(2)]);

    let authors = server.get("/v1/maps/coauthorship?max_nodes=5000");
    assert_eq!((sketch(&authors), items(&authors["nodes"]).count()), ("Crowd0-Crowd1:1".to_owned(), 3000));
    let notes = ["2 articles have no authors.", "1 article has over 100 authors, and so makes no links."];
    assert_holds(&authors["graph"], &json!({"skipped_articles": 1, "notes": notes}), "authors");
    assert_eq!(texts(&server.rows("/v1/maps/coauthorship/articles?node=Crowd0&node=Crowd1"), "id"), ["small"]);
    assert_eq!(server.rows("/v1/maps/coauthorship/articles?node=Crowd0").len(), 2);

    let cited = server.get("/v1/maps/cocitation?max_nodes=3");
    assert_eq!(sketch(&cited), "doi:10.5555/r0-doi:10.5555/r1:1");
    let notes = [
        "Shown are the 3 of 5,000 references that occur most.",
        "2 articles have no references.",
        "1 article has over 1,000 references, and so makes no links.",
    ];
    assert_holds(&cited["graph"], &json!({"skipped_articles": 1, "notes": notes}), "references");
    assert_eq!(server.get("/v1/maps/coupling")["edges"][0]["weight"], 2);
}

#[test]
fn a_community_is_named_by_the_keywords_that_the_others_lack() {
    let record = |(number, (authors, keywords)): (usize, (&str, &str))| {
        format!("AU {}\nTI Survey {number}\nSO KELP\nDE ocean; {keywords}", authors.replace(' ', ", O\n   ") + ", O")
    };
    let (kelp, dunes) = ([("Venn Holt", "Kelp; urchins"); 3], [("Lund Okor", "Dunes; marram"); 2]);
    let lotka = Lotka::new();
    let server = serve(&lotka, &kelp.into_iter().chain(dunes).enumerate().map(record).collect::<Vec<_>>());
    let clusters = json!([
        {"community": 0, "label": "Kelp, urchins, ocean", "nodes": 2, "articles": 3},
        {"community": 1, "label": "Dunes, marram, ocean", "nodes": 2, "articles": 2},
    ]);
    assert_holds(&server.get("/v1/maps/coauthorship")["graph"]["clusters"], &clusters, "clusters");
    let communities = |resolution: f64| {
        server.get(&format!("/v1/maps/cooccurrence?resolution={resolution}"))["graph"]["communities"].clone()
    };
    assert_eq!([communities(0.0), communities(100.0)], [1, 5]);
}

#[test]
fn an_empty_map_is_an_answer_and_a_wrong_question_says_what_to_ask() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO HoltB").titled("Kelp")], &[]);
    for kind in ["cooccurrence", "cocitation"] {
        let map = server.get(&format!("/v1/maps/{kind}"));
        assert_holds(&map, &json!({"nodes": [], "edges": [], "graph": {"quality": null, "clusters": []}}), kind);
        for format in ["svg", "gexf", "vosviewer_map", "vosviewer_network"] {
            assert_eq!(server.request(&format!("/v1/maps/{kind}?format={format}")).status, 200, "{format}");
        }
    }
    assert_eq!(
        server.get("/v1/maps/citation")["graph"]["notes"],
        json!(["1 article has no references, and so makes no links."])
    );
    assert_eq!(
        server.get("/v1/maps/coauthorship?from_year=2030")["graph"]["notes"],
        json!(["No article is in scope."])
    );
    for list in ["references", "stats/reference-years", "stats/themes", "main-path"] {
        assert!(server.rows(&format!("/v1/{list}")).is_empty());
    }
    for (path, status, saying) in [
        ("keywords", 404, "The kinds are coauthorship"),
        ("coauthorship?unit=terms", 400, "use authors, organizations, countries"),
        ("coauthorship?resolution=NaN", 400, "from 0 to 1000"),
        ("coauthorship?min_weight=-1", 400, "`min_weight`"),
        ("coauthorship/articles", 400, "once for a node or twice for a link"),
        ("coauthorship/articles?node=VennO&community=0", 400, "once for a node or twice for a link"),
        ("coauthorship/articles?node=VennO&node=VennO", 400, "the same node twice"),
        ("coauthorship/articles?node=Nobody", 400, "none of the authors"),
        ("cocitation/articles?node=", 400, "none of the references"),
        ("coauthorship/articles?community=1", 400, "this map has 1"),
    ] {
        let reply = server.request(&format!("/v1/maps/{path}"));
        assert!(
            reply.status == status && reply.json()["detail"].as_str().unwrap().contains(saying),
            "{path}: {}",
            reply.text()
        );
    }
}
