use serde_json::json;

use super::uncounted;
use crate::merging::Collection;

#[test]
fn every_layout_of_a_list_gives_the_same_links() {
    let collection = Collection::empty();
    let tables = uncounted(&[("a", 2020, "Venn"), ("b", 2019, "Hale")]);
    for layout in [
        "\"oci\",\"citing\",\"cited\",\"creation\"\n\"020-021\",\"10.5555/a\",\"10.5555/b\",\"2020-03\"\n\"02\",\"10.5555/a\",\"10.5555/x\",\"\"\n",
        "\u{feff}My links\r\n\r\nCited;Citing\r\n10.5555/B;10.5555/A\r\n;\r\n10.5555/X;10.5555/a\r\n",
        "10.5555/a\t10.5555/b\n10.5555/a\t10.5555/x",
        "10.5555/a 10.5555/b\n10.5555/a  10.5555/x\n",
        "from,to\nhttps://doi.org/10.5555/a,doi:10.5555/b\n10.5555/a, 10.5555/x\n",
        "citing,cited\n10.5555/a,10.5555/b\nciting,cited\nlocal:a,10.5555/x\n",
    ] {
        let report = collection
            .load(&[tables.clone(), vec![("citations.csv", layout.to_owned())]].concat(), &["--replace", "--strict"]);
        assert_eq!(report["files"][2]["read"], 2, "{layout}");
        assert_eq!(collection.server.links_of("a"), "b doi:10.5555/x < ", "{layout}");
    }
}

#[test]
fn the_report_accounts_for_every_row() {
    let collection = Collection::empty();
    collection.load(&[super::pairs("a>b")], &[]);
    let rows = "citing,cited\n10.5555/a,10.5555/b\n10.5555/a,10.5555/c\n10.5555/A,10.5555/C\n10.5555/a,10.5555/a\n\
                10.5555/a,in press\n10.5555/a,omid:br/061\n10.5555/a,10.5555/d,e\n10.5555/a,10.5555/f;10.5555/g\n";
    let file = &collection.load(&[("more.csv", rows.to_owned())], &[])["files"][0];
    assert_eq!(["read", "added", "unchanged", "merged", "skipped"].map(|count| &file[count]), [8, 1, 1, 1, 5]);
    let lines: Vec<_> = file["skips"].as_array().unwrap().iter().map(|skip| &skip["lines"]).collect();
    assert_eq!(json!(lines), json!([[5], [6], [7], [8], [9]]));
}

#[test]
fn a_file_of_omids_alone_says_what_is_missing() {
    let Collection { lotka, server: _server, .. } = &Collection::empty();
    lotka.folder("index", &[("index.csv", "id,citing,cited\noci:061-062,omid:br/061,omid:br/062\n")]);
    let run = lotka.run(&["load", "index"]);
    assert_eq!(run.code, Some(1));
    assert!(run.stderr.contains("only by OMID") && run.stderr.contains("DOIs are missing"), "{}", run.stderr);
}

#[test]
fn inspire_records_link_to_each_other_in_both_directions() {
    let collection = Collection::empty();
    let record = |id, references: &[i32], citations: &[i32]| {
        let record = json!({"recid": id, "title": format!("Quarks {id}"), "authors": ["Venn, Orla"], "co-authors": [],
                            "creation_date": "2001", "references": references, "citations": citations});
        format!("{record}\n")
    };
    collection.load(&[("hep.json", record(1, &[], &[2, 9]) + &record(2, &[1, 8], &[]) + &record(3, &[1], &[]))], &[]);
    assert_eq!(collection.server.links_of("inspire:1"), " < inspire:2 inspire:3 inspire:9");
    let venn = collection.server.get("/v1/authors/VennO");
    assert_eq!([&venn["citations"], &venn["h_index"]], [3, 1]);
}
