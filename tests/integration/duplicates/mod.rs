//! Deciding which records are one work.

use serde_json::{Value, json};

use crate::merging::Collection;
use crate::merging::orders::outline;
use crate::merging::said::{classic, pubmed, said, scopus, wos};
use crate::sources::{change, remove};

/// Each as its kind and its records' ids.
fn doubts(collection: &Collection) -> Vec<String> {
    let words = |doubt: Value| json!([doubt["kind"], doubt["records"][0]["id"], doubt["records"][1]["id"]]).to_string();
    collection
        .server
        .rows("/v1/article-doubts")
        .into_iter()
        .map(|doubt| words(doubt).replace(['"', '[', ']'], ""))
        .collect()
}

#[test]
fn two_articles_become_one_work_in_any_order_of_loading_until_that_is_undone() {
    let collection = Collection::empty();
    let kelp = |id, year| said(id, "Kelp in winter", year, "Venn, Orla; Holt, Ida").doi(&id.to_string());
    let exports = [
        wos(&[kelp(1, 2019).cited(3), kelp(2, 2020).cited(8), said(3, "Kelp in winter", 2020, "Lund, Bo")]),
        scopus(&[kelp(1, 2019), kelp(2, 2020).cited(5)]),
    ];
    exports.iter().for_each(|file| drop(collection.load(std::slice::from_ref(file), &[])));
    let before = outline(&collection);
    assert_eq!(doubts(&collection), ["duplicate,wos:1,wos:2"]);
    assert!(collection.lotka.must(&["articles", "doubts"]).stdout.contains("wos:2  KELP IN WINTER"));

    assert_eq!(change(&collection, &["articles", "merge", "wos:2", "10.5555/1"])["decision"]["number"], 1);
    assert_eq!(collection.redirect("/v1/articles/wos:2"), "/v1/articles/wos:1");
    let author = collection.server.get("/v1/authors/VennO");
    assert_eq!([&author["publications"], &author["citations"]], [1, 8]);
    assert_eq!(collection.server.rows("/v1/article-records/wos:1").len(), 4);
    assert_eq!(doubts(&collection), [""; 0]);
    assert_eq!(collection.server.get("/v1/sources/1")["duplicates"], 1);
    collection.lotka.run(&["articles", "split", "wos:1", "wos:2"]).assert_fails("decision 1 says the opposite");
    collection
        .lotka
        .run(&["articles", "merge", "wos:1", "wos:9"])
        .assert_fails("no article or record has the id wos:9");
    collection.lotka.run(&["articles", "merge", "wos:1", "wos:1"]).assert_fails("both are the record wos:1");

    // In another collection the decision waits for its records.
    let (other, file) = (Collection::empty(), collection.lotka.path("curation.jsonl"));
    collection.lotka.must(&["export", "--to", "curation", "--out", file.to_str().unwrap()]);
    other.lotka.load(&[file.to_str().unwrap()]);
    exports.iter().rev().for_each(|file| drop(other.load(std::slice::from_ref(file), &[])));
    assert_eq!(outline(&other), outline(&collection));
    remove(&other, "3");
    assert_eq!(other.article_ids(), "scopus:2-s2.0-1");

    change(&collection, &["articles", "undo", "1"]);
    assert_eq!(outline(&collection), before);
    assert_eq!(collection.server.rows("/v1/article-records/wos:2").len(), 2);
    change(&collection, &["articles", "split", "wos:1", "wos:2"]);
    assert_eq!(doubts(&collection), [""; 0]);
}

#[test]
fn records_that_were_merged_can_be_parted_or_confirmed() {
    let collection = Collection::empty();
    let works = [
        said(1, "Kelp", 2020, "Venn, Orla"),
        said(2, "Tides", 2020, "Holt, Ida"),
        said(3, "Dunes", 2020, "Lund, Bo").doi("3"),
    ];
    collection.load(&[wos(&works)], &[]);
    collection.load(&[scopus(&works)], &[]);
    assert_eq!(doubts(&collection), ["merged_by_title,wos:1,scopus:2-s2.0-1", "merged_by_title,wos:2,scopus:2-s2.0-2"]);
    assert_eq!(collection.server.get("/v1/article-doubts?kind=duplicate")["meta"]["count"], 0);

    change(&collection, &["articles", "split", "wos:1", "scopus:2-s2.0-1"]);
    change(&collection, &["articles", "merge", "wos:2", "scopus:2-s2.0-2"]);
    change(&collection, &["articles", "split", "wos:3", "scopus:2-s2.0-3"]);
    assert_eq!(collection.article_ids(), "scopus:2-s2.0-1 scopus:2-s2.0-3 wos:1 wos:2 wos:3");
    assert_eq!(doubts(&collection), [""; 0]);
    collection.lotka.run(&["articles", "merge", "wos:1", "scopus:2-s2.0-1"]).assert_fails("undo that first");
    collection.lotka.run(&["articles", "merge", "10.5555/3", "wos:1"]).assert_fails("scopus:2-s2.0-3, wos:3");

    // A third record that fits both does not join them again.
    collection.load(&[pubmed(&works[2..]), wos(&works), scopus(&works)], &["--replace"]);
    assert_eq!(collection.server.get("/v1/stats/overview")["articles"], 5);
    assert_eq!(collection.lotka.must(&["articles", "decisions"]).stdout.lines().count(), 3);
}

