//! Many authors in one request, and authors by the ids that others gave them.

use serde_json::{Value, json};

use super::oracle::{self, AS_OF};
use super::{ids, problem};
use crate::merging::Collection;
use crate::merging::said::{openalex, said, scopus};
use crate::statistics::web_of_science;
use crate::support::{Lotka, SCOPES, assert_holds, escaped, random_papers};

fn query(authors: &[&str]) -> String {
    authors.iter().map(|id| format!("id={}", escaped(id))).collect::<Vec<_>>().join("&")
}

#[test]
fn up_to_two_hundred_come_on_one_page_in_the_order_asked() {
    let papers = random_papers(8, 600);
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&papers, &["--timeout", "2m"]);
    let everyone = oracle::authors(&papers);
    let all = ids(&everyone);
    let (scope, holds) = SCOPES[0];
    let recent = oracle::authors(&papers.iter().filter(|paper| holds(paper)).cloned().collect::<Vec<_>>());
    for (scope, authors) in [("", &everyone), (scope, &recent)] {
        let asked: Vec<Value> = authors.iter().rev().take(200).cloned().collect();
        let answer = server.get(&format!("/v1/authors?{}&as_of={AS_OF}&{scope}", query(&ids(&asked))));
        assert_holds(&answer, &json!({"results": asked, "meta": {"count": asked.len(), "next_cursor": null}}), scope);
    }
    let idle = all.iter().find(|id| !ids(&recent).contains(id)).unwrap();
    let zeros = json!([{"id": idle, "publications": 0, "ranks": {"publications": null}}]);
    assert_holds(&server.get(&format!("/v1/authors?{}&{scope}", query(&[idle])))["results"], &zeros, idle);

    for (route, most) in [("authors?", 200), ("compare?unit=authors&", 20)] {
        // The cache takes parameters in any order for one question, and these are two.
        for pair in [[all[0], all[1]], [all[1], all[0]], [all[0], all[1]]] {
            assert_eq!(ids(&server.rows(&format!("/v1/{route}{}", query(&pair)))), pair, "{route}");
        }
        for asked in [&all[..=most], &[all[0], "Nobody"]] {
            let refused = problem(&server.request(&format!("/v1/{route}{}", query(asked))), 400, "invalid_parameter");
            let cause = if asked.len() > most { most.to_string() } else { "Nobody".to_owned() };
            assert!(refused["parameter"] == "id" && refused["detail"].as_str().unwrap().contains(&cause), "{refused}");
        }
    }
}

#[test]
fn an_author_goes_by_any_id_that_a_source_gave_and_keeps_it_through_a_merge() {
    const ORCID: &str = "orcid:0000-0000-0000-001X";
    let collection = Collection::empty();
    let files = [
        openalex(&[
            said(1, "Kelp", 2020, "Venn, Orla#7@0000-0000-0000-001X; Hale, Bo#8").doi("1"),
            said(2, "Reefs", 2021, "Marsk, Oda#9; Holt, Ida#10"),
        ]),
        scopus(&[said(1, "Kelp", 2020, "Venn, Orla#8; Hale, Bo#7").doi("1")]),
        ("wos.txt", web_of_science(&["AU Venn, Orla\n   Hale, Bo\nTI Kelp\nRI Venn, Orla/A-1234-2010\nDI 10.5555/1"])),
    ];
    collection.load(&files, &[]);
    let server = &collection.server;
    let questions = [
        "authors/ID",
        "authors/ID?from_year=2020",
        "authors/ID/years",
        "authors/ID/articles",
        "authors/ID/coauthors",
        "authors/ID/namesakes",
        "authors/ID/top-journal",
        "authors/ID/ego-network",
        "authors?id=HaleB&id=ID",
        "compare?unit=authors&id=ID&id=HaleB",
        "articles?author=ID",
        "articles?author=HaleB&coauthor=ID",
        "articles?first_author=ID",
        "collaboration-path?from=ID&to=HaleB",
        "collaboration-path?from=HaleB&to=ID",
    ];
    let ask = |question: &str, id: &str| server.request(&format!("/v1/{}", question.replace("ID", id)));
    for question in questions {
        let expected = ask(question, "VennO");
        assert_eq!(expected.status, 200, "{question}");
        for id in [ORCID, &ORCID.to_lowercase(), &ORCID[6..], "openalex:A7", "scopus:8", "researcherid:A-1234-2010"] {
            assert_eq!(ask(question, id).text(), expected.text(), "{question} for {id}");
        }
        for id in ["orcid:0000-0000-0000-0028", "orcid:", "scopus:9", "openalex:A70"] {
            assert_eq!(ask(question, id).status, ask(question, "Nobody").status, "{question} for {id}");
        }
    }

    for typed in [ORCID, &ORCID[6..], "https://orcid.org/0000-0000-0000-001X"] {
        assert_eq!(ids(&server.rows(&format!("/v1/authors?q={typed}"))), ["VennO"], "{typed}");
    }

    collection.lotka.must(&["authors", "merge", "MarskO", "VennO"]);
    collection.load(&files, &[]);
    let merged = server.rows(&format!("/v1/authors?id=HoltI&id={ORCID}"));
    assert_holds(&json!(merged), &json!([{"id": "HoltI"}, {"id": "MarskO", "publications": 2}]), "after the merge");
    assert_eq!(server.get("/v1/authors/openalex:A9")["id"], "MarskO");
    for route in ["authors?", "compare?unit=authors&"] {
        let refused = problem(&server.request(&format!("/v1/{route}id=HoltI&id=VennO")), 400, "invalid_parameter");
        assert_eq!(refused["suggestions"][0]["id"], "MarskO", "{refused}");
    }
}
