//! What only a whole load shows of the readers. Their records are tested beside them, in src/sources.

use serde_json::{Value, json};

use crate::invented::{arxiv, lines, openalex};
use crate::support::{Lotka, Server};

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Makes the file the whole collection, and gives its part of the report.
#[track_caller]
fn load(lotka: &Lotka, server: &Server, content: impl AsRef<[u8]>, flags: &[&str]) -> Value {
    lotka.folder(".", &[("export", content)]);
    lotka.load_beside(server, &[&["export", "--replace"], flags].concat())["files"][0].take()
}

#[test]
fn every_sample_export_is_stored_and_is_unchanged_when_loaded_again() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    let names = "wos.txt wos-tab.txt wos.bib scopus.csv scopus.bib scopus.ris library.bib library.ris pubmed.nbib \
                 pubmed.xml dimensions.csv openalex.csv bibliometrix.csv openalex.jsonl crossref.json arxiv.jsonl \
                 datacite.json emdb.jsonl slim.jsonl inspire.jsonl solr.json";
    let names: Vec<&str> = names.split(' ').collect();
    lotka.folder("all", &names.iter().map(|&name| (name, sample(name))).collect::<Vec<_>>());
    let report = lotka.load_beside(&server, &["all"]);
    let files = report["files"].as_array().unwrap();
    assert_eq!(files.len(), names.len());
    assert!(files.iter().all(|file| file["read"].as_u64() > file["skipped"].as_u64()), "{report:#}");
    assert_eq!(lotka.load(&["all"])["outcome"], "unchanged");
}

#[test]
fn groups_and_placeholders_are_served_as_no_person() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    let authors = || server.get("/v1/stats/overview")["authors"].clone();

    load(&lotka, &server, sample("pubmed.xml"), &[]);
    let book = server.get("/v1/articles/pmid:102");
    assert_eq!(
        json!([book["title"], book["type"], book["authors"], book["groups"]]),
        json!(["Counting terns", "book", [], [{"name": "Tern Study Group", "after": 0}]])
    );
    assert_eq!(authors(), 2);

    let bylines = [
        "Venn, O.P.; Okoro, T.",
        "Venn O.P., Okoro T., Tern Birds Count",
        "Tavi, Venn, O.P., III, Okoro, T.",
        "Venn, O.; the ORBIT Team; KELP Consortium",
    ];
    let rows = bylines.iter().zip(0..).map(|(list, at)| format!("\"{list}\",Paper {at},2020,2-s2.0-{at}\n"));
    load(&lotka, &server, format!("Authors,Title,Year,EID\n{}", rows.collect::<String>()), &[]);
    assert_eq!(server.rows("/v1/top-authors?percent=100").len(), 3);

    let author = |id: Option<&str>, name| json!({"author": {"id": id, "display_name": name}});
    let unknown = |name| {
        let author = json!({"id": "https://openalex.org/A9999999999", "display_name": "NULL AUTHOR_ID"});
        json!({"author": author, "raw_author_name": name})
    };
    let [mut whole, mut short] = [openalex(1), openalex(2)];
    let id = Some("https://openalex.org/A7");
    whole["authorships"] = json!([
        author(id, "Orla van der Plaat"),
        author(None, "KELP Consortium"),
        author(None, "Tam Okoro"),
        unknown("Holt, Ida"),
        unknown("Pell Marsk"),
    ]);
    short["authorships"] = json!([author(id, "O. van der Plaat")]);
    load(&lotka, &server, lines(&[whole, short]), &[]);
    assert_eq!(authors(), 4);
}

#[test]
fn the_flags_reach_the_reader_and_the_last_version_of_a_record_is_served() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    let twice = sample("wos.txt").repeat(2);
    let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(&twice);
    assert_eq!(load(&lotka, &server, bytes, &["--encoding", "windows-1252", "--format", "wos-plain"])["added"], 2);
    let early = server.get("/v1/articles/wos:000000000000002");
    assert_eq!(json!([early["year"], early["year_derived"], early["authors"]]), json!([2024, true, []]));

    let versions = [("cs.DS", "First"), ("cs.DS", "Second"), ("math.CO", "Third")].map(|(category, title)| {
        let mut record = arxiv(1, category, None);
        record["title"] = json!(title);
        record
    });
    assert_eq!(load(&lotka, &server, lines(&versions), &["--category", "CS"])["filtered"], 1);
    assert_eq!(server.get("/v1/articles/arxiv:0901.0001")["title"], "Second");
}

#[test]
fn a_refused_export_is_named_and_stores_nothing() {
    let lotka = Lotka::new();
    let server = lotka.serve(&[]);
    let works = lines(&(1..20_000).map(openalex).collect::<Vec<_>>());
    let cases = [
        (&works[..works.len() - 30], &[][..], "export: line 19999"),
        (&works, &["--format", "solr"], "export: is not in the format solr"),
        (r#"{"meta":{"db_response_time_ms":5},"results":[]}"#, &[], "export: no rows"),
        (r#"{"data": [], "meta": {"total": 0, "totalPages": 0}}"#, &[], "export: no rows"),
    ];
    for (text, flags, message) in cases {
        lotka.folder(".", &[("export", text)]);
        lotka.run(&[&["load", "export"], flags].concat()).assert_fails(message);
    }
    assert_eq!(lotka.sql().run("SELECT count(*) FROM lotka.articles"), ["0"]);
    assert_eq!(server.get("/v1/stats/overview")["articles"], 0);
}
