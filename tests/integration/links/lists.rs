use std::collections::BTreeSet;

use serde_json::json;

use super::{ids, pairs, uncounted};
use crate::merging::Collection;
use crate::merging::said::{Said, said, wos};

#[test]
fn long_lists_say_that_they_are_cut_and_can_be_followed_to_the_end() {
    let collection = Collection::empty();
    let many = |count, link: fn(usize) -> String| (0..count).map(link).collect::<String>();
    let links = many(12_345, |n| format!("c{n}>hub "))
        + &many(1020, |n| format!("hub>r{n} "))
        + &many(1500, |n| format!("c{n}>b "));
    let tables = uncounted(&[("hub", 2020, "Venn"), ("b", 2020, "Venn"), ("c7", 2021, "Hale")]);
    collection.load(&[tables, vec![pairs(&links)]].concat(), &[]);
    let server = &collection.server;

    let citing = server.rows("/v1/articles?citing=hub&limit=1000");
    assert_eq!(citing.iter().map(|work| work["id"].as_str()).collect::<BTreeSet<_>>().len(), 12_345);
    assert_eq!(server.request("/v1/articles?citing=hub&format=csv").text().lines().count(), 12_346);

    let first = server.get("/v1/articles?referenced_by=hub&limit=1000");
    let second = server.get(&format!(
        "/v1/articles?referenced_by=hub&limit=1000&cursor={}",
        first["meta"]["next_cursor"].as_str().unwrap()
    ));
    assert_eq!(json!([ids(&second["results"]).len(), second["meta"]["next_cursor"]]), json!([20, null]));

    let embedded = &server.get("/v1/citations/doi:10.5555/B")["cited_by"];
    let summary =
        json!([embedded["count"], embedded["unmatched_count"], embedded["truncated"], ids(&embedded["results"]).len()]);
    assert_eq!(summary, json!([1500, 1499, true, 100]));
    let next = server.get(embedded["next"].as_str().unwrap());
    let whole = server.get("/v1/articles?citing=b&limit=200");
    assert_eq!([ids(&embedded["results"]), ids(&next["results"])].concat(), ids(&whole["results"]));
}

#[test]
fn works_outside_the_collection_have_lists_and_are_no_articles() {
    let collection = Collection::empty();
    let tables = uncounted(&[("a", 2015, "Venn"), ("b", 2016, "Hale")]);
    collection.load(&[tables, vec![pairs("b>a x@2019>a w@2012>a x>y a>y")]].concat(), &[]);
    let server = &collection.server;
    assert_eq!(server.links_of("10.5555%2FY"), " < a doi:10.5555/x");
    let cited_by = &server.get("/v1/citations/a")["cited_by"]["results"];
    assert_eq!(
        json!([cited_by[0]["title"], cited_by[0]["year"], cited_by[0]["authors"][0]["id"]]),
        json!(["On b", 2016, "Hale"])
    );
    assert_eq!(cited_by[2], json!({"id": "doi:10.5555/x", "doi": "10.5555/x", "year": 2019, "in_collection": false}));

    let listed = |query: &str| ids(&server.get(&format!("/v1/articles?citing=a&{query}"))["results"]).join(" ");
    assert_eq!(listed("sort=year"), "doi:10.5555/x b doi:10.5555/w");
    assert_eq!(listed("from_year=2016"), "b doi:10.5555/x");
    assert_eq!(listed("author=Hale"), "b");
    assert_eq!(server.get("/v1/articles/https://example.org/doi/10.5555/a")["id"], "a");
    assert_eq!(server.get("/v1/stats/overview")["articles"], 2);
    assert_eq!(server.refusal("/v1/articles/doi:10.5555/x"), (404, "unknown_article".into()));
    assert_eq!(server.refusal("/v1/citations/10.5555/unheard"), (404, "unknown_article".into()));
    for query in ["citing=nothing", "citing=a&referenced_by=b"] {
        assert_eq!(server.refusal(&format!("/v1/articles?{query}")), (400, "invalid_parameter".into()));
    }
}

#[test]
fn a_link_that_several_sources_give_by_different_names_is_one() {
    let collection = Collection::empty();
    let citing = Said { cited_dois: vec!["10.5555/B".to_owned()], ..said(1, "Tides", 2020, "Venn, Orla").doi("a") };
    let openalex = [
        json!({"id": "https://openalex.org/W1", "doi": "10.5555/a", "title": "Tides", "authorships": [], "referenced_works": ["https://openalex.org/W2"]}),
        json!({"id": "https://openalex.org/W2", "doi": "10.5555/b", "title": "Reefs", "authorships": []}),
    ];
    collection.load(&[wos(&[citing]), ("openalex.json", json!(openalex).to_string()), pairs("A>b a>B")], &[]);
    let (a, b) = (collection.server.get("/v1/citations/10.5555/a"), collection.server.get("/v1/citations/10.5555/b"));
    assert_eq!([&a["references"]["count"], &b["cited_by"]["count"], &b["work"]["citations"]], [1, 1, 1]);
}

#[test]
fn a_work_with_several_names_is_found_by_any_of_them() {
    let collection = Collection::empty();
    let links = "citing,cited\nomid:br/061 doi:10.5555/x,omid:br/062 doi:10.5555/late pmid:7\n10.5555/x,10.5555/late\n10.5555/x,pmid:7\n";
    collection.load(&[("index.csv", links.to_owned())], &[]);
    assert_eq!(collection.server.links_of("10.5555/x"), "doi:10.5555/late < ");
    assert_eq!(collection.server.links_of("pmid:7"), " < doi:10.5555/x");
    collection.load(&[crate::merging::said::pubmed(&[said(7, "Tides", 2020, "Venn, Orla")])], &[]);
    assert_eq!(collection.server.get("/v1/articles/pmid:7")["citations"], 1);
}

#[test]
fn links_attach_to_the_lowest_id_that_has_a_doi() {
    let collection = Collection::empty();
    let article = |id: &str| ("article.csv", format!("article_id,doi\n{id},10.5555/shared\n"));
    collection.load(&[article("m"), pairs("x>shared")], &[]);
    assert_eq!(collection.server.links_of("m"), " < doi:10.5555/x");
    collection.load(&[article("b")], &[]);
    assert_eq!([collection.server.links_of("m"), collection.server.links_of("b")], [" < ", " < doi:10.5555/x"]);
    assert!(collection.server.get("/v1/citations/m")["note"].as_str().unwrap().contains("article b has the same DOI"));
    assert_eq!(collection.server.get("/v1/stats/overview")["citations"], 1);
}

#[test]
fn a_later_load_corrects_the_date_of_a_link() {
    let collection = Collection::empty();
    collection.load(&[pairs("x@2002>a")], &[]);
    collection.load(&[pairs("x@2022>a")], &[]);
    assert_eq!(collection.server.get("/v1/citations/10.5555/x")["work"]["year"], 2022);
}
