use super::*;

#[test]
fn pubmed_gives_the_same_records_as_medline_and_as_xml() {
    let medline = read(MEDLINE.replace("AD  - S", "AD  – S"));
    assert_eq!(medline.report["format"], "PubMed MEDLINE");
    let kelp = &medline.works[0];
    assert_has(
        kelp,
        json!({
            "source": "pubmed", "title": "Kelp & CO2 in cold water", "abstract": "AIM: Kelp. RESULTS: It drifts.",
            "identifiers": [["pmid", "101"], doi("10.5555/tides_1")], "year": 2020, "kind": "journal-article",
            "venue": {"title": "Tides and reefs", "abbreviation": "Tides Reefs", "issns": ["0000-0019", "0000-0027"]},
            "citations": null, "issue": "4", "last_page": "975", "keywords": ["drift"], "index_terms": ["Kelp"],
            "groups": [{"name": "KELP Consortium", "after": 1}],
        }),
    );
    assert_eq!(names(kelp), ["Venn|Orla P.", "Ordóvez|Pía"]);
    assert_eq!(each(&kelp["authors"], "orcid"), json!(["0000-0000-0000-001X", null]));
    assert_eq!(each(&kelp["authors"], "countries"), json!([["PE"], ["NO"]]));

    let mut xml = read(PUBMED_XML);
    assert_eq!(xml.report["format"], "PubMed XML");
    let references = xml.works[0].as_object_mut().unwrap().remove("references").unwrap();
    assert_eq!(references, json!([{"text": "Hale I. Reefs.", "identifiers": [doi("10.5555/b"), ["pmid", "102"]]}]));
    assert_eq!(xml.works, medline.works);

    let address = "AD  - Lake University, Lima, Peru (O.V.); Shore Institute, Oslo, Norway (I.H.).\n";
    let pooled = read(format!("PMID- 1\nTI  - [3H]Kelp and [14C]\nAU  - Venn O\n{address}AU  - Hale I\n{address}"));
    assert_has(&pooled.works[0], json!({"title": "[3H]Kelp and [14C]", "countries": ["PE", "NO"]}));
    assert_eq!(each(&pooled.works[0]["authors"], "countries"), json!([null, null]));
}
