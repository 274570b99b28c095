use std::fs::File;
use std::io::Write;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use super::result::{AQUATIC, cell, invented, work};
use super::{NEEDS_WORLD, column, overview, prepared, ready, refused};
use crate::support::{Server, assert_holds, eventually};

const TOP: &str = "/v1/top-authors?population=world&percent=2";

fn score(server: &Server, article: &str) -> Value {
    ready(server).get(&format!("/v1/articles/{article}?baseline=world"))["impact"]["ncs"].clone()
}

/// The number of articles, and whether the world's works are among them.
fn holdings(server: &Server) -> Value {
    let overview = overview(server);
    json!([overview["articles"], overview["world"]["works_loaded"]])
}

#[test]
fn a_folder_its_summary_and_a_zip_of_it_are_one_result() {
    let lotka = prepared();
    let mut archive = zip::ZipWriter::new(File::create(lotka.path("world.zip")).unwrap());
    for (name, bytes) in invented().files() {
        archive.start_file(format!("world/{name}"), SimpleFileOptions::default()).unwrap();
        archive.write_all(&bytes).unwrap();
    }
    archive.finish().unwrap();
    // What the summary does not list is no part of it.
    lotka.folder("world/works", &[("stray.jsonl", work(8, &[1], 0, None).to_string())]);
    let mut summary = invented().with("works_loaded", true).summary;
    summary.as_object_mut().unwrap().retain(|name, _| !["format", "finished"].contains(&name.as_str()));

    let server = lotka.serve(&[]);
    let sources = ["world", "world/lotka-world.json", "world.zip"];
    for source in sources {
        let version = lotka.load_beside(&server, &[source, "--replace"])["data_version"].clone();
        assert_holds(&overview(&server), &json!({"articles": 5, "authors": 4, "world": summary}), source);
        assert_eq!((server.rows(TOP).len(), score(&server, "openalex:W1")), (5, json!(5.0)), "{source}");
        for again in sources {
            assert_eq!(lotka.load(&[again])["data_version"], version, "{again} after {source}");
        }
        lotka.load_beside(&server, &["tables", "--replace"]);
        lotka.must(&["world", "--remove"]);
    }
}

#[test]
fn a_baseline_leaves_a_collection_alone() {
    let lotka = prepared();
    let server = lotka.serve(&["tables"]);
    let collection = || {
        let mut authors = ready(&server).rows("/v1/top-authors?percent=100");
        authors.iter_mut().for_each(|author| drop(author.as_object_mut().unwrap().remove("world")));
        (server.rows("/v1/articles"), authors)
    };
    let before = collection();
    // Its works need not have been copied.
    std::fs::remove_dir_all(lotka.path("world/works")).unwrap();
    let version = lotka.load_beside(&server, &["world", "--baseline-only"])["data_version"].clone();
    assert_eq!(collection(), before);
    assert_eq!((holdings(&server), score(&server, "both")), (json!([6, false]), json!(2.5)));
    assert_eq!(lotka.load(&["world", "--baseline-only"])["data_version"], version);
}

#[test]
fn a_baseline_may_come_before_any_article() {
    let lotka = prepared();
    lotka.load(&["world", "--baseline-only"]);
    let server = lotka.serve(&[]);
    assert_eq!(holdings(&server), json!([0, false]));
    assert_eq!(column(&server.rows(TOP), "id"), json!([null, null, null, null, null]));
    let impact = &ready(&server).get("/v1/stats/overview?baseline=world")["impact"];
    assert_holds(impact, &json!({"reason": "no_scored_articles", "without_world_cell": 0}), "with no article");

    lotka.load_beside(&server, &["tables"]);
    assert_eq!((holdings(&server), score(&server, "both")), (json!([6, false]), json!(2.5)));
    assert_eq!(server.get("/v1/authors/Ada")["world"]["ranks"]["publications"], 6);
}

#[test]
fn a_newer_result_replaces_the_old_under_a_running_server() {
    let lotka = prepared();
    let server = lotka.serve(&["tables", "world"]);
    assert_eq!((score(&server, "openalex:W1"), score(&server, "both")), (json!(5.0), json!(2.5)));
    let cursor = server.get(&format!("{TOP}&limit=1"))["meta"]["next_cursor"].as_str().unwrap().to_owned();

    let first = invented().parts["authors/part-0.json"][..1].to_vec();
    let cells = vec![cell("field", Some(AQUATIC), &[(10, 40)])];
    let newer = invented().with("date", "2026-09-01").with("percent", 0.5);
    newer.holding("cells/part-0.json.gz", cells).holding("authors/part-0.json", first).write(&lotka, "newer");
    let report = lotka.load_beside(&server, &["newer", "--baseline-only"]).to_string();
    assert!(report.contains("The snapshot of 2026-06-25 is no longer the world. The works that came"), "{report}");

    assert_eq!(holdings(&server), json!([11, true]));
    assert_eq!((score(&server, "openalex:W1"), score(&server, "both")), (json!(2.0), Value::Null));
    assert_eq!(column(&server.rows("/v1/top-authors?population=world&percent=0.5"), "id"), json!(["VennO"]));
    assert_holds(&server.get("/v1/authors/HoltB")["world"], &json!({"date": "2026-09-01", "own": null}), "Holt");
    refused(&server, &format!("{TOP}&limit=1&cursor={cursor}"), NEEDS_WORLD, "percent");
}

#[test]
fn the_world_outlasts_a_replacement_and_goes_only_when_it_is_removed() {
    let lotka = prepared();
    let server = lotka.serve(&["world"]);
    lotka.load_beside(&server, &["tables"]);
    assert_eq!(holdings(&server), json!([11, true]));
    lotka.load_beside(&server, &["tables", "--replace"]);
    assert_eq!((holdings(&server), score(&server, "both")), (json!([6, false]), json!(2.5)));
    assert_eq!(server.rows(TOP)[0]["id"], Value::Null);
    lotka.load_beside(&server, &["world"]);
    assert_eq!((holdings(&server), &server.rows(TOP)[0]["id"]), (json!([11, true]), &json!("VennO")));

    lotka.must(&["world", "--remove"]);
    eventually("the world is gone", || holdings(&server) == json!([11, null]));
    assert_eq!(ready(&server).get("/v1/authors/VennO").get("world"), None);
    assert_eq!(server.get("/v1/authors/VennO/ego-network")["graph"].get("partial"), None);
    refused(&server, TOP, NEEDS_WORLD, "population");
    refused(&server, "/v1/authors/Ada?baseline=world", NEEDS_WORLD, "baseline");
    lotka.run(&["world", "--remove"]).assert_fails("holds no result of `lotka world`");
}

#[test]
fn removing_its_source_takes_out_the_world_with_its_works() {
    let lotka = prepared();
    let server = lotka.serve(&["tables"]);
    let before = server.rows("/v1/top-authors?percent=100&by=mncs");
    lotka.load_beside(&server, &["world"]);
    assert_eq!(holdings(&server), json!([11, true]));
    lotka.must(&["sources", "remove", "world"]);
    eventually("the world is gone", || holdings(&server) == json!([6, null]));
    assert_eq!(ready(&server).rows("/v1/top-authors?percent=100&by=mncs"), before);
}
