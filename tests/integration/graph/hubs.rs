use serde_json::{Value, json};

use super::{BothStores, sketch};
use crate::support::{Paper, items, paper};

#[test]
fn a_journal_or_category_is_drawn_with_its_articles() {
    let mut papers = vec![
        paper("a", "VennO HaleB").within("j1").under("cs.DS math.DS").cited(101).of(2020),
        paper("b", "VennO").within("j1").under("cs.DS").cited(100).of(2010),
        paper("c", "").within("j2").under("math.DS").cited(300),
    ];
    papers.push(Paper { authors: (0..5001).map(|n| format!("M{n:04}")).collect(), ..paper("crowd", "").within("j3") });
    papers.push(paper("duo", "M5000").within("j3"));
    let both = BothStores::serve(&papers, &[]);

    let journal = both.get("/v1/journals/j1/network");
    assert_eq!(sketch(&journal), "article:a article:b journal:j1 | article:a-journal:j1:1 article:b-journal:j1:1");
    assert_eq!(journal["nodes"][2], json!({"id": "journal:j1", "type": "journal", "label": "j1"}));
    assert_eq!(journal["edges"][0]["type"], "published_in");
    assert_eq!(
        sketch(&both.get("/v1/categories/DS/network?min_citations=101")),
        "article:a article:c category:cs.DS category:math.DS | \
         article:a-category:cs.DS:1 article:a-category:math.DS:1 article:c-category:math.DS:1"
    );
    assert_eq!(
        sketch(&both.get_scoped("/v1/categories/cs.DS/network?include_authors=true&to_year=2015")),
        "VennO article:b category:cs.DS | VennO-article:b:1 article:b-category:cs.DS:1"
    );
    assert_eq!(sketch(&both.get_scoped("/v1/journals/j2/network?from_year=2000&analyze=true")), "journal:j2 |");

    assert!(
        both.on_postgres
            .request("/v1/categories/DS/network?min_citations=101&format=svg")
            .text()
            .contains("at least 101 times")
    );
    let cut = both.get("/v1/categories/DS/network?max_nodes=1");
    assert_eq!(
        json!([cut["nodes"][0]["id"], cut["graph"]["total_nodes"], cut["graph"]["truncated"]]),
        json!(["article:c", 3, true])
    );
    let crowded = both.get("/v1/journals/j3/network?include_authors=true");
    assert_eq!(json!([crowded["graph"]["total_authors"], crowded["graph"]["truncated"]]), json!([5001, true]));
    assert_eq!([&crowded["nodes"][4998]["id"], &crowded["nodes"][4999]["id"]], ["M4998", "M5000"]);
    assert_eq!(both.on_neo4j.request("/v1/journals/j9/network").json()["code"], "unknown_journal");
}

#[test]
fn a_retracted_article_is_marked_in_every_graph_answer() {
    let both = BothStores::serve(&[paper("a", "LundF")], &[]);
    let record = |id: u32, kind: &str| {
        format!(
            "PMID- {id}\nTI  - Kelp study {id}\nDP  - 200{id}\nFAU - Venn, Orla\nFAU - Hale, Bo\nJT  - Kelp\nPT  - {kind}\n\n"
        )
    };
    both.lotka.folder("more", &[("pubmed.nbib", record(1, "Retracted Publication") + &record(2, "Journal Article"))]);
    both.lotka.load_beside(&both.on_postgres, &["more"]);
    both.lotka.load_beside(&both.on_neo4j, &["more"]);
    both.on_neo4j.wait_for_neo4j("current");
    for (path, list, mark) in [
        ("/v1/authors/VennO/ego-network?include_articles=true", "/nodes", Value::Null),
        ("/v1/journals/Kelp/network", "/nodes", Value::Null),
        ("/v1/collaboration-path?from=VennO&to=HaleB", "/hops/0/articles", false.into()),
    ] {
        let answer = both.get(path);
        let of_year = |year: i32| items(answer.pointer(list).unwrap()).find(|one| one["year"] == year).unwrap();
        assert_eq!([&of_year(2001)["retracted"], &of_year(2002)["retracted"]], [&true.into(), &mark], "{path}");
    }
}
