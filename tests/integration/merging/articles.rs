use serde_json::json;

use super::Collection;
use super::said::{Said, classic, pubmed, ris, said, scopus, wos};

#[test]
fn one_work_from_three_sources_is_one_article_with_the_best_of_each() {
    let base = said(1, "Kelp in winter", 2020, "Venn, O.; Okoro, T.").doi("AB.1").within("Tides & Reefs", "1234-5679");
    let cited_dois = vec!["10.5555/x".to_owned(), "10.5555/y".to_owned()];
    let fuller = Said {
        summary: "Kelp grows.".into(),
        authors: said(0, "", 0, "Venn, Orla; Okoro, Tavi; Hale, Bo").authors,
        ..base.clone()
    };
    let collection = Collection::empty();
    collection.load(&[wos(&[Said { cited_dois, ..base.clone().cited(7) }])], &[]);
    let report = collection.load(&[pubmed(&[fuller]), scopus(&[base.clone().doi("ab.1").cited(9)])], &[]);
    assert_eq!(
        [&report["files"][0]["merged"], &report["files"][1]["merged"], &report["totals"]["articles"]],
        [1, 1, 1]
    );

    let article = collection.article("wos:1");
    let expected = json!({
        "id": "wos:1", "doi": "10.5555/ab.1", "identifiers": ["doi:10.5555/ab.1", "pmid:1", "scopus:2-s2.0-1", "wos:1"],
        "citations": 9, "citation_counts": {"scopus": 9, "wos": 7}, "abstract": "Kelp grows.", "reference_count": 2,
        "journal": {"id": "1234-5679", "title": "Tides & Reefs"}, "byline_ordered": true,
        "authors": ([("VennO", "Orla Venn"), ("OkoroT", "Tavi Okoro"), ("HaleB", "Bo Hale")]
            .map(|(id, name)| json!({"id": id, "name": name, "organizations": []}))),
    });
    expected.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&article[field], value, "{field}"));
    for other in ["pmid:1", "scopus:2-s2.0-1", "doi:10.5555/AB.1"] {
        assert_eq!(collection.article(other), article);
    }

    // Within a source the later load wins, even with less, and what it is silent on stays.
    assert_eq!(collection.load(&[scopus(&[base.clone().cited(2)])], &[])["files"][0]["updated"], 1);
    collection.load(&[pubmed(std::slice::from_ref(&base))], &[]);
    let article = collection.article("wos:1");
    assert_eq!(
        json!([article["citations"], article["abstract"], collection.byline("wos:1")]),
        json!([7, "Kelp grows.", "VennO OkoroT"])
    );
    assert_eq!(collection.load(&[pubmed(&[base])], &[])["outcome"], "unchanged");

    // Its own export, loaded beside it, is the same article.
    collection.lotka.must(&["export", "--to", "classic", "--out", "again"]);
    collection.lotka.load_beside(&collection.server, &["again"]);
    assert_eq!([collection.article_ids(), collection.byline("wos:1")], ["wos:1", "VennO OkoroT"]);
}

#[test]
fn an_id_that_is_merged_away_redirects_and_a_correction_parts_them_again() {
    let collection = Collection::empty();
    collection.load(&[wos(&[said(1, "Kelp", 2020, "Venn, O.").doi("a")])], &[]);
    collection.load(&[scopus(&[said(1, "Seaweed", 2020, "Venn, O.").doi("b")])], &[]);
    collection.load(&[scopus(&[said(1, "Seaweed", 2020, "Venn, O.").doi("a")])], &[]);
    assert_eq!(collection.article_ids(), "wos:1");
    assert_eq!(collection.redirect("/v1/articles/scopus:2-s2.0-1"), "/v1/articles/wos:1");
    assert_eq!(collection.server.get("/v1/authors/VennO")["publications"], 1);

    // A classic table's id is always the article's.
    let tables = classic(&[said(1, "Kelp", 2022, "Venn, O.").doi("a").cited(4)]);
    collection.load(&tables, &[]);
    assert_eq!(collection.redirect("/v1/articles/scopus:2-s2.0-1"), "/v1/articles/c1");
    assert_eq!(json!([collection.article("c1")["year"], collection.article("c1")["citations"]]), json!([2020, 4]));
    assert_eq!(collection.load(&tables, &[])["outcome"], "unchanged");
    assert_eq!(collection.article("c1")["year"], 2020);

    collection.load(&[("article.csv", "article_id,doi\nc1,10.5555/c\n".into())], &[]);
    assert_eq!((collection.article_ids().as_str(), &collection.article("c1")["year"]), ("c1 wos:1", &json!(2022)));
    assert_eq!(collection.server.get("/v1/authors/VennO")["publications"], 2);
    collection.load(&tables, &["--replace"]);
    assert_eq!(
        (collection.article_ids().as_str(), &collection.article("c1")["citation_counts"]),
        ("c1", &json!({"classic": 4}))
    );
}

