use serde_json::json;

use super::*;

#[test]
fn reference_managers_files_are_read() {
    let served = Served::new();
    let Loaded { report, works } = served.read(BIBTEX);
    assert_has(
        &report,
        json!({
            "format": "BibTeX", "read": 3,
            "skips": [{"reason": "has neither a title nor an identifier", "count": 1, "lines": [20]}],
        }),
    );
    assert_has(
        &works[0],
        json!({
            "title": "Kelp in \"cold\" wäter: A survey", "year": 2020, "venue": {"title": "Tides & Reefs"},
            "identifiers": [doi("10.5555/tides_1--2")], "first_page": "959", "last_page": "975", "citations": null,
            "keywords": ["kelp", "cold water"], "groups": [{"name": "Kelp and Reef Ltd", "after": 3}], "stated_authors": 7,
        }),
    );
    assert_eq!(
        names(&works[0]),
        ["Venn|Orla P.", "Holt|Ida", "Marsk|Pell", "Ordóvez|Pía", "Lloyd Kelp|Jo", "van der Plaat|Mieke"]
    );
    assert_has(&works[1], json!({"identifiers": [["arxiv", "2101.00001"]], "kind": "posted-content", "year": 2021}));

    let Loaded { report, works } = served.read(RIS.replace("A1  - K", "A1\u{a0} – K"));
    assert_eq!(report["format"], "RIS");
    assert_has(
        &works[0],
        json!({
            "year": 2020, "identifiers": [doi("10.5555/tides_1")], "last_page": "975", "keywords": ["kelp", "cold water"],
            "venue": {"title": "Tides & Reefs", "issns": ["0000-0019"]}, "groups": [{"name": "Kelp and Reef Ltd", "after": 1}],
        }),
    );
    assert_eq!(names(&works[0]), ["Venn|Orla P.", "Ordóvez|Pía"]);
    assert_has(&works[1], json!({"kind": "dissertation", "year": null}));

    let mixed = served.read([BIBTEX, WOS_BIBTEX, SCOPUS_BIBTEX].concat());
    let from = |source: &str| mixed.works.iter().filter(|work| work["source"] == source).count();
    assert_eq!((mixed.works.len(), from("wos"), from("scopus")), (6, 2, 2));
}
