//! What a removal keeps, and what goes with it.

use std::fs;

use serde_json::{Value, json};

use super::{change, column, remove};
use crate::merging::Collection;
use crate::merging::said::{classic, said, scopus, wos};
use crate::support::{Postgres, Release};

#[test]
fn ids_and_decisions_outlast_the_source_that_they_came_from() {
    let collection = Collection::empty();
    let works = [said(1, "Kelp", 2020, "Venn, Orla"), said(2, "Tides", 2021, "Holt, Ida")];
    collection.load(&[wos(&[works[0].clone().cited(30), works[1].clone(), said(3, "Dunes", 2019, "Lund, Bo")])], &[]);
    collection.load(&classic(&works[1..]), &[]);
    collection.load(&[scopus(&[works[0].clone().cited(4), works[1].clone()])], &[]);
    change(&collection, &["authors", "merge", "VennO", "HoltI"]);

    let trial = collection.lotka.must(&["sources", "remove", "1", "--dry-run"]).stdout;
    assert!(trial.contains("no longer hold them: 1.") && trial.contains("would hold 2 articles"), "{trial}");
    assert_eq!(collection.article_ids(), "c2 wos:1 wos:3");
    let report = remove(&collection, "1");
    assert_eq!((&report["deleted_articles"], &report["source"]["removed"]), (&json!(1), &json!(true)));
    assert_eq!(remove(&collection, "2")["deleted_articles"], 0);

    for (former, now) in [("wos:1", "scopus:2-s2.0-1"), ("c2", "scopus:2-s2.0-2"), ("wos:2", "scopus:2-s2.0-2")] {
        assert_eq!(collection.redirect(&format!("/v1/articles/{former}")), format!("/v1/articles/{now}"));
    }
    let author = collection.server.get("/v1/authors/VennO");
    assert_eq!([&author["publications"], &author["citations"]], [2, 4]);
    assert_eq!(collection.load(&[wos(&works)], &[])["source"]["id"], "4");
}

#[test]
fn a_table_that_corrected_another_takes_its_corrections_with_it() {
    let collection = Collection::empty();
    let table = |name, rows: &str| (name, rows.to_owned());
    collection.load(&[wos(&[said(1, "Dunes", 2019, "Lund, Bo")])], &[]);
    collection.load(&[table("article_category.csv", "article_id,category_id\nwos:1,geo.sand\n")], &[]);
    let first = [
        table("article.csv", "article_id,title,n_cites,journal_issn\na1,Kelp,3,j1\n"),
        table("authorship.csv", "article_id,author_id\na1,VennO\n"),
        table("journal.csv", "journal_issn,journal_title\nj1,Tides\n"),
    ];
    collection.load(&first, &[]);
    let before = [collection.article("a1"), collection.article("wos:1")];
    let second = [
        table("article.csv", "article_id,n_cites\na1,9\na2,1\n"),
        table("authorship.csv", "article_id,author_id\na1,HoltI\na2,HoltI\n"),
        table("journal.csv", "journal_issn,journal_title\nj1,Reefs\n"),
    ];
    collection.load(&second, &[]);
    assert_eq!(collection.byline("a1"), "HoltI");

    let report = remove(&collection, "4");
    assert_eq!([&report["deleted_articles"], &report["notes"], &report["files"]], [&json!(1), &json!([]), &json!([])]);
    assert_eq!([collection.article("a1"), collection.article("wos:1")], before);
    assert_eq!(collection.server.request("/v1/authors/HoltI").status, 404);
}

