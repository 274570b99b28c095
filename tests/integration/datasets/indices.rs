use serde_json::{Value, json};

use super::{assert_near, scores, slim};
use crate::merging::Collection;
use crate::merging::said::{pubmed, ris, said};

#[test]
fn the_d_index_follows_its_parts_and_the_s_index_sums_it() {
    let collection = Collection::empty();
    let datasets = slim(&[("d", "reef", "Venn, Orla"), ("e", "reef", "Venn, Orla"), ("f", "reef", "Hale, Bo")]);
    let papers = ris(&[said(1, "Soundings d", 2020, "Venn, Orla"), said(2, "Kelp", 2020, "Lund, Fay")]);
    collection.load(&[datasets, papers], &[]);
    assert_eq!(collection.server.get("/v1/stats/overview")["articles"], 5, "a dataset is not the paper of its name");
    collection.enrich_with("fair-scores", &scores(&[("d", 80.0), ("e", 26.92)]), &[]);
    let used = |link: &str, weight: f64| json!({"dataset_id": "10.5555/d", "citation_link": link, "citation_weight": weight, "mention_link": link, "mention_weight": weight});
    collection.enrich_with("citations", &[used("10.5555/p", 1.25), used("10.5555/q", 1.5)], &[]);
    collection.enrich_with("mentions", &[used("https://example.org/code", 1.1)], &[]);
    // One of these already has a weight, and the other counts 1.
    collection.load(&[("links.csv", "citing,cited\n10.5555/p,10.5555/d\n10.5555/r,10.5555/d\n".to_owned())], &[]);
    let d = (80.0 / 13.46 + 3.75 + 1.1) / 3.0;
    assert_near(&collection.dataset("d")["d_index"], d);

    let ranking = collection.server.get("/v1/top-authors?by=s_index&percent=100");
    assert_eq!(
        json!([ranking["results"][0]["id"], ranking["results"][1]["s_index"], ranking["meta"]["unranked"]]),
        json!(["VennO", 0.0, 1])
    );
    assert_near(&ranking["results"][0]["s_index"], d + 2.0 / 3.0);
    assert_eq!(collection.server.get("/v1/authors/LundF")["s_index"], Value::Null);
    let datasets_only = collection.server.get("/v1/top-authors?type=dataset&percent=100");
    assert_eq!([&datasets_only["meta"]["population"], &datasets_only["results"][0]["publications"]], [2, 2]);
    assert_eq!(datasets_only["results"][0]["s_index"], ranking["results"][0]["s_index"]);
    assert_eq!(collection.server.get("/v1/articles?q=soundings&type=dataset")["meta"]["count"], 3);
}

#[test]
fn divisors_are_those_of_the_subfield_and_latest_year_or_else_the_default() {
    let collection = Collection::empty();
    collection.load(&[slim(&["a", "b", "c"].map(|id| (id, "reef", "Venn, Orla")))], &[]);
    let topic = |id: &str, subfield: &str| json!({"dataset_id": format!("10.5555/{id}"), "topic_id": "T1", "subfield_id": subfield});
    collection.enrich_with("topics", &[topic("a", "https://openalex.org/subfields/11"), topic("b", "22")], &[]);
    collection.enrich_with("fair-scores", &scores(&[("a", 60.0)]), &[]);
    let table = "Medians\n\nSubfield ID;Year;ft;ctw;mtw\n11;2018;10;1;1\n11;2020;20;2,5;0\n11;2021;30;3;3\n22;2021;40;4;4\nDEFAULT;;50;5;6\n";
    collection.enrich_from("divisors", table.to_owned(), &[]);
    let divisors = |id| {
        ["fair_divisor", "citation_divisor", "mention_divisor"]
            .map(|name| collection.dataset(id)["d_index_parts"][name].clone())
    };
    assert_eq!(["a", "b", "c"].map(divisors), [[20.0, 2.5, 1.0], [50.0, 5.0, 6.0], [50.0, 5.0, 6.0]]);
    assert_near(&collection.server.get("/v1/authors/VennO")["s_index"], 1.0);
    assert_eq!(collection.enrich_from("divisors", table.to_owned(), &[])["outcome"], "unchanged");
    collection.enrich_from("divisors", "subfield_id,year,FT,CTw,MTw\n22,2000,1,1,1\n".to_owned(), &[]);
    assert_eq!(divisors("a"), [13.46, 1.0, 1.0]);
}

#[test]
fn two_mentions_count_apart_once_the_article_that_both_named_is_deleted() {
    let collection = Collection::empty();
    let others: Vec<_> = (2..40).map(|id| said(id, &format!("Kelp {id}"), 2020, "Hale, Bo")).collect();
    let links = ("citations.csv", "citing,cited\ndoi:10.5555/x,doi:10.5555/y\npmid:1,doi:10.5555/y\n".to_owned());
    let kept = [slim(&[("d", "shore", "Venn, Orla")]), ris(&others), links];
    collection.load(&[&kept[..], &[pubmed(&[said(1, "Drift", 2021, "Holt, Ida").doi("x")])]].concat(), &[]);
    let mention = |link| json!({"dataset_id": "10.5555/d", "mention_link": link});
    collection.enrich_with("mentions", &["10.5555/x", "pmid:1"].map(mention), &[]);
    assert_eq!(collection.dataset("d")["d_index_parts"]["mentions"], 1.0);
    collection.load(&kept, &["--replace"]);
    assert_eq!(collection.dataset("d")["d_index_parts"]["mentions"], 2.0);
}
