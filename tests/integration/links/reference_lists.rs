//! All of an article's references, and the export of links.

use serde_json::json;

use super::records::{Record, openalex, record, scopus, wos};
use super::{pairs, uncounted};
use crate::merging::Collection;

const VENN: &str = "Venn O, 2010, KELP LETT, V5, P17";
const HOLT: &str = "Holt I, 2001, DUNES, V2, P3, DOI 10.5555/holt";
const BOOK: &str = "Lund F, 1990, TIDES NORTH ATLANTIC";

#[test]
fn references_are_parsed_in_order_and_links_from_files_follow() {
    let collection = Collection::empty();
    let citing = record(2, "Hale 2020 15 20").doi("citing").citing(&[BOOK, VENN, HOLT]);
    collection.load(&[wos(&[record(1, "Venn 2010 5 17"), citing]), pairs("citing>holt citing>other")], &[]);
    let server = &collection.server;
    let expected = json!({
        "position": 2, "text": VENN, "author": "Venn O", "year": 2010, "source": "KELP LETT", "volume": "5", "page": "17",
        "title": null, "doi": null, "id": "wos:1", "article_id": "wos:1", "matched_by": "page",
    });
    assert_eq!(server.get("/v1/reference-lists/10.5555/citing")["results"][1], expected);
    let listed = server.references_of("wos:2?limit=1", "position year doi");
    assert_eq!(listed, ["1 1990 -", "2 2010 -", "3 2001 10.5555/holt", "4 - 10.5555/other"]);
    let table = server.request("/v1/reference-lists/wos:2?format=csv").text();
    assert!(
        table.contains("position,text,author,year,source,volume,page,title,doi,id,article_id,matched_by"),
        "{table}"
    );
    assert_eq!(table.lines().count(), 5);
    assert!(server.references_of("wos:1", "id").is_empty());
    assert_eq!(server.request("/v1/reference-lists/wos:9").status, 404);
}

#[test]
fn a_work_known_only_by_an_identifier_is_described_by_other_references_or_by_its_article() {
    let collection = Collection::empty();
    let rarer = "Holt IDA, 2001, DUNES AND SANDS, V2, P3, DOI 10.5555/holt";
    let citers = [(2, HOLT), (3, rarer), (4, HOLT)].map(|(id, text)| record(id, "Hale 2020 15 20").citing(&[text]));
    let tables = [uncounted(&[("a", 2020, "Venn"), ("b", 2019, "Okoro")]), vec![pairs("a>holt a>b")]];
    collection.load(&tables.concat(), &[]);
    collection.load(&[wos(&citers)], &[]);
    let listed = collection.server.references_of("a", "id text year source title matched_by");
    assert_eq!(listed, ["b - 2019 - On b identifier", "doi:10.5555/holt - 2001 DUNES - -"]);

    collection.load(&[openalex(&record(7, "Brill 2021 1 1").citing(&["W2", "W1"]))], &[]);
    assert_eq!(collection.server.references_of("openalex:W7", "id"), ["openalex:W2", "openalex:W1"]);
}

#[test]
fn merged_records_keep_the_references_of_both_and_each_work_once() {
    let collection = Collection::empty();
    let citing = record(2, "Hale 2020 15 20").doi("citing");
    let in_scopus = citing.clone().citing(&[
        "Holt, I., Where the sands go in winter (2001) Dunes, 2, pp. 3-9",
        "Venn, O., The drift of kelp in bay 1 (2010) Kelp Letters, 5, pp. 17-29",
        "Brill, J., Urchins and their many enemies (2003) Reefs, 8, pp. 40-49",
    ]);
    collection.load(&[scopus(&[in_scopus]), wos(&[citing.citing(&[VENN, BOOK, HOLT])])], &[]);
    let listed = collection.server.references_of("wos:2", "year doi");
    assert_eq!(listed, ["2001 10.5555/holt", "2010 -", "2003 -", "1990 -"]);
}

#[test]
fn five_thousand_references_are_all_listed() {
    let collection = Collection::empty();
    let references = (2..5002).map(|page| format!("Venn O, 2010, KELP LETT, V5, P{page}")).collect();
    collection.load(&[wos(&[record(1, "Venn 2010 5 17"), Record { references, ..record(2, "Hale 2020 15 20") }])], &[]);
    let listed = collection.server.references_of("wos:2?limit=1000", "page article_id");
    assert_eq!((listed.len(), &*listed[15], &*listed[4999]), (5000, "17 wos:1", "5001 -"));
}

#[test]
fn exported_links_say_how_they_were_made_and_load_again() {
    let collection = Collection::empty();
    collection.lotka.run(&["export", "--to", "links", "--out", "none.csv"]).assert_fails("holds no citation links");
    let records = [record(1, "Venn 2010 5 17"), record(2, "Hale 2020 15 20").doi("citing")];
    let tables = ("article.csv", "article_id,title,year\n=1+1,Sums,2015\n".to_owned());
    let links = "citing,cited,creation,author_sc\n10.5555/x,local:=1+1,2022,yes\n";
    let cited = [records[0].clone(), records[1].clone().citing(&[BOOK, VENN, HOLT])];
    collection.load(&[tables.clone(), ("citations.csv", links.to_owned())], &[]);
    collection.load(&[wos(&cited)], &[]);
    collection.lotka.must(&["export", "--to", "links", "--out", "links.csv"]);
    let exported = std::fs::read_to_string(collection.lotka.path("links.csv")).unwrap();
    let expected = [
        "citing,cited,creation,author_sc,matched_by,citing_article,cited_article",
        "doi:10.5555/citing,doi:10.5555/holt,2020,,identifier,wos:2,",
        "doi:10.5555/citing,wos:1,2020,,page,wos:2,wos:1",
        "doi:10.5555/x,local:=1+1,2022,yes,identifier,,'=1+1",
    ];
    assert_eq!(Vec::from_iter(exported.lines()), expected);

    let other = Collection::empty();
    other.load(&[tables], &[]);
    other.load(&[wos(&records), ("links.csv", exported)], &["--strict"]);
    for id in ["wos:1", "wos:2", "10.5555/x"] {
        assert_eq!(other.server.links_of(id), collection.server.links_of(id), "{id}");
    }
}
