use std::cmp::Reverse;

use serde_json::json;

use super::{ids, problem};
use crate::support::{Lotka, Paper, SCOPES, assert_holds, paper, random_papers};

#[test]
fn each_filter_and_order_is_as_defined() {
    let mut papers = random_papers(5, 120);
    papers.iter_mut().step_by(7).for_each(|paper| paper.kind = "book-chapter".into());
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);
    let listed = |query: &str| ids(&server.rows(&format!("/v1/articles?limit=11&{query}"))).join(" ");
    let joined = |papers: &[&Paper]| papers.iter().map(|paper| paper.id.as_str()).collect::<Vec<_>>().join(" ");
    papers.sort_by_key(|paper| (Reverse(paper.citations), paper.id.clone()));

    fn by(paper: &Paper, author: &str) -> bool {
        paper.authors.iter().any(|id| id == author)
    }
    let filters = SCOPES.into_iter().chain::<[(_, fn(&Paper) -> bool); 6]>([
        ("", |_| true),
        ("author=Ash0", |paper| by(paper, "Ash0")),
        ("author=Ash0&coauthor=ash1", |paper| by(paper, "Ash0") && by(paper, "ash1")),
        ("first_author=Ash0", |paper| paper.ordered && paper.authors.first().is_some_and(|id| id == "Ash0")),
        ("subdomain=ds&min_citations=10", |paper| {
            paper.citations >= 10 && paper.categories.iter().any(|id| id.ends_with("DS"))
        }),
        ("type=Book%20Chapter", |paper| !paper.kind.is_empty()),
    ]);
    for (query, holds) in filters {
        let expected: Vec<&Paper> = papers.iter().filter(|paper| holds(paper)).collect();
        assert!(!expected.is_empty(), "{query}");
        assert_eq!(listed(query), joined(&expected), "{query}");
    }
    assert_eq!(listed("type=dataset"), "");

    let sorted = |key: fn(&Paper) -> (i32, &str)| {
        let mut sorted: Vec<&Paper> = papers.iter().collect();
        sorted.sort_by(|a, b| key(a).cmp(&key(b)));
        joined(&sorted)
    };
    assert_eq!(listed("sort=year"), sorted(|paper| (-paper.year.unwrap_or(0), "")));
    assert_eq!(listed("sort=oldest"), sorted(|paper| (paper.year.unwrap_or(9999), "")));
    assert_eq!(listed("sort=title"), sorted(|paper| (0, &paper.title)));
    assert_eq!(listed("sort=id"), sorted(|paper| (0, &paper.id)));
}

#[test]
fn an_article_is_found_by_any_identifier_however_it_is_encoded() {
    let with_doi = |id: &str, doi: &str| Paper { doi: doi.to_owned(), ..paper(id, "OkoroT VennO") };
    let papers = [
        with_doi("sici", "10.5555/7(2004)1[2:AB]2.0.CO;2"),
        with_doi("plus", "10.5555/a+b"),
        with_doi("twin2", "10.5555/twin"),
        with_doi("twin1", "10.5555/twin"),
        paper("cs/9901001", "VennO OkoroT").in_order(),
        paper("704.001", ""),
        paper("100% kelp?", ""),
    ];
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &[]);
    let cases = [
        ("doi:10.5555%2F7%282004%291%5B2%3Aab%5D2.0.co%3B2", "sici"),
        ("doi:10.5555/a+b", "plus"),
        ("doi%3A10.5555%2Fa%2Bb", "plus"),
        ("10.5555/A+B", "plus"),
        ("https://doi.org/10.5555/a+b", "plus"),
        ("DOI:10.5555/twin", "twin1"),
        ("cs/9901001", "cs/9901001"),
        ("local:cs%2F9901001", "cs/9901001"),
        ("arXiv:cs/9901001v3", "cs/9901001"),
        ("arxiv:0704.0010", "704.001"),
        ("100%25%20kelp%3F", "100% kelp?"),
    ];
    for (asked, id) in cases {
        assert_eq!(server.get(&format!("/v1/articles/{asked}"))["id"], id, "{asked}");
    }
    for asked in ["nothing", "doi:10.5555/a%20b", "pmid:1", "arxiv:0704.001", "arxiv:plus"] {
        problem(&server.request(&format!("/v1/articles/{asked}")), 404, "unknown_article");
    }
    assert_eq!(server.get("/v1/articles/twin1")["same_doi"], json!(["twin2"]));
    let ordered = server.get("/v1/articles/cs/9901001");
    assert_eq!(
        (ids(ordered["authors"].as_array().unwrap()), &ordered["byline_ordered"]),
        (vec!["VennO", "OkoroT"], &json!(true))
    );
}

#[test]
fn journals_and_categories_add_up_and_go_by_id_or_name() {
    let journals = "journal_issn,journal_title,snip_latest\n1234-5679,Tides & Reefs,1.5\n2049-3630,Kelp Létters,\n\
                    j3,Kelp Létters,2\nj4,Unused,9\n";
    let papers = [
        paper("a", "VennO").within("1234-5679").under("cs.DS math.DS").cited(7),
        paper("b", "VennO").within("1234-5679").under("cs.DS"),
        paper("c", "HaleB").within("2049-3630").cited(30),
        paper("d", "HaleB").within("j3"),
    ];
    let lotka = Lotka::new();
    lotka.folder("tables", &[("journal.csv", journals)]);
    let server = lotka.serve_papers(&papers, &[]);

    let tides = json!({"id": "1234-5679", "title": "Tides & Reefs", "snip": 1.5, "articles": 2, "citations": 7, "avg_citations": 3.5});
    for name in ["1234-5679", "12345679", "tides%20%26%20reefs"] {
        assert_holds(&server.get(&format!("/v1/journals/{name}")), &tides, name);
        assert_eq!(ids(&server.rows(&format!("/v1/articles?journal={name}"))), ["a", "b"]);
    }
    let listed = |path: &str| ids(&server.rows(path)).join(" ");
    assert_eq!(listed("/v1/journals?limit=1"), "1234-5679 2049-3630 j3");
    assert_eq!(listed("/v1/journals?sort=snip&limit=1"), "j3 1234-5679 2049-3630");
    assert_eq!(listed("/v1/journals?sort=citations&q=L%C3%89TT+kelp"), "2049-3630 j3");
    lotka.folder("more", &[("article.csv", "article_id,journal_issn\ne,Reefs\n")]);
    lotka.load_beside(&server, &["more"]);
    assert_eq!(listed("/v1/journals?q=reefs"), "Reefs 1234-5679");
    assert_eq!(listed("/v1/articles?journal=KELP+L%C3%89TTERS"), "c d");
    let shared_title = problem(&server.request("/v1/journals/Kelp%20L%C3%A9tters"), 404, "unknown_journal");
    assert!(shared_title["detail"].as_str().unwrap().contains("2049-3630, j3"));
    problem(&server.request("/v1/journals/j4"), 404, "unknown_journal");

    let category = json!({"id": "cs.DS", "superdomain": "cs", "subdomain": "DS", "articles": 2, "citations": 7, "avg_citations": 3.5, "name": null});
    assert_holds(&server.get("/v1/categories/cs.ds"), &category, "cs.ds");
    assert_eq!(listed("/v1/categories?sort=avg_citations"), "math.DS cs.DS");
    problem(&server.request("/v1/categories/cs.LO"), 404, "unknown_category");
}
