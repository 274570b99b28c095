//! What the job will not do.

use std::fs;

use serde_json::json;

use super::job::{Found, Job, submit, world};
use super::works::{gzip, write_parts};
use crate::invented::{ARTICLE, CLEAN, lines, openalex};
use crate::support::{Lotka, Run};

const PART: &str = "updated_date=2026-01-01/part_0000.gz";

/// The words after `lotka world`, and what it must say. Each has an `--out` of its own, unless it names one.
const CASES: [(&str, &str); 21] = [
    ("nowhere", "there is nothing at"),
    ("empty", "found no works in empty"),
    ("cut", "part_0000.gz is cut short or damaged; download it again"),
    ("cut-plain", "works.jsonl is cut short"),
    ("cut-to-nothing", "part_0000.gz is cut short"),
    ("cut-parquet", "part_0000.parquet is cut short or damaged"),
    ("cut-deletions", "deleted_ids.csv.gz is cut short or damaged"),
    ("missing", "lacks updated_date=2026-01-01/part_0000.gz, which its manifest lists"),
    ("resized", "bytes, and the manifest says"),
    ("fewer", "has 200 works, and the manifest says 201"),
    ("bad-manifest", "manifest.json is damaged"),
    ("mixed", "mixes Parquet and JSON Lines"),
    ("two", "both hold works; name one of them"),
    ("prose", "found no work that counts"),
    ("whole --out used", "used is not an empty folder"),
    ("whole --out finished", "finished already holds a result"),
    ("articles", "has no table of authorships"),
    ("headless", "header that names article_id and author_id"),
    ("workbook", "save it as CSV"),
    ("tables --citations references", "has no citations.csv"),
    ("tables --with-country NO", "leave out --with-organization and --with-country"),
];

fn write_snapshots(lotka: &Lotka) {
    let text = lines(&Vec::from_iter((1..=200).map(openalex)));
    let packed = gzip(&text);
    let half = |bytes: &[u8]| bytes[..bytes.len() / 2].to_vec();
    for folder in
        ["whole", "missing", "resized", "fewer", "bad-manifest", "cut-deletions", "two/a/works", "two/b/works"]
    {
        write_parts(lotka, folder, std::slice::from_ref(&text));
    }
    fs::create_dir(lotka.path("empty")).unwrap();
    fs::remove_file(lotka.path("missing").join(PART)).unwrap();
    fs::write(lotka.path("resized").join(PART), half(&packed)).unwrap();
    let manifest = json!({"entries": [{"url": format!("s3://invented/{PART}"), "meta": {"record_count": 201}}]});
    lotka.folder("fewer", &[("manifest.json", manifest.to_string())]);
    lotka.folder("bad-manifest", &[("manifest.json", "{\"files\": [")]);
    lotka.folder("cut/updated_date=2026-01-01", &[("part_0000.gz", half(&packed))]);
    lotka.folder("cut-plain", &[("works.jsonl", &text[..text.len() - 20])]);
    lotka.folder("cut-to-nothing", &[("part_0000.gz", "")]);
    lotka.folder("cut-parquet", &[("part_0000.parquet", "PAR1 and no more of it")]);
    lotka.folder("cut-deletions", &[("deleted_ids.csv.gz", half(&packed))]);
    lotka.folder("mixed", &[("a.jsonl", &text), ("b.parquet", &text)]);
    lotka.folder("prose", &[("works.jsonl", "Tides\nand dunes\n")]);
    lotka.folder("used", &[("notes.txt", "mine")]);
    lotka.folder("finished", &[("lotka-world.json", "{\"format\": 1, \"finished\": true}")]);
    lotka.folder("tables", &CLEAN);
    lotka.folder("articles", &[("article.csv", ARTICLE)]);
    lotka.folder("headless", &[("article.csv", ARTICLE), ("authorship.csv", "p1,OakA\n")]);
    lotka.folder("workbook", &[("article.xlsx", "")]);
}

#[test]
fn each_fault_stops_the_job_and_says_what_to_do() {
    let lotka = Lotka::new();
    write_snapshots(&lotka);
    let mut command = submit(&lotka);
    // A cluster may be set to pass over what the job must not.
    command.args(["--conf", "spark.sql.files.ignoreCorruptFiles=true", "--py-files", "job0/lotka_world.zip"]);
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/integration/spark/refusals.py"));
    for (at, (words, _)) in CASES.iter().enumerate() {
        let out = if words.contains("--out") { String::new() } else { format!("--out out{at}") };
        lotka.must(&Vec::from_iter(format!("world {words} {out} --write-job job{at}").split_whitespace()));
        command.arg(format!("job{at}/job.py"));
    }
    Job::start(&lotka, command).ends_with(0);

    let said = |at| fs::read_to_string(lotka.path(&format!("job{at}/said"))).unwrap();
    let answers = CASES.iter().enumerate().map(|(at, case)| (case, said(at)));
    let wrong = Vec::from_iter(answers.filter(|(case, said)| !said.starts_with("error: ") || !said.contains(case.1)));
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert_eq!(fs::read_to_string(lotka.path("used/notes.txt")).unwrap(), "mine");
    lotka.run(&["load", "out2"]).assert_fails("has not finished");
}

#[test]
fn with_no_spark_the_message_says_how_to_get_it() {
    let lotka = Lotka::new();
    Run::of(world(&lotka, Found::Nowhere, "snapshot --out out", &[])).assert_fails("pip install pyspark");
}
