//! What is remembered of a load, and the counts of a PRISMA diagram.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::column;
use crate::merging::Collection;
use crate::merging::said::{File, Said, classic, ris, said, scopus, wos};
use crate::support::assert_holds;

fn work(id: usize) -> Said {
    said(id, &format!("Kelp number {id}"), 2015 + id as i32, "Venn, Orla").doi(&id.to_string())
}

fn file(write: fn(&[Said]) -> File, ids: &[usize]) -> File {
    write(&ids.iter().copied().map(work).collect::<Vec<_>>())
}

#[test]
fn a_load_is_listed_with_its_files_hashes_and_report_and_with_no_path_of_the_machine() {
    let (collection, export) = (Collection::empty(), file(wos, &[1, 2, 2]));
    let folder = collection.lotka.path(&collection.folder(&[export.clone(), ("notes.txt", "To do".to_owned())]));
    let report = collection.lotka.load_beside(&collection.server, &[folder.to_str().unwrap()]);
    assert_eq!(report["source"], json!({"id": "1", "name": "sources0", "removed": false}));

    let hash: String = Sha256::digest(&export.1).iter().map(|byte| format!("{byte:02x}")).collect();
    let source = collection.server.get("/v1/sources/1");
    let expected = json!({
        "id": "1", "name": "sources0", "identified": 3, "left_out": 0, "duplicates": 1, "articles": 2, "only_here": 2,
        "files": [{"name": "sources0/wos.txt", "sha256": hash, "bytes": export.1.len(), "read": 3}],
        "report": {"outcome": "changed", "files": [{"added": 2}], "skipped_files": [{"name": "sources0/notes.txt"}]},
    });
    assert_holds(&source, &expected, "the source");
    assert!(humantime::parse_rfc3339(source["loaded_at"].as_str().unwrap()).is_ok());
    assert!(!source.to_string().contains(folder.parent().unwrap().to_str().unwrap()), "{source}");
    assert!(collection.lotka.must(&["sources", "show", "SOURCES0"]).stdout.contains(&hash));
    assert!(collection.server.request("/v1/sources?format=csv").text().contains(&hash));

    // The same files are the same source, whatever they are now called, and a dry run is none.
    let again = collection.load(&[("savedrecs (1).txt", export.1)], &["--name", "WoS <b>March</b>"]);
    assert_eq!((&again["outcome"], &again["data_version"]), (&json!("unchanged"), &report["data_version"]));
    assert_eq!(collection.load(&[file(scopus, &[3])], &["--dry-run"]).get("source"), None);
    let listed = collection.server.rows("/v1/sources");
    assert_eq!(column(&listed, "name"), json!(["WoS <b>March</b>"]));
    assert_eq!(listed[0]["loaded_at"], source["loaded_at"]);
    let printed: Value = serde_json::from_str(&collection.lotka.must(&["sources", "list", "--json"]).stdout).unwrap();
    assert_eq!(printed, json!(listed));

    collection.load(&[file(scopus, &[3])], &["--replace"]);
    assert_eq!(column(&collection.server.rows("/v1/sources"), "id"), json!(["2"]));
    assert_eq!(collection.server.request("/v1/sources/1").json()["code"], "unknown_source");
}

#[test]
fn the_counts_add_up_and_a_source_is_a_scope() {
    let collection = Collection::empty();
    collection.load(&[file(wos, &[1, 2, 3, 3])], &["--name", "Search"]);
    collection.load(&[scopus(&[work(2), work(3), work(4), said(9, "No DOI", 2020, "Holt, Ida")])], &["--require-doi"]);
    collection.load(&classic(&[work(3), work(5)]), &[]);
    // This changes no article, and must be seen all the same.
    assert_eq!(collection.server.get("/v1/articles?source=search")["meta"]["count"], 3);
    assert_eq!(collection.load(&[file(wos, &[1])], &["--name", "Search"])["outcome"], "unchanged");
    // Its first file is that of source 1.
    collection.load(&[file(wos, &[1, 2, 3, 3]), file(ris, &[6])], &[]);

    let expected = json!({
        "identified": 12, "left_out": 1, "duplicates": 5, "articles": 6, "excluded": 1, "included": 5,
        "sources": [
            {"id": "1", "identified": 4, "included": 3}, {"id": "2", "identified": 4, "left_out": 1, "included": 3},
            {"id": "3", "identified": 2, "included": 2}, {"id": "4", "identified": 1, "included": 1},
            {"id": "5", "identified": 1, "included": 3},
        ],
    });
    let overlap = collection.server.get("/v1/sources/overlap?to_year=2020");
    assert_holds(&overlap, &expected, "the overlap");
    let sources = |one: &Value| format!("{}={}", one["sources"].to_string().replace('"', ""), one["articles"]);
    let mut combinations: Vec<String> = overlap["combinations"].as_array().unwrap().iter().map(sources).collect();
    combinations.sort();
    assert_eq!(combinations, ["[1,2,3,5]=1", "[1,2,5]=1", "[1,4,5]=1", "[2]=1", "[3]=1"]);
    assert_eq!(column(&collection.server.rows("/v1/sources"), "only_here"), json!([0, 1, 1, 0, 1]));
    assert!(collection.lotka.must(&["sources", "overlap"]).stdout.contains("5  duplicates removed"));

    for (scope, years) in [
        ("source=3", json!([2018, 2020])),
        ("source=4&source=3", json!([2016, 2018, 2020])),
        ("source=2&exclude=source:1", json!([2019])),
    ] {
        let rows = collection.server.rows(&format!("/v1/authors/VennO/years?{scope}"));
        let active: Vec<Value> = rows.into_iter().filter(|row| row["publications"] != 0).collect();
        assert_eq!(column(&active, "year"), years, "{scope}");
    }
    assert_eq!(collection.server.get("/v1/articles?source=search")["meta"]["scope"]["sources"], json!(["1", "4"]));
    let refused = collection.server.request("/v1/top-authors?source=Serch");
    assert_eq!((refused.status, &refused.json()["suggestions"][0]["name"]), (400, &json!("Search")));
    collection.lotka.run(&["sources", "remove", "Search"]).assert_fails("use one of their ids: 1, 4");
    // The same file with no filter is identified once, and nothing of it is left out any more.
    collection.load(&[scopus(&[work(2), work(3), work(4), said(9, "No DOI", 2020, "Holt, Ida")])], &[]);
    let expected = json!({"identified": 12, "left_out": 0, "duplicates": 5, "articles": 7});
    assert_holds(&collection.server.get("/v1/sources/overlap"), &expected, "with no filter");
    collection.lotka.run(&["sources", "remove", "9"]).assert_fails("there is no source");
}