#[test]
fn no_copy_of_a_removed_record_stays_with_a_table_and_no_skipped_row_comes_to_count() {
    let collection = Collection::empty();
    let table = |name, rows: &str| (name, rows.to_owned());
    for citations in [5, 99] {
        collection.load(&[wos(&[said(1, "Dunes", 2019, "Lund, Bo").cited(citations)])], &[]);
    }
    let filing = table("article_category.csv", "article_id,category_id\nwos:1,geo.sand\na9,geo.sand\n");
    assert_eq!(collection.load(&[filing], &[])["files"][0]["skipped"], 1);
    collection.load(&[table("article.csv", "article_id\na9\n")], &[]);

    remove(&collection, "2");
    let [filed, unfiled] = ["wos:1", "a9"].map(|id| collection.article(id));
    assert_eq!((&filed["citations"], collection.byline("wos:1")), (&json!(5), "LundB".to_owned()));
    assert!(
        filed["categories"].to_string().contains("geo.sand") && unfiled["categories"] == json!([]),
        "{filed} {unfiled}"
    );
    remove(&collection, "1");
    assert_eq!(collection.article_ids(), "a9");
}

#[test]
fn the_registry_goes_with_the_last_source_that_has_one() {
    let [collection, fresh] = [(); 2].map(|()| Collection::empty());
    for one in [&collection, &fresh] {
        one.lotka.must(&[
            "generate",
            "--articles",
            "60",
            "--format",
            "openalex",
            "--unstated",
            "100",
            "--out",
            "works",
        ]);
        fs::rename(one.lotka.path("works/synthetic-ror.json"), one.lotka.path("ror.json")).unwrap();
        one.lotka.load_beside(&one.server, &["works"]);
    }
    let ranking = |one: &Collection| one.server.rows("/v1/top-organizations?limit=1000");
    collection.lotka.load_beside(&collection.server, &["ror.json"]);
    assert_ne!(ranking(&collection), ranking(&fresh));
    assert!(remove(&collection, "ror.json")["notes"].to_string().contains("registry"));
    assert_eq!(ranking(&collection), ranking(&fresh));
}

#[test]
fn what_a_release_loaded_is_one_source_for_each_origin_and_outlasts_a_later_one() {
    let postgres = Postgres::start();
    let collection = Collection::of(Release::named("e30f2e4").restore(&postgres));
    let listed = collection.server.rows("/v1/sources");
    let names = column(&listed, "name");
    for name in ["Classic tables", "Scopus", "Web of Science", "PubMed", "OpenAlex", "Citation links"] {
        assert!(names.as_array().unwrap().contains(&json!(name)), "{names}");
    }
    assert!(listed.iter().all(|source| source["loaded_at"].is_null()));
    let overlap = collection.server.get("/v1/sources/overlap");
    let combined: u64 =
        overlap["combinations"].as_array().unwrap().iter().map(|one| one["articles"].as_u64().unwrap()).sum();
    assert_eq!(collection.server.get("/v1/stats/overview")["articles"], combined);

    // The first load after an upgrade reads the references' texts, and regroups people by today's rules.
    collection.load(&[wos(&[said(901, "Settling in", 2020, "Zorn, Pia")])], &[]);
    let served = || -> Vec<Value> {
        let lists = ["articles", "authors", "journals", "categories"]
            .map(|list| collection.server.rows(&format!("/v1/{list}")));
        let links = crate::support::Sql::connect(&postgres.url("papers"))
            .run("SELECT name, year, cites, cited_by, self_citers FROM lotka.nodes WHERE key < 0 ORDER BY key");
        lists.concat().into_iter().chain(links.into_iter().map(Value::from)).collect()
    };
    let before = served();
    let id = collection.server.rows("/v1/articles?source=Classic+tables")[0]["id"].as_str().unwrap().to_owned();
    let later = [
        ("article.csv", format!("article_id,title,n_cites\n{id},Retitled,999\nnew,New,1\n")),
        ("authorship.csv", format!("article_id,author_id\n{id},Newcomer\n")),
        ("citations.csv", "citing,cited\n10.5555/late,10.5555/later\n".to_owned()),
    ];
    let source = collection.load(&later, &[])["source"]["id"].as_str().unwrap().to_owned();
    assert_ne!(served(), before);
    remove(&collection, &source);
    let after = served();
    after.iter().zip(&before).for_each(|(found, expected)| assert_eq!(found, expected));
    assert_eq!(after.len(), before.len());

    let scopus = listed.iter().find(|source| source["name"] == "Scopus").unwrap();
    assert_eq!(remove(&collection, "scopus")["deleted_articles"], scopus["only_here"]);
}
