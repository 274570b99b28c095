//! OpenAlex's snapshot, in both its formats.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use super::equality::assert_same_as_a_plain_load;
use super::job::{Found, Job, TWO_EXECUTORS, events, logging, submit, summary, world};
use super::works::{Work, family_name, gzip, invent, write_parts};
use crate::invented::lines;
use crate::support::{Lotka, assert_holds, consumer, items};

/// Between them, every genre.
#[rustfmt::skip]
const TYPES: [&str; 20] = [
    "retraction", "erratum", "book-review", "conference-abstract", "letter", "editorial", "news", "review", "dataset",
    "dissertation", "conference-paper", "book-chapter", "reference-entry", "book", "preprint", "peer-review",
    "data-paper", "Review ", "report", "",
];

pub fn author(number: usize) -> Value {
    let orcid = (number == 1).then_some("https://orcid.org/0000-0000-0000-001X");
    let (id, name) = (format!("https://openalex.org/A{}", number + 1), format!("Orla {}", family_name(number)));
    json!({"author": {"id": id, "display_name": name, "orcid": orcid}})
}

/// Those who are in no ranking of the world.
pub fn unidentified() -> [Value; 3] {
    let placeholder = |id, name| json!({"id": format!("https://openalex.org/{id}"), "display_name": name});
    [
        json!({"author": {"id": null, "display_name": "Tavi Okoro"}, "raw_author_name": "Tavi Okoro"}),
        json!({"author": placeholder("A9999999999", "NULL AUTHOR_ID"), "raw_author_name": "Ada Oak"}),
        json!({"author": placeholder("A5317838346", "Deleted Author"), "raw_author_name": "Bo Elm"}),
    ]
}

fn location(work: &Work) -> Value {
    let source = match work.journal {
        Some(0) => json!({"display_name": "Coasts", "issn_l": "0000-0019", "issn": ["0000-0019"], "type": "journal"}),
        Some(1) => json!({"display_name": "Seas", "issn_l": null, "issn": ["0000-006x"], "type": "journal"}),
        Some(2) => json!({"display_name": "The Tides & Récifs Review", "issn": null, "type": "journal"}),
        Some(3) => json!({"display_name": "Symposium on Dunes", "type": "conference"}),
        Some(4) => json!({"display_name": "Kelp Archive", "issn_l": "0000-0027", "type": "repository"}),
        Some(_) => json!({"display_name": "Shore eBooks", "type": "ebook platform"}),
        None => return Value::Null,
    };
    let registered = [Some("proceedings-article"), Some("journal-article"), Some("JournalArticle"), None, None];
    let printed = (work.journal == Some(5)).then_some("Handbook of Estuaries");
    json!({"source": source, "raw_source_name": printed, "raw_type": registered[work.kind / 40 % 5]})
}

fn id(number: usize) -> String {
    format!("https://openalex.org/W{}", number + 1)
}

pub fn record(work: &Work) -> Value {
    let subfield =
        |n| json!({"id": format!("https://openalex.org/subfields/190{n}"), "display_name": format!("Sea {n}")});
    json!({
        "id": id(work.number), "title": work.title(), "publication_year": work.year, "cited_by_count": work.citations,
        "type": TYPES.get(work.kind % 40).unwrap_or(&"article"), "primary_location": location(work),
        "primary_topic": work.fields.first().map(|field| json!({"subfield": subfield(field)})),
        "authorships": Vec::from_iter(work.authors.iter().copied().map(author)),
        "referenced_works": Vec::from_iter(work.cites.iter().copied().map(id)),
        "abstract_inverted_index": {"Kelp": [0], "drifts": [1]},
    })
}

pub fn with(mut record: Value, field: &str, value: impl Into<Value>) -> Value {
    record[field] = value.into();
    record
}

pub fn with_authors(mut record: Value, more: impl IntoIterator<Item = Value>) -> Value {
    record["authorships"].as_array_mut().unwrap().extend(more);
    record
}

/// Four parts with these works, and with others that must not count: one of each kind is deleted, out of date, xpac and
/// paratext.
fn parts(works: &[Work]) -> [Vec<Value>; 4] {
    let mut parts = [const { Vec::new() }; 4];
    let group = json!({"author": {"id": "https://openalex.org/A77777", "display_name": "The Kelp Study Group"}});
    for work in works {
        let extra = match work.number % 9 {
            0 => unidentified().into(),
            1 => vec![group.clone()],
            2 => Vec::from_iter(work.authors.first().copied().map(author)),
            _ => Vec::new(),
        };
        parts[1 + work.number % 3].push(with_authors(record(work), extra));
    }
    let stray = |number| record(&Work { number, citations: Some(999), authors: vec![0, 9000], ..works[7].clone() });
    parts[0].extend([stray(5), stray(9001), with(stray(9002), "is_xpac", true)]);
    parts[1].push(with(stray(9003), "is_paratext", true));
    parts
}

const DELETIONS: &str = "work_id,deleted_date\nhttps://openalex.org/W9002,2026-05-01\nW123456,2026-05-01\n";

fn assert_left_out(lotka: &Lotka, works: &[Work], bad_lines: usize) {
    let left_out = json!({"xpac": 1, "paratext": 1, "deleted": 1, "superseded": 1, "bad_lines": bad_lines});
    assert_holds(&summary(lotka), &json!({"works": works.len(), "left_out": left_out}), "the summary");
}

