//! Scopus's and Cochrane's plain text, and the XML and JSON of reference managers.

use super::*;

const SCOPUS: &str = include_str!("../../../../../tests/samples/scopus.txt");
const COCHRANE: &str = include_str!("../../../../../tests/samples/cochrane.txt");
const ENDNOTE: &str = include_str!("../../../../../tests/samples/endnote.xml");
const CSL: &str = include_str!("../../../../../tests/samples/csl.json");

#[test]
fn scopus_plain_text_is_read_in_both_layouts() {
    let Read { report, works, .. } = read(SCOPUS);
    assert_has(&report, json!({"format": "Scopus plain text", "read": 2, "notes": []}));
    assert_has(
        &works[0],
        json!({
            "title": "KELP: drift and decay", "identifiers": [["scopus", "2-s2.0-85001"], doi("10.5555/tides_1")],
            "venue": {"title": "Tides, Reefs and Dunes", "issns": ["0000-0019"]}, "year": 2020, "volume": "11",
            "issue": "4", "first_page": "959", "last_page": "975", "citations": 1200, "countries": ["US", "NO"],
            "genre": "review", "open_access": true, "language": "English", "keywords": ["kelp", "cold water"],
        }),
    );
    assert_eq!(names(&works[0]), ["Venn|Orla P.", "Okoro|Tunde B."]);
    assert_eq!(each(&works[0]["references"], "identifiers"), json!([[doi("10.5555/b")], null, null]));
    let venue = json!({"title": "Shore Birds, KELP 2021"});
    assert_has(&works[1], json!({"title": "Counting terns", "authors": null, "venue": venue, "citations": 0}));
    for spaced in [SCOPUS.replace('\n', "\r\n\r\n"), SCOPUS.replace("\n\n", "\n")] {
        assert_eq!(read(spaced).works, works);
    }
    assert_eq!(read(SCOPUS.repeat(2)).works[2..], works);
    assert_eq!(read(SCOPUS.trim_end().to_owned() + SCOPUS).works[2..], works);

    let old = read(
        "Scopus\nEXPORT DATE:1 Jan 2020\n\nVenn, O., Okoro, T.\n5700001;5700002;\n1984\n\
         (2019) Notes on Kelp, 120 LNK, art. no. e7, pp. 1-9. Cited 1 time.\nSOURCE: Scopus\n\n\
         Hale, I.\nTerns\n(2018) Shore Birds, (2), 12 p. \nSOURCE: Scopus\n",
    );
    assert_has(&old.works[0], json!({"title": "1984", "volume": "120 LNK", "last_page": "9", "citations": 1}));
    assert_eq!(each(&old.works[0]["authors"], "source_ids"), json!([["scopus:5700001"], ["scopus:5700002"]]));
    assert_has(&old.works[1], json!({"venue": {"title": "Shore Birds"}, "issue": "2", "citations": 0}));
    assert_eq!(names(&old.works[1]), ["Hale|I."]);
}

#[test]
fn a_scopus_record_that_is_not_whole_is_refused() {
    refuses(SCOPUS.replacen("SOURCE: Scopus\n", "", 1), &["line 4", "no SOURCE line before line 26"]);
    refuses(SCOPUS.trim_end().trim_end_matches("SOURCE: Scopus"), &["line 25", "ends inside the record"]);
    refuses(SCOPUS.replace("(2021) ", ""), &["line 25", "no line with its year"]);
}

#[test]
fn scopus_states_its_facts() {
    let works = read(
        "Authors,Title,Year,Document Type,Open Access,EID\nVenn O.,Kelp,2020,Retracted,\"All Open Access, Green\",2-s2.0-1\n\
         Venn O.,Terns,2020,Erratum,,2-s2.0-2\n",
    )
    .works;
    assert_has(
        &works[0],
        json!({"genre": "article", "retracted": true, "open_access": true, "kind": "journal-article"}),
    );
    assert_has(&works[1], json!({"genre": "correction", "retracted": null, "open_access": false}));
    let bibtex =
        "@ARTICLE{a, title = {Kelp}, type = {Letter}, note = {Cited by: 2; All Open Access}, source = {Scopus}}";
    assert_has(&read(bibtex).works[0], json!({"genre": "letter", "open_access": true}));
    let ris = "TY  - CONF\nTI  - Kelp\nT2  - Reefs 2019\nT3  - Notes on Kelp\nDB  - Scopus\nER  - \n";
    let paper = json!({"venue": {"title": "Notes on Kelp"}, "container": "Reefs 2019", "open_access": null});
    assert_has(&read(ris).works[0], paper);
}

