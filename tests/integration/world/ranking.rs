use serde_json::{Value, json};

use super::result::{AQUATIC, invented, work};
use super::{INVALID, NEEDS_WORLD, column, prepared, ready, refused};
use crate::support::{assert_holds, eventually, paper};

const WORLD: &str = "/v1/top-authors?population=world";

#[test]
fn the_ranking_keeps_ties_at_its_edge_on_pages_and_in_a_download() {
    let lotka = prepared();
    let server = lotka.serve(&["world"]);
    // Each author's rank, and the number in their id.
    let expected: [(&str, &[(i64, i64)]); 6] = [
        ("&percent=2", &[(1, 1), (2, 2), (3, 3), (4, 4), (4, 5)]),
        ("&percent=1.5", &[(1, 1), (2, 2), (3, 3)]),
        ("&percent=1.51", &[(1, 1), (2, 2), (3, 3), (4, 4), (4, 5)]),
        ("&percent=2&by=citations", &[(1, 2), (2, 1), (3, 5), (4, 3)]),
        ("&percent=2&by=h_index", &[(1, 1), (1, 3), (3, 2), (4, 4)]),
        ("&by=h_index", &[(1, 1), (1, 3)]),
    ];
    for (query, ranked) in expected {
        let rows = server.rows(&format!("{WORLD}{query}&limit=1"));
        let row = |(rank, number): &(i64, i64)| json!({"rank": rank, "source_id": format!("openalex:A{number}")});
        assert_holds(&json!(rows), &ranked.iter().map(row).collect(), query);
        assert_eq!(server.get(&format!("{WORLD}{query}"))["results"], json!(rows), "{query}");

        let download = server.request(&format!("{WORLD}{query}&format=csv"));
        let mut reader = csv::Reader::from_reader(&download.body[..]);
        assert!(reader.headers().unwrap().iter().take(4).eq(["rank", "id", "source_id", "name"]));
        let cells = |line: csv::StringRecord| json!([line[0].parse::<i64>().unwrap(), &line[1], &line[2], &line[3]]);
        let flat = |row: &Value| json!([row["rank"], row["id"].as_str().unwrap_or(""), row["source_id"], row["name"]]);
        let lines: Value = reader.records().map(Result::unwrap).map(cells).collect();
        assert_eq!(lines, rows.iter().map(flat).collect::<Value>(), "{query}");
    }

    let page = server.get(&format!("{WORLD}&percent=2"));
    let meta =
        json!({"count": 5, "by": "publications", "population": 200, "cutoff": 4, "world": {"date": "2026-06-25"}});
    assert_holds(&page["meta"], &meta, "meta");
    let last = json!({
        "id": null, "name": "Ulla Tarn, Kelp & Co", "orcid": null, "publications": 8, "citations": 400,
        "avg_citations": 50, "h_index": 4, "g_index": 5, "i10_index": 3, "first_year": 2001, "field": AQUATIC,
        "ranks": {"publications": 4, "citations": 3, "h_index": 5},
        "top_journal": {"title": "Tides", "publications": 3, "share": 0.375, "tied_with": [{"id": "2049-3630"}]},
        "most_productive_year": {"year": 2010, "publications": 4, "avg_citations": 1.5, "tied_with": [2012]},
        "most_influential_year": {"year": 2005, "avg_citations": 20, "tied_with": []},
    });
    assert_holds(&page["results"][4], &last, "Tarn");
}

#[test]
fn what_the_job_did_not_work_out_is_refused() {
    let lotka = prepared();
    let server = lotka.serve(&["tables"]);
    assert!(refused(&server, WORLD, NEEDS_WORLD, "population").contains("lotka world"));
    lotka.load_beside(&server, &["world", "--baseline-only"]);
    let detail = refused(&server, &format!("{WORLD}&percent=2.01"), NEEDS_WORLD, "percent");
    assert!(detail.contains("top 2%") && detail.contains("--percent 2.01"), "{detail}");
    for by in ["g_index", "mncs"] {
        refused(&server, &format!("{WORLD}&by={by}"), NEEDS_WORLD, "by");
    }
    for given in ["from_year=2020", "category=cs.DS", "journal=Nowhere", "min_publications=2", "baseline=world"] {
        refused(&server, &format!("{WORLD}&{given}"), INVALID, given.split('=').next().unwrap());
    }
    assert_eq!(server.get("/v1/top-authors?population=collection")["results"][0]["id"], "Ada");

    // The usual 0.01% would be too much to ask of this one.
    invented().with("percent", 0.001).write(&lotka, "narrow");
    lotka.load_beside(&server, &["narrow", "--baseline-only"]);
    assert_eq!(column(&server.rows(WORLD), "name"), json!(["Orla Venn"]));
    refused(&server, &format!("{WORLD}&percent=0.01"), NEEDS_WORLD, "percent");
}

#[test]
fn an_id_follows_the_author_in_the_collection() {
    let lotka = prepared();
    lotka.load(&["world", "--baseline-only"]);
    let server = lotka.serve(&[]);
    let ids = || column(&server.rows(&format!("{WORLD}&percent=2")), "id");
    let own = |id: &str| ready(&server).get(&format!("/v1/authors/{id}"))["world"]["own"]["source_id"].clone();
    lotka.load_beside(&server, &["world"]);
    assert_eq!(ids(), json!(["VennO", "HoltB", "MarskI", null, null]));

    lotka.folder("later", &[("works.jsonl", work(6, &[4], 1, None).to_string())]);
    lotka.load_beside(&server, &["later"]);
    assert_eq!((ids(), own("BrillT")), (json!(["VennO", "HoltB", "MarskI", "BrillT", null]), json!("openalex:A4")));

    lotka.must(&["authors", "merge", "QuillG", "BrillT"]);
    eventually("the merge shows", || ids() == json!(["VennO", "HoltB", "MarskI", "QuillG", null]));
    assert_eq!(own("QuillG"), "openalex:A4");
    // Of two in the snapshot, they have the figures of the one with most works.
    lotka.must(&["authors", "merge", "MarskI", "HoltB"]);
    eventually("the next shows", || ids() == json!(["VennO", "MarskI", "MarskI", "QuillG", null]));
    assert_eq!(own("MarskI"), "openalex:A2");
}

#[test]
fn the_authors_of_a_classic_world_are_found_by_their_ids() {
    let lotka = prepared();
    let mut classic = invented().with("source", "classic");
    for (author, id) in classic.parts.get_mut("authors/part-0.json").unwrap().iter_mut().zip(["Ben", "Dee"]) {
        author["source_id"] = format!("local:{id}").into();
    }
    classic.write(&lotka, "classic");
    lotka.load(&["classic", "tables", "--baseline-only"]);
    let server = lotka.serve(&[]);
    let ids = || column(&server.rows(&format!("{WORLD}&percent=1")), "id");
    assert_eq!(ids(), json!(["Ben", null]));
    lotka.write_papers("later", &[paper("new", "Dee")]);
    lotka.load_beside(&server, &["later"]);
    assert_eq!(ids(), json!(["Ben", "Dee"]));
    lotka.must(&["authors", "merge", "Ada", "Dee"]);
    eventually("the merge shows", || ids() == json!(["Ben", "Ada"]));
}
