//! What must hold of a snapshot of any size: even tasks, a driver that stays small, and no half result.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufRead, BufReader};

use flate2::read::MultiGzDecoder;
use nix::sys::signal::{Signal, kill};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::job::{Found, Job, TWO_EXECUTORS, events, logging, running, summary, world};
use super::openalex::{author, unidentified, with_authors};
use super::works::write_parts;
use crate::invented::lines;
use crate::support::{Lotka, entries, eventually, items};

const WORKS: usize = 24_000;
const PARTS: usize = 4;
const PERCENT: f64 = 0.1;
const CHOSEN: &str = "--with-country no --with-country IS --with-organization 0abcdef12,I42";
/// As on a large snapshot, where a shuffle has many tasks and only the top authors are few enough to broadcast.
const AS_IF_LARGE: [&str; 3] = [
    "spark.sql.shuffle.partitions=6",
    "spark.sql.adaptive.coalescePartitions.enabled=false",
    "spark.sql.autoBroadcastJoinThreshold=16k",
];

/// Each work's citations and authors. One author has half the works, and a few works have thousands of authors.
fn invent() -> Vec<(usize, BTreeSet<usize>)> {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let work = |number: usize| {
        let mut authors = BTreeSet::from([30_000, 3_000, 90_000].map(|people| random.random_range(1..people)));
        authors.extend(number.is_multiple_of(2).then_some(0));
        if number % 6000 == 1 {
            authors.extend(100_000 + number..104_000 + number);
        }
        (random.random_range(0..20), authors)
    };
    (0..WORKS).map(work).collect()
}

/// The first four are among `CHOSEN`.
fn place(number: usize) -> Option<Value> {
    let mut place = match number % 1001 {
        0 => json!({"countries": ["NO"]}),
        1 => json!({"countries": null, "institutions": [null, {"country_code": "no"}]}),
        2 => json!({"institutions": [{"id": "https://openalex.org/I7", "ror": "https://ror.org/0abcdef12"}]}),
        3 => json!({"institutions": [{"id": "https://openalex.org/I42", "ror": null}]}),
        4 => json!({"countries": ["SE"], "institutions": [{"id": "https://openalex.org/I420"}]}),
        _ => return None,
    };
    place["raw_author_name"] = json!("Céline Fir");
    Some(place)
}

fn record(number: usize, (citations, authors): &(usize, BTreeSet<usize>)) -> Value {
    let record = json!({
        "id": format!("https://openalex.org/W{number}"), "cited_by_count": citations, "publication_year": 2020,
        "authorships": Vec::from_iter(authors.iter().copied().map(author)),
    });
    with_authors(record, unidentified().into_iter().chain(place(number)))
}

#[test]
fn a_job_that_was_stopped_runs_again_evenly_and_keeps_only_the_top() {
    let (lotka, works) = (Lotka::new(), invent());
    let part = |at| lines(&Vec::from_iter((at..WORKS).step_by(PARTS).map(|number| record(number, &works[number]))));
    write_parts(&lotka, "snapshot/works", &Vec::from_iter((0..PARTS).map(part)));
    let words = format!("snapshot --out out --percent {PERCENT} {CHOSEN}");

    let mut killed = Job::start(&lotka, world(&lotka, Found::OnPath, &words, &[]));
    killed.wait_for("Working out every author's figures");
    drop(killed);
    assert!(lotka.path("out/cells").exists() && lotka.path("out/scratch").exists());
    lotka.run(&["load", "out"]).assert_fails("has not finished");

    let mut stopped = Job::start(&lotka, world(&lotka, Found::OnPath, &words, &[]));
    stopped.wait_for("Reading 4 files");
    let processes = stopped.processes();
    assert!(processes.iter().any(|(_, arguments)| arguments.contains("SparkSubmit")));
    kill(stopped.pid(), Signal::SIGTERM).unwrap();
    assert!(stopped.ends_with(1).contains("left nothing to load"));
    eventually("Spark has ended", || !running().iter().any(|one| processes.iter().any(|own| own.0 == one.0)));
    lotka.run(&["load", "out"]).assert_fails("has not finished");

    let logging = logging(&lotka);
    let settings = Vec::from_iter(logging.iter().map(String::as_str).chain(AS_IF_LARGE));
    let command = world(&lotka, Found::BySparkHome, &format!("{words} --master {TWO_EXECUTORS}"), &settings);
    let printed = Job::start(&lotka, command).ends_with(0);
    assert_eq!(
        Vec::from_iter(printed.lines().filter(|line| line.starts_with("No work"))),
        ["No work has an author of IS."]
    );
    assert_keeps_the_top(&lotka, &works);
    assert_scales(&lotka);
    lotka.load(&["out", "--baseline-only"]);
}