#[test]
fn cochrane_is_read() {
    let Read { report, works, .. } = read(COCHRANE);
    assert_has(&report, json!({"format": "Cochrane Library text", "notes": []}));
    assert_has(
        &works[0],
        json!({
            "identifiers": [["local", "CN-00000001"], doi("10.5555/tides_1"), ["pmid", "101"]], "year": 2020,
            "first_page": "959", "last_page": "975", "index_terms": ["kelp", "Cough", "Humans"], "stated_authors": 3,
            "abstract": "AIM: To soothe.", "genre": "abstract", "kind": "journal-article", "citations": null,
        }),
    );
    assert_eq!(names(&works[0]), ["Venn|O. P.", "van der Plaat|M.-J."]);
    assert_has(&works[1], json!({"genre": "review", "kind": "journal-article"}));
    refuses(COCHRANE.split("YR: 2021").next().unwrap(), &["line 21", "ends inside the record"]);
    read(COCHRANE.split("Record #2").next().unwrap()).assert_noted("records may be missing");
}

#[test]
fn endnote_xml_is_read() {
    let works = read(ENDNOTE).works;
    assert_has(
        &works[0],
        json!({
            "title": "Kelp drift", "identifiers": [doi("10.5555/tides_1"), ["wos", "000000000000001"]],
            "venue": {"title": "Tides & Reefs", "issns": ["0000-0019"]}, "last_page": "975", "keywords": ["Kelp"],
            "citations": 12, "stated_references": 66, "genre": "review", "countries": ["PE", "NO"], "language": "English",
            "affiliations": ["Lake Univ, Lima, Peru.", "Shore Inst, Oslo, Norway."],
            "groups": [{"name": "Tern Birds Count", "after": 2}],
        }),
    );
    assert_eq!(names(&works[0]), ["Venn|Orla P.", "Ordóvez|Pía"]);
    assert_is_the_chapter(&works[1], "Hale|Ida");
}

#[test]
fn the_department_of_a_thesis_is_no_journal() {
    let thesis = "<xml><records><record><ref-type name=\"Thesis\">32</ref-type><titles><title>Kelp</title>\
                  <secondary-title>Department of Tides</secondary-title></titles></record></records></xml>";
    assert_has(&read(thesis).works[0], json!({"genre": "thesis", "venue": null}));
}

#[test]
fn csl_json_is_read() {
    let Read { report, works, .. } = read(CSL);
    assert_eq!(report["format"], "CSL-JSON");
    assert_has(
        &works[0],
        json!({
            "title": "Kelp drift", "identifiers": [doi("10.5555/tides_1"), ["pmid", "101"]], "year": 2020, "volume": "11",
            "venue": {"title": "Tides & Reefs", "issns": ["0000-0019", "0000-0027"]}, "kind": "journal-article",
            "keywords": ["kelp", "cold water"], "groups": [{"name": "KELP Consortium", "after": 2}], "language": "en-GB",
        }),
    );
    assert_eq!(names(&works[0]), ["Venn|Orla P.", "van der Plaat|Mieke"]);
    assert_is_the_chapter(&works[1], "Ordóvez|Pía");
    assert_eq!(works[1]["identifiers"], json!([doi("10.5555/terns")]));
    assert_eq!(read(format!("{{\"items\": {CSL}}}")).works, works);
}

#[track_caller]
fn assert_is_the_chapter(work: &Value, author: &str) {
    let series = json!({"title": "Lecture Notes on Kelp"});
    assert_has(work, json!({"venue": series, "container": "Shore Birds", "kind": "book-chapter", "year": 2021}));
    assert_eq!(names(work), [author]);
}