#[test]
fn records_with_no_id_go_by_their_doi_or_by_what_they_say() {
    let library = [
        said(0, "Kelp", 2020, "Venn, O.").doi("AB.1"),
        said(0, "Kelp", 2020, "Venn, O.").doi("ab.1"),
        said(0, "Chapter one", 2020, "Holt, I.").doi("book"),
        said(0, "Chapter two", 2020, "Holt, I.").doi("book"),
        said(0, "Dunes", 2020, "Venn, O."),
    ];
    let collection = Collection::empty();
    let report = collection.load(&[ris(&library)], &[]);
    assert_eq!([&report["files"][0]["added"], &report["files"][0]["skipped"]], [4, 1]);
    assert_eq!(collection.article("doi:10.5555/ab.1")["id"], "doi:10.5555/ab.1");
    assert_eq!(collection.load(&[ris(&library)], &[])["outcome"], "unchanged");

    let report = collection.load(&[ris(&[said(0, "Kelp", 2020, "Venn, Orla")])], &[]);
    assert_eq!([&report["files"][0]["merged"], &report["totals"]["articles"]], [1, 4]);
}

#[test]
fn of_two_downloads_in_one_load_the_larger_count_wins_whatever_their_names() {
    let download = |name, count| (name, scopus(&[said(1, "Kelp", 2020, "Venn, O.").cited(count)]).1);
    let collection = Collection::empty();
    for (first, second) in [(9, 2), (3, 8)] {
        collection.load(&[download("scopus (1).csv", first), download("scopus.csv", second)], &[]);
        assert_eq!(collection.article("scopus:2-s2.0-1")["citations"], first.max(second));
    }
}

#[test]
fn keywords_that_are_mixed_with_index_terms_give_way_in_either_order() {
    let mixed = "TY  - JOUR\nTI  - Kelp\nKW  - kelp\nKW  - article\nDB  - Scopus\nUR  - ?eid=2-s2.0-1\nER  - \n";
    let table = "Title,Year,Cited by,Author Keywords,Index Keywords,EID\nKelp,2020,1,kelp,article,2-s2.0-1\n";
    let [mixed, table] = [("scopus.ris", mixed), ("scopus.csv", table)].map(|(name, text)| [(name, text.to_owned())]);
    let collection = Collection::empty();
    for (files, keywords) in
        [(&mixed, json!(["kelp", "article"])), (&table, json!(["kelp"])), (&mixed, json!(["kelp"]))]
    {
        collection.load(files, &[]);
        assert_eq!(collection.article("scopus:2-s2.0-1")["keywords"], keywords);
    }
}

#[test]
fn an_article_that_another_source_still_holds_is_not_reported_as_deleted() {
    let works = [said(1, "Kelp", 2020, "Venn, O.").doi("a"), said(2, "Reefs", 2020, "Venn, O.")];
    let collection = Collection::empty();
    collection.load(&[wos(&works[..1])], &[]);
    collection.load(&classic(&works), &[]);
    let report = collection.load(&[wos(&works[..1])], &["--replace"]);
    assert_eq!([&report["deleted_articles"], &report["totals"]["articles"]], [1, 1]);
}

#[test]
fn filters_leave_rows_out_and_count_them() {
    let tables = [
        (
            "article.csv",
            "article_id,doi,type\na,10.5555/a,book\nb,,book\nc,10.5555/c,report\nd,10.5555/d,book\n".into(),
        ),
        ("article_category.csv", "article_id,category_id\na,cs.DS\nb,cs.DS\nc,cs.LO\nd,physics.cs\n".into()),
    ];
    let collection = Collection::empty();
    let report = collection.load(&tables, &["--category", "CS", "--require-doi", "--type", "book", "--strict"]);
    assert_eq!((collection.article_ids().as_str(), &report["files"][0]["filtered"]), ("a", &json!(3)));
    let works = wos(&[said(1, "Kelp", 2020, "").doi("1"), said(2, "Reefs", 2020, "")]);
    collection.load(std::slice::from_ref(&works), &["--require-doi"]);
    assert_eq!(collection.article_ids(), "a wos:1");
    let (works, empty) = (collection.folder(&[works]), collection.folder(&[("article.csv", "article_id\n".into())]));
    for (folder, kind, why, is_hinted) in [
        (&works, "journal-article", "filters", false),
        (&works, "paper", "filters", true),
        (&empty, "paper", "no rows", false),
    ] {
        let run = collection.lotka.run(&["load", folder, "--category", "cs", "--type", kind, "--replace"]);
        assert!(run.code == Some(1) && run.stderr.contains(why), "{}", run.stderr);
        assert_eq!(run.stderr.contains("--type takes"), is_hinted, "{}", run.stderr);
    }
}

#[test]
fn links_that_move_with_a_merged_article_are_not_reported_as_deleted() {
    let citing = |dois: &[&str]| Said {
        cited_dois: dois.iter().map(|doi| format!("10.5555/{doi}")).collect(),
        ..said(1, "Kelp", 2020, "Venn, O.").doi("a")
    };
    let collection = Collection::empty();
    collection.load(&[wos(&[citing(&["x", "y"])])], &[]);
    assert_eq!(collection.load(&classic(&[citing(&[])]), &[])["deleted_links"], 0);
    assert_eq!(collection.load(&[wos(&[citing(&["x"])])], &[])["deleted_links"], 1);
}