#[test]
fn two_rows_of_the_classic_tables_stay_one_work_through_later_loads() {
    let collection = Collection::empty();
    let kelp = |id, citations| said(id, "Kelp", 2020, "Venn, Orla").doi("1").cited(citations);
    let tables = |citations| classic(&[said(1, "Tides", 2019, "Holt, Ida"), kelp(2, 3), kelp(3, citations)]);
    collection.load(&tables(5), &[]);
    let doubt = &collection.server.rows("/v1/article-doubts")[0];
    let record = json!({"id": "c3", "origin": "classic", "title": "Kelp", "authors": ["Venn, O"], "doi": "10.5555/1", "citations": 5});
    crate::support::assert_holds(&doubt["records"][1], &record, "the doubt");

    change(&collection, &["articles", "merge", "c2", "c3"]);
    assert_eq!(collection.load(&tables(5), &[])["outcome"], "unchanged");
    collection.load(&classic(&[said(4, "Dunes", 2021, "Lund, Bo")]), &[]);
    collection.load(&tables(7), &[]);
    assert_eq!((collection.article_ids(), &collection.article("c2")["citations"]), ("c1 c2 c4".to_owned(), &json!(7)));
    remove(&collection, "3");
    assert_eq!((collection.article_ids(), &collection.article("c2")["citations"]), ("c1 c2 c4".to_owned(), &json!(5)));

    change(&collection, &["articles", "undo", "1"]);
    assert_eq!(collection.article_ids(), "c1 c2 c3 c4");
    assert_eq!(collection.server.get("/v1/authors/VennO")["citations"], 8);

    // Whichever of the two the tables drop, the other stays.
    for (stays, number) in [(3, "2"), (2, "3")] {
        change(&collection, &["articles", "merge", "c2", "c3"]);
        collection.load(&classic(&[kelp(stays, 1)]), &["--replace"]);
        assert_eq!(
            (collection.article_ids(), collection.byline(&format!("c{stays}"))),
            (format!("c{stays}"), "VennO".to_owned())
        );
        collection.load(&tables(5), &[]);
        assert_eq!(collection.server.get("/v1/stats/overview")["articles"], 2);
        change(&collection, &["articles", "undo", number]);
    }
}

#[test]
fn a_record_with_a_wrong_doi_leaves_the_others_together_and_a_later_merge_from_a_file_stands() {
    let titled = |title| [said(1, title, 2020, "Venn, Orla").doi("1")];
    let exports = [pubmed(&titled("Dunes")), scopus(&titled("Kelp")), wos(&titled("Kelp: a review"))];
    let [collection, colleague] = [(); 2].map(|()| Collection::empty());
    collection.load(&exports, &[]);
    change(&collection, &["articles", "split", "pmid:1", "scopus:2-s2.0-1"]);
    change(&collection, &["articles", "split", "pmid:1", "wos:1"]);
    assert_eq!(collection.server.rows("/v1/article-records/scopus:2-s2.0-1").len(), 2);

    colleague.load(&exports, &[]);
    change(&colleague, &["articles", "merge", "pmid:1", "wos:1"]);
    change(&colleague, &["articles", "merge", "pmid:1", "scopus:2-s2.0-1"]);
    let file = colleague.lotka.path("curation.jsonl");
    colleague.lotka.must(&["export", "--to", "curation", "--out", file.to_str().unwrap()]);
    collection.lotka.load_beside(&collection.server, &[file.to_str().unwrap()]);
    assert_eq!(collection.article_ids(), "pmid:1");
}
