//! What the fields of INSPIRE's records and a library's Solr documents become.

use super::*;

pub fn inspire(number: usize) -> Value {
    json!({
        "abstract": null, "authors": ["Venn, Orla"], "citations": [], "co-authors": [], "creation_date": "12 Mar 1987",
        "free_keywords": ["tides"], "recid": number, "references": [], "standardized_keywords": ["meson: decay"],
        "title": format!(r"Decays of $\alpha$ {number}"),
    })
}

pub fn solr(number: usize) -> Value {
    json!({
        "author": ["Venn, Orla, 1901-1988 [author]"], "format": ["ElectronicArticle"], "id": format!("0-K{number}"),
        "title": format!("Dunes {number}"),
    })
}

#[test]
fn an_inspire_byline_is_its_author_and_co_authors() {
    let mut record = inspire(1);
    record["co-authors"] = json!(["KELP Collaboration", "Okoro, T.", "Holt, Ida, (ed.)"]);
    let [whole, bare] = read(lines(&[record, json!({"recid": "2", "creation_date": null, "authors": "Holt, Ida"})]))
        .works
        .try_into()
        .unwrap();
    let told = ["identifiers", "title", "year", "citations", "keywords", "index_terms"].map(|key| &whole[key]);
    assert_eq!(json!(told), json!([[["inspire", "1"]], "Decays of α 1", 1987, null, ["tides"], ["meson: decay"]]));
    let authors = json!([{"name": {"family": "Venn", "given": "Orla"}}, {"name": {"family": "Okoro", "given": "T."}}]);
    assert_eq!(
        json!([whole["authors"], whole["groups"]]),
        json!([authors, [{"name": "KELP Collaboration", "after": 1}]])
    );
    assert_eq!(json!([bare["year"], bare["authors"][0]["name"]["family"]]), json!([null, "Holt"]));
}

#[test]
fn a_catalogue_document_is_read_under_its_own_id_and_a_found_doi_is_reported() {
    let mut documents = [solr(1), solr(2), solr(3)];
    documents[0]["doi_str_mv"] = json!(["10.5555/stated"]);
    documents[0]["publishDate"] = json!(["[ca. 1999]"]);
    documents[0]["container_title"] = json!("Coasts");
    documents[0]["issn"] = json!(["0000-0019"]);
    documents[1]["url"] = json!(["https://example.org/10.5555/other.pdf", "https://doi.org/10.5555/own"]);
    documents[2]["barcode_xx1"] = json!(["10.5555/18"]);
    documents[2]["format"] = json!("eBook");
    let Read { report, works, .. } = read(lines(&documents));
    let note = &report["notes"][0];
    assert!(note["reason"].as_str().unwrap().contains("several DOIs") && note["lines"] == json!([2]), "{note}");
    let told: Vec<Value> = works.iter().map(|work| json!([work["identifiers"], work["year"], work["kind"]])).collect();
    let expected = json!([
        [[["local", "0-K1"], ["doi", "10.5555/stated"]], 1999, "journal-article"],
        [[["local", "0-K2"], ["doi", "10.5555/own"]], null, "journal-article"],
        [[["local", "0-K3"]], null, "book"],
    ]);
    assert_eq!(json!(told), expected);
    assert_eq!(works[0]["venue"], json!({"title": "Coasts", "issns": ["0000-0019"]}));
    assert_eq!(works[0]["authors"], json!([{"name": {"family": "Venn", "given": "Orla"}}]));

    let reply = json!({"responseHeader": {"params": {"q": "*"}}, "response": {"numFound": 3, "docs": documents}});
    for layout in [reply.to_string(), format!("{reply:#}")] {
        assert_reads_as(&layout, "Solr catalogue documents", &works);
    }
}