fn assert_keeps_the_top(lotka: &Lotka, works: &[(usize, BTreeSet<usize>)]) {
    let mut careers = BTreeMap::<usize, Vec<usize>>::new();
    for (citations, authors) in works {
        authors.iter().for_each(|&author| careers.entry(author).or_default().push(*citations));
    }
    let figures = |counts: &Vec<usize>| {
        let h = (1..).take_while(|&h| counts.iter().filter(|&&count| count >= h).count() >= h).count();
        [counts.len(), counts.iter().sum(), h]
    };
    let mut top = BTreeMap::from_iter(careers.iter().map(|(&author, counts)| (author, figures(counts))));
    let share = (top.len() as f64 * PERCENT / 100.0).ceil() as usize;
    let edges = [0, 1, 2].map(|metric| {
        let mut values = Vec::from_iter(top.values().map(|figures| figures[metric]));
        values.sort_unstable();
        values[values.len() - share]
    });
    top.retain(|_, figures| figures.iter().zip(edges).any(|(&value, edge)| value >= edge));
    assert!(top.values().filter(|figures| figures[0] >= edges[0]).count() > share, "no tie is at the edge");
    assert_eq!(summary(lotka)["authors"], careers.len());

    let number = |id: &Value, after| id.as_str().unwrap().rsplit_once(after).unwrap().1.parse::<usize>().unwrap();
    let kept = |row: Value| {
        let figures = ["publications", "citations", "h_index"].map(|name| row[name].as_u64().unwrap() as usize);
        (number(&row["source_id"], 'A') - 1, figures)
    };
    assert_eq!(BTreeMap::from_iter(rows(lotka, "authors").into_iter().map(kept)), top);

    let mut copied = rows(lotka, "works");
    copied.sort_by_key(|work| number(&work["id"], 'W'));
    let is_kept = |&at: &usize| at % 1001 < 4 || works[at].1.iter().any(|author| top.contains_key(author));
    let expected = Vec::from_iter((0..WORKS).filter(is_kept).map(|at| record(at, &works[at])));
    assert_eq!(copied.len(), expected.len());
    assert!(copied == expected, "other works were copied, or not whole");
}

/// The lines of the result's files in that folder.
fn rows(lotka: &Lotka, folder: &str) -> Vec<Value> {
    let summary = summary(lotka);
    let files = entries(&summary["files"]).filter(|(name, _)| name.starts_with(folder));
    let open = |name: &str| BufReader::new(MultiGzDecoder::new(File::open(lotka.path("out").join(name)).unwrap()));
    files.flat_map(|(name, _)| open(name).lines()).map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

fn assert_scales(lotka: &Lotka) {
    let (tasks, mut lines_read, mut large_shuffles) = (events(lotka, "TaskEnd"), 0, 0);
    for stage in events(lotka, "StageCompleted").iter().map(|event| &event["Stage Info"]) {
        let own = || tasks.iter().filter(|task| task["Stage ID"] == stage["Stage ID"]);
        let measure =
            |path| Vec::from_iter(own().map(|task| task["Task Metrics"].pointer(path).unwrap().as_u64().unwrap()));
        let steps = String::from_iter(items(&stage["RDD Info"]).filter_map(|step| step["Scope"].as_str()));
        assert!(!steps.contains("Python"), "{steps}");
        if steps.contains("Scan json") || steps.contains("Scan text") {
            lines_read += measure("/Input Metrics/Records Read").iter().sum::<u64>();
        }

        let rows = measure("/Shuffle Read Metrics/Total Records Read");
        let (most, all) = (*rows.iter().max().unwrap(), rows.iter().sum::<u64>());
        // The rows of a long byline, or of the author of half the works, would be well over this.
        assert!(most <= all / 6 * 5 / 4 + 1500, "tasks read {rows:?} rows in {steps}");
        large_shuffles += usize::from(all > WORKS as u64);
        let sent = measure("/Result Size");
        assert!(sent.iter().all(|&bytes| bytes < 48_000), "tasks sent the driver {sent:?} bytes in {steps}");
    }
    assert!(large_shuffles > 2);
    // A few lines are read first, to tell the format.
    assert!((WORKS..2 * WORKS + 100).contains(&(lines_read as usize)), "{lines_read} lines were read");
}
