use serde_json::json;

use super::{Work, author, organization, served};
use crate::merging::Collection;
use crate::merging::said::{classic, said};
use crate::support::assert_holds;

fn work(number: usize, year: i32, people: &[usize], terms: &[&str]) -> Work {
    let authors = people.iter().map(|&one| (author(one), organization(100 + one % 50))).collect();
    Work { number, year, authors, terms: terms.iter().map(|&term| term.to_owned()).collect() }
}

#[test]
fn a_row_says_what_is_shared_and_who_is_between() {
    let terms = ["kelp", "openalex:W2", "openalex:W99"];
    let works = [work(1, 2020, &[0, 1], &terms), work(2, 2019, &[1, 2], &[]), work(3, 2020, &[2], &terms)];
    let collection = served(&works, &[]);
    let (server, path) = (&collection.server, format!("/v1/authors/{}/potential-partners", author(0)));
    let named = |one| json!({"id": author(one), "name": format!("Orla {}", author(one).trim_end_matches('O'))});
    let expected = json!({
        "results": [{
            "rank": 1, "id": author(2), "publications": 2, "citations": 5, "score": 3.0 * 2.5_f64.ln() / 7.0_f64.sqrt(),
            "keywords": [{"id": "kelp", "name": "KELP", "articles": 1}], "shared_keywords": 1, "shared_references": 2,
            "distance": 2, "path": ([0, 1, 2].map(named)), "organization": {"id": organization(102), "name": "Station 000102"},
        }],
        "meta": {"count": 1, "unit": "authors", "candidates": 1, "subject_articles": 1, "compared_articles": 1, "terms_left_out": 0},
    });
    let answer = server.get(&path);
    assert_holds(&answer, &expected, "the answer");
    for cited in [json!({"id": "openalex:W2", "title": "Work 2"}), json!({"id": "openalex:W99", "title": null})] {
        assert!(answer["results"][0]["references"].as_array().unwrap().contains(&cited), "{answer}");
    }
    let csv = server.request(&format!("{path}?format=csv")).text();
    assert!(csv.starts_with("rank,id,name,publications,citations,score,keywords.id,"), "{csv}");
    assert!(csv.lines().nth(1).unwrap().contains(&[0, 1, 2].map(author).join("; ")), "{csv}");

    assert_holds(
        &server.get(&format!("{path}?to_year=2019")),
        &json!({"results": [], "meta": {"subject_articles": 0}}),
        "none",
    );
    let of_organization = server.get(&format!("/v1/organizations/{}/potential-partners", organization(100)));
    assert_holds(&of_organization["results"], &json!([{"id": organization(102), "organization": null}]), "by default");
    for (path, status) in
        [(format!("{path}?unit=teams"), 400), ("/v1/authors/Nobody/potential-partners".to_owned(), 404)]
    {
        assert_eq!(server.request(&path).status, status, "{path}");
    }
}

#[test]
fn links_from_a_file_serve_and_with_neither_those_nor_keywords_the_answer_says_so() {
    let collection = Collection::empty();
    let works = [said(1, "Tides", 2020, "Venn, Orla").doi("1"), said(2, "Reefs", 2020, "Holt, Ida").doi("2")];
    collection.load(&classic(&works), &[]);
    let path = "/v1/authors/VennO/potential-partners";
    let refusal = collection.server.request(path);
    assert_eq!((refusal.status, refusal.json()["code"].as_str()), (422, Some("needs_links")));

    // The second gives its link twice, under two of its names, and a work outside cites it too.
    let links =
        "citing,cited\n10.5555/1,10.5555/far\n10.5555/2,10.5555/far\nlocal:c2,10.5555/far\n10.5555/x,10.5555/far\n";
    collection.load(&[("links.csv", links.to_owned())], &[]);
    let expected = json!([{
        "id": "HoltI", "score": 2.0_f64.ln() / 6.0_f64.sqrt(), "references": [{"id": "doi:10.5555/far"}], "distance": null, "path": [],
        "organization": null,
    }]);
    assert_holds(&collection.server.get(path)["results"], &expected, path);
}

#[test]
fn a_large_question_is_cut_and_says_how() {
    // The oldest article's keyword leads to author 1 alone, and 250 keywords of the latest to 1,002 others.
    let common: Vec<String> = (0..250).map(|at| format!("tide {at:03}")).collect();
    let common: Vec<&str> = common.iter().map(String::as_str).collect();
    let mut works = vec![work(1, 2000, &[0], &["old"]), work(2, 2020, &[1], &["old"]), work(3, 2021, &[0], &common)];
    works.extend((4..1003).map(|number| work(number, 2020, &[0], &[])));
    works.extend((2..1004).rev().map(|one| work(2000 + one, 2020, &[one], &common)));
    let collection = served(&works, &[]);
    let path = format!("/v1/authors/{}/potential-partners", author(0));
    let meta = json!({"count": 1000, "candidates": 1002, "subject_articles": 1001, "compared_articles": 1000, "terms_left_out": 1});
    assert_holds(&collection.server.get(&path)["meta"], &meta, "meta");
    let expected = (2..1002).map(|one| json!({"rank": 1, "id": author(one), "shared_keywords": 249}));
    assert_holds(&collection.server.rows(&format!("{path}?limit=600")).into(), &expected.collect(), "rows");
    assert_eq!(collection.server.request(&format!("{path}?format=csv")).text().lines().count(), 1001);
}