#[test]
fn json_lines_give_the_figures_of_a_plain_load_though_an_executor_is_killed() {
    let (lotka, mut works) = (Lotka::new(), invent(1, 700));
    works[3].authors = (0..2000).collect();
    // A load lets links stand in for a missing count. The job reads references only when it is to count them.
    let uncounted = Vec::from_iter(works.iter().filter(|work| work.citations.is_none()).map(|work| work.number));
    works.iter_mut().for_each(|work| work.cites.retain(|cited| !uncounted.contains(cited)));
    lotka.folder("clean", &[("works.jsonl", lines(&Vec::from_iter(works.iter().map(record))))]);

    let mut parts = parts(&works);
    // An id need not come first, nor a number be bare.
    let first = parts[2][0].as_object_mut().unwrap();
    let own = first.shift_remove("id").unwrap();
    first.insert("id".to_owned(), own);
    parts[2][1]["publication_year"] = json!(parts[2][1]["publication_year"].as_i64().map(|year| year.to_string()));
    let mut texts = parts.each_ref().map(|part| lines(part));
    let [cut, unread] = [record(&works[3]).to_string(), with(record(&works[6]), "cited_by_count", "many").to_string()];
    texts[1] += &format!("{}\nnot JSON\n{{\"title\": \"No id\"}}\n{unread}\n", &cut[..300]);
    let folder = "snapshot/data/jsonl/works";
    write_parts(&lotka, folder, &texts);
    lotka.folder(folder, &[("deleted_ids.csv.gz", gzip(DELETIONS))]);
    // Neither a part that the manifest no longer lists nor an earlier result is read.
    let unlisted = gzip(&lines(&[record(&Work { number: 9004, ..works[7].clone() })]));
    lotka.folder(&format!("{folder}/updated_date=2025-01-01"), &[("part_0000.gz", &unlisted)]);
    lotka.folder("snapshot/earlier/works", &[("part-00000.txt.gz", &unlisted)]);
    lotka.folder("snapshot/earlier", &[("lotka-world.json", "{}")]);

    let (words, logging) = (format!("snapshot --out out --percent 100 --master {TWO_EXECUTORS}"), logging(&lotka));
    let mut job =
        Job::start(&lotka, world(&lotka, Found::BySparkHome, &words, &logging.each_ref().map(String::as_str)));
    job.wait_for("Working out every author's figures");
    let executors = Vec::from_iter(job.processes().into_iter().filter(|one| one.1.contains("ExecutorBackend")));
    assert_eq!(executors.len(), 2);
    job.wait_until("an executor wrote", |_| executors.iter().any(|executor| kill_if_writing(executor.0)));
    let printed = job.ends_with(0);

    let is_lost = |task: &Value| task["Task End Reason"]["Reason"] == "ExecutorLostFailure";
    assert!(events(&lotka, "TaskEnd").iter().any(is_lost), "no task was lost");
    assert!(printed.contains("Bad lines: 2 in updated_date=2026-02-01/part_0000.gz"), "{printed}");
    assert!(printed.contains(&format!("Works with no count of citations: {}.", uncounted.len())), "{printed}");
    assert_left_out(&lotka, &works, 4);
    assert_eq!(summary(&lotka)["date"], "2026-06-25");
    assert!(!lotka.path("out/scratch").exists());
    let authors = assert_same_as_a_plain_load(&lotka, "");
    assert!(authors.iter().any(|author| items(&author["top_journal"]["tied_with"]).count() > 1));
}

/// It is frozen for a second look, so that it cannot finish its file before it dies.
fn kill_if_writing(executor: Pid) -> bool {
    let is_writing = || {
        let open = fs::read_dir(format!("/proc/{executor}/fd")).unwrap().flatten();
        open.flat_map(|file| fs::read_link(file.path())).any(|path| path.iter().any(|name| name == "_temporary"))
    };
    is_writing() && {
        kill(executor, Signal::SIGSTOP).unwrap();
        let still = is_writing();
        kill(executor, if still { Signal::SIGKILL } else { Signal::SIGCONT }).unwrap();
        still
    }
}

#[test]
fn a_written_job_counts_the_references_in_parquet_without_self_citations() {
    let (lotka, works) = (Lotka::new(), invent(2, 600));
    // Impact is always of reported counts.
    let recounted = |work: &Work| with(record(work), "cited_by_count", work.cited_by_others(&works));
    lotka.folder("clean", &[("works.jsonl", lines(&Vec::from_iter(works.iter().map(recounted))))]);

    let folder = "snapshot/data/parquet/works";
    lotka.folder(folder, &[("deleted_ids.csv", DELETIONS)]);
    let mut parts = parts(&works);
    parts[1].push(with(record(&works[6]), "publication_year", -1));
    let in_part = |(month, part): (usize, Vec<Value>)| {
        let file = lotka.path(&format!("{folder}/updated_date=2026-0{month}-01/part_0000.parquet"));
        part.into_iter().map(move |record| {
            let summary = record["abstract_inverted_index"].to_string();
            with(with(record, "abstract_inverted_index", summary), "file", file.to_str())
        })
    };
    consumer("write_parquet.py", &[], lines(&Vec::from_iter((1..).zip(parts).flat_map(in_part))).as_bytes());

    let words = "world snapshot --out out --percent 100 --citations references-without-self --write-job job";
    let advice = lotka.must(&Vec::from_iter(words.split(' '))).stdout;
    let mut command = submit(&lotka);
    command.args(advice.split_once("spark-submit").unwrap().1.split_whitespace());
    Job::start(&lotka, command).ends_with(0);

    assert_left_out(&lotka, &works, 1);
    assert_holds(&summary(&lotka), &json!({"date": "2026-04-01", "citations": "references_without_self"}), "it");
    assert_same_as_a_plain_load(&lotka, "&self_citations=exclude_any");
}
