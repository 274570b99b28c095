use serde_json::{Value, json};

use super::{scores, slim};
use crate::merging::Collection;

fn with_one_dataset() -> Collection {
    let collection = Collection::empty();
    collection.load(&[slim(&[("d", "reef", "Venn, Orla")])], &[]);
    collection
}

fn counts(report: &Value) -> [&Value; 5] {
    ["added", "updated", "unchanged", "merged", "skipped"].map(|count| &report["files"][0][count])
}

#[test]
fn sources_are_united_and_the_larger_weight_wins() {
    let collection = with_one_dataset();
    let cites = |dataset: &str, link: &str, source: &str, weight: f64| json!({"dataset_id": dataset, "citation_link": link, "source": [source], "citation_weight": weight, "citation_date": "03/02/2021"});
    let first = [
        cites("10.5555/D", "https://doi.org/10.5555/P", "mdc", 1.2),
        cites("doi:10.5555/d", "10.5555/p", "openalex", 1.1),
    ];
    assert_eq!(counts(&collection.enrich_with("citations", &first, &[])), [1, 0, 0, 1, 0]);
    let second = [
        cites("https://doi.org/10.5555/d", "10.5555/p", "datacite", 1.0),
        json!({"doi": "10.5555/d", "citation_link": "https://example.org/a/"}),
    ];
    let report = collection.enrich_with("citations", &second, &[]);
    assert_eq!(counts(&report), [1, 1, 0, 0, 0]);
    assert_eq!(collection.enrich_with("citations", &first, &[])["data_version"], report["data_version"]);

    let expected = json!([
        {"kind": "citation", "link": "doi:10.5555/p", "weight": 1.2, "date": "03/02/2021", "sources": ["datacite", "mdc", "openalex"]},
        {"kind": "citation", "link": "url:https://example.org/a", "weight": 1.0, "date": null, "sources": []},
    ]);
    assert_eq!(collection.server.get("/v1/dataset-uses/10.5555/d")["results"], expected);
    let cited_by = &collection.server.get("/v1/citations/10.5555/d")["cited_by"];
    assert_eq!(
        [&cited_by["count"], &cited_by["results"][0]["year"], &collection.dataset("d")["citations"]],
        [2, 2021, 2]
    );
}

#[test]
fn the_best_topic_wins_and_nothing_else_is_touched() {
    let collection = with_one_dataset();
    let before = collection.dataset("d");
    let topic = |id: &str, score: f64| json!({"dataset_id": "10.5555/d", "topic_id": id, "topic_name": "Kelp", "score": score, "subfield_id": 1104});
    collection.enrich_with("topics", &[topic("T1", 0.4), topic("T2", 0.9), topic("T3", 0.5)], &[]);
    assert_eq!(collection.enrich_with("topics", &[topic("T4", 0.8)], &[])["outcome"], "unchanged");
    let mut after = collection.dataset("d");
    let topic = after["topic"].take();
    assert_eq!([&topic["id"], &topic["subfield_id"]], ["T2", "1104"]);
    assert_eq!(after, before);
}

#[test]
fn a_dry_run_stores_nothing_and_still_lists_what_matches_nothing() {
    let collection = with_one_dataset();
    let before = collection.dataset("d");
    let line = |id: &str| json!({"dataset_id": id, "citation_link": "10.5555/p", "mention_link": "https://example.org/a", "score": 50});
    let lines = [line("10.5555/lost"), line("10.5555/d"), line("EMD-1"), line("10.5555/lost"), json!({"score": 5})];
    for kind in ["citations", "mentions", "fair-scores"] {
        assert_eq!(counts(&collection.enrich_with(kind, &lines, &["--dry-run"])), [1, 0, 0, 0, 4], "{kind}");
        let unmatched = std::fs::read_to_string(collection.lotka.path(&format!("unmatched-{kind}.txt"))).unwrap();
        assert_eq!(unmatched, "10.5555/lost\nEMD-1\n");
    }
    assert_eq!(collection.dataset("d"), before);
    for (arguments, fault) in [
        (&["topics", "facts/facts.txt"][..], "has no topic_id"),
        (&["mentions", "facts/facts.txt", "--unmatched", "facts/facts.txt"], "would overwrite"),
    ] {
        let run = collection.lotka.run(&[&["enrich"], arguments].concat());
        assert!(run.code == Some(1) && run.stderr.contains(fault), "{}", run.stderr);
    }
}

