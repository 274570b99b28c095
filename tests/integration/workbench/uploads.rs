//! Loading files that a request brings.

use std::io::{Cursor, Write};
use std::time::Duration;

use serde_json::{Value, json};

use super::{Bench, UPLOADS, accepted, export, form, job_folders, ris};
use crate::support::{Lotka, assert_holds, eventually, items, paper};

fn names(files: &Value) -> Vec<&str> {
    items(files).map(|file| file["name"].as_str().unwrap()).collect()
}

#[test]
fn an_upload_gives_what_the_command_gives_after_a_dry_run_that_stores_nothing() {
    let (lotka, other) = (Lotka::new(), Lotka::new());
    let bench = Bench::start(&lotka, &[]);
    other.write_papers("tables", &[paper("p1", "LundF HaleB").of(2001)]);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["article.csv", "authorship.csv"] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(&std::fs::read(other.path("tables").join(name)).unwrap()).unwrap();
    }
    let files = [
        ("tables.zip", archive.finish().unwrap().into_inner()),
        ("savedrecs.txt", export().into()),
        ("notes.txt", "Hello".into()),
    ];

    let tried = bench.done(bench.upload("dry_run=true", &files));
    assert_holds(&tried, &json!({"outcome": "dry_run", "totals": {"articles": 4}}), "the dry run");
    assert_eq!((bench.articles(), bench.server.rows("/v1/sources").len()), (json!(0), 0));

    let report = bench.done(bench.upload("name=March", &files));
    assert_eq!(bench.server.get("/v1/stats/overview")["data_version"], report["data_version"]);
    other.folder("in", &files);
    let expected: Value = serde_json::from_str(&other.load(&["in"]).to_string().replace("\"in/", "\"")).unwrap();
    for field in ["outcome", "files", "skipped_files", "totals", "notes"] {
        assert_eq!(report[field], expected[field], "{field}");
    }
    let source = bench.server.get("/v1/sources/1");
    assert_eq!((&source["name"], names(&source["files"])), (&json!("March"), names(&report["files"])));
    assert_eq!(bench.done(bench.upload("name=March", &files))["outcome"], "unchanged");
    eventually("the files are gone", || job_folders(&lotka) == 0);
    let is_logged = |line: &str| ["INFO", "id=2", "by=127.0.0.1", "Load March"].iter().all(|part| line.contains(part));
    assert!(bench.server.output().lines().any(is_logged), "{}", bench.server.output());
}

#[test]
fn a_files_name_is_only_a_label_and_nothing_shows_a_path_of_the_server() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &[]);
    lotka.folder("private", &[("kept.ris", ris("Never uploaded"))]);
    let absolute = lotka.path("private/kept.ris").display().to_string();
    let given = ["../../private/kept.ris", &absolute, "..", "postgres://orla@127.0.0.1:1/papers", "C:\\in\\søk.ris"];
    let files: Vec<_> =
        given.iter().zip(["Ash", "Elm", "Oak", "Fir", "Yew"]).map(|(name, title)| (*name, ris(title))).collect();
    let report = bench.done(bench.upload("", &files));
    assert_eq!(names(&report["files"]), ["file", "kept (2).ris", "kept.ris", "papers", "søk.ris"]);
    assert_eq!(std::fs::read_to_string(&absolute).unwrap(), ris("Never uploaded"));
    assert_eq!(bench.server.rows("/v1/articles?q=never").len(), 0);

    assert!(bench.failed(bench.upload("", &[("list.txt", &absolute)])).contains("list.txt: in no format"));
    assert!(bench.failed(bench.upload("", &[("broken.zip", "PK\x03\x04 and no more")])).starts_with("broken.zip: "));
    assert_eq!(bench.articles(), 5);
    let shown =
        [bench.send("GET", "jobs").text(), bench.server.request("/v1/sources/1").text(), report.to_string()].concat();
    assert!(!shown.contains("lotka-job") && !shown.contains(lotka.path("data").to_str().unwrap()), "{shown}");
}

#[test]
fn an_encoding_and_columns_are_taken_as_the_flags_are() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &[]);
    assert!(items(&bench.server.get("/v1/workbench")["column_fields"]).any(|field| field == "authors"));
    let table = [("liste.csv", b"Titel;Wer\nK\xfcste;Lund, Bo\n")];
    bench.done(bench.upload("encoding=latin-1&column=title=Titel&column=authors=Wer", &table));
    assert_eq!(bench.server.rows("/v1/authors/LundB/articles")[0]["title"], "Küste");
}

#[test]
fn an_upload_streams_to_the_disk_past_the_deadline_and_one_that_stalls_or_breaks_off_leaves_nothing() {
    let lotka = Lotka::new();
    let bench = Bench::start(&lotka, &["--timeout", "2s", "--client-timeout", "6s"]);
    let body = form(&[("savedrecs.txt", export())]);
    let begin = || {
        let mut upload = bench.begin(UPLOADS, &format!("Content-Length: {}", body.len()));
        upload.0.write_all(&body[..200]).unwrap();
        upload
    };
    let (mut slow, stalled, broken) = (begin(), begin(), begin());
    let is_on_the_disk = |entry: &std::fs::DirEntry| entry.path().join("0").metadata().is_ok_and(|file| file.len() > 0);
    eventually("each is being written", || {
        lotka.path("data").read_dir().unwrap().flatten().filter(is_on_the_disk).count() == 3
    });
    drop(broken);
    for piece in body[200..].chunks(body.len() / 5) {
        std::thread::sleep(Duration::from_millis(700));
        slow.0.write_all(piece).unwrap();
    }
    assert!(slow.answer().starts_with("HTTP/1.1 202"));
    assert!(stalled.answer().contains("nothing came for 6s"));
    bench.ended("1", "done");
    eventually("the files are gone", || job_folders(&lotka) == 0);
    assert_eq!(accepted(bench.upload("", &[("a.ris", ris("Ash"))])), "2");
}