#[test]
fn enrichment_outlasts_its_dataset() {
    let collection = with_one_dataset();
    collection.enrich_with("citations", &[json!({"dataset_id": "10.5555/d", "citation_link": "10.5555/p"})], &[]);
    let version = collection.enrich_with("fair-scores", &scores(&[("d", 50.0)]), &[])["data_version"].clone();
    let before = collection.dataset("d");
    assert_eq!(collection.load(&[slim(&[("d", "reef", "Venn, Orla")])], &["--replace"])["data_version"], version);
    collection.load(&[slim(&[("e", "reef", "Hale, Bo")])], &["--replace"]);
    assert_eq!(collection.server.request("/v1/citations/10.5555/d").status, 404);
    assert_eq!(collection.dataset("e")["fair_score"], Value::Null);
    collection.load(&[slim(&[("d", "reef", "Venn, Orla")])], &[]);
    assert_eq!(collection.dataset("d"), before);
}

#[test]
fn sampled_scores_are_spread_by_publisher_and_marked() {
    let collection = Collection::empty();
    let ids = ["a1", "a2", "a3", "a4", "b1", "b2", "b3", "b4", "b5", "b6", "c1"];
    collection.load(&[slim(&ids.map(|id| (id, &id[..1], "Venn, Orla")))], &[]);
    collection.enrich_with("fair-scores", &scores(&[("a3", 90.0), ("b4", 13.46), ("b5", 14.0)]), &[]);
    let sample = scores(&[("a1", 60.0), ("a2", 60.0), ("b1", 10.0), ("b2", 10.0), ("b3", 50.0)]);
    let version = collection.enrich_with("fair-scores", &sample, &["--extrapolate"])["data_version"].clone();
    let shown = |id| {
        format!(
            "{}{}",
            collection.dataset(id)["fair_score"],
            if collection.dataset(id)["fair_score_extrapolated"] == true { "*" } else { "" }
        )
    };
    assert_eq!(ids.map(shown).join(" "), "60.0 60.0 60.0* 60.0* 10.0 10.0 50.0 30.0* 14.0 30.0* null");
    assert_eq!(collection.enrich_with("fair-scores", &sample, &["--extrapolate"])["data_version"], version);
    collection.enrich_with("fair-scores", &scores(&[("a1", 60.0), ("a2", 80.0)]), &["--extrapolate"]);
    assert_eq!(["a3", "a4"].map(shown), ["90.0", "70.0*"]);
    collection.enrich_with("fair-scores", &scores(&[("a4", 120.0)]), &[]);
    assert_eq!(shown("a4"), "100.0");
}

#[test]
fn every_spelling_of_a_citing_work_counts_once() {
    let collection = with_one_dataset();
    let links = [
        ["https://doi.org/10.48550/arXiv.2101.00001", "arxiv:2101.00001"],
        ["10.5555/p", "https://example.org/article/10.5555/P"],
        ["pmid:7", "https://www.ncbi.nlm.nih.gov/pubmed/7"],
        ["http://example.org/a", "https://example.org/a/"],
    ];
    let lines: Vec<_> =
        links.concat().iter().map(|link| json!({"dataset_id": "10.5555/d", "citation_link": link})).collect();
    collection.enrich_with("citations", &lines, &[]);
    assert_eq!(collection.dataset("d")["d_index_parts"]["citations"], 4.0);
}

#[test]
fn facts_stay_with_one_dataset_when_a_doi_is_corrected_or_shared() {
    let collection = Collection::empty();
    let load = |rows: &str| collection.load(&[("article.csv", format!("article_id,doi,type\n{rows}"))], &[]);
    let enrich = |id: &str, score: i32| {
        let line = json!({"dataset_id": id, "score": score, "citation_link": "10.5555/p"});
        for kind in ["fair-scores", "citations"] {
            collection.enrich_with(kind, std::slice::from_ref(&line), &[]);
        }
    };
    let known = |id: &str| {
        let dataset = collection.server.get(&format!("/v1/articles/{id}"));
        let uses = collection.server.get(&format!("/v1/dataset-uses/{id}"));
        json!([
            dataset["fair_score"],
            dataset["citations"],
            dataset["d_index_parts"]["citations"],
            uses["meta"]["count"]
        ])
    };
    load("t1,10.5555/typo,dataset\nm1,10.5555/m,dataset\n");
    enrich("10.5555/typo", 10);
    enrich("t1", 50);
    enrich("10.5555/m", 90);
    load("t1,10.5555/fixed,dataset\nm0,10.5555/m,dataset\n");
    assert_eq!(
        ["t1", "m0", "m1"].map(known),
        [json!([50.0, 1, 1.0, 1]), json!([90.0, 1, 1.0, 1]), json!([null, 0, 0.0, 0])]
    );
    enrich("m1", 20);
    assert_eq!(["m0", "m1"].map(known), [json!([90.0, 1, 1.0, 1]), json!([20.0, 1, 1.0, 1])]);
}
