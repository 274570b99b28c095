//! The readers of tagged lines, BibTeX, XML and exported tables, on invented files.

mod containers;
mod damage;
mod library;
mod pubmed;
mod scopus;
mod tables;
mod wos;

use serde_json::{Value, json};

use crate::support::{Lotka, Server};

const WOS_PLAIN: &str = include_str!("samples/wos.txt");
const WOS_TAB: &str = include_str!("samples/wos-tab.txt");
const WOS_BIBTEX: &str = include_str!("samples/wos.bib");
const SCOPUS_CSV: &str = include_str!("samples/scopus.csv");
const SCOPUS_BIBTEX: &str = include_str!("samples/scopus.bib");
const SCOPUS_RIS: &str = include_str!("samples/scopus.ris");
const BIBTEX: &str = include_str!("samples/library.bib");
const RIS: &str = include_str!("samples/library.ris");
const MEDLINE: &str = include_str!("samples/pubmed.nbib");
const PUBMED_XML: &str = include_str!("samples/pubmed.xml");
const DIMENSIONS: &str = include_str!("samples/dimensions.csv");
const OPENALEX: &str = include_str!("samples/openalex.csv");
const BIBLIOMETRIX: &str = include_str!("samples/bibliometrix.csv");

/// A warehouse with a server on it, which also keeps PostgreSQL up between loads.
struct Served {
    server: Server,
    lotka: Lotka,
}

struct Loaded {
    /// The file's part of the report.
    report: Value,
    /// What was stored of each record, the one about kelp first. The API shows only part of it.
    works: Vec<Value>,
}

impl Served {
    fn new() -> Self {
        let lotka = Lotka::new();
        Self { server: lotka.serve(&[]), lotka }
    }

    /// The file's name says nothing of its format.
    #[track_caller]
    fn read(&self, content: impl AsRef<[u8]>) -> Loaded {
        self.read_as("export", content, &[])
    }

    #[track_caller]
    fn read_as(&self, name: &str, content: impl AsRef<[u8]>, flags: &[&str]) -> Loaded {
        std::fs::write(self.lotka.path(name), content).unwrap();
        let mut report = self.lotka.load_beside(&self.server, &[&[name, "--replace"], flags].concat());
        let bodies = self.lotka.sql().run("SELECT body FROM lotka.record_bodies");
        let mut works: Vec<Value> = bodies.iter().map(|body| serde_json::from_str(body).unwrap()).collect();
        works.sort_by_key(|work| (!work["title"].to_string().contains("Kelp"), work["title"].to_string()));
        Loaded { report: report["files"][0].take(), works }
    }

    #[track_caller]
    fn refuses(&self, content: impl AsRef<[u8]>, words: &[&str]) {
        std::fs::write(self.lotka.path("damaged"), content).unwrap();
        let run = self.lotka.run(&["load", "damaged"]);
        assert_eq!(run.code, Some(1), "{words:?}: {}{}", run.stdout, run.stderr);
        assert!(words.iter().all(|word| run.stderr.contains(word)), "{words:?}: {}", run.stderr);
    }
}

impl Loaded {
    #[track_caller]
    fn assert_noted(&self, words: &str) {
        assert!(self.report["notes"].to_string().contains(words), "{words}: {}", self.report["notes"]);
    }
}

/// Each field of `expected` must be the work's. A null stands for one that is absent.
#[track_caller]
fn assert_has(work: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&work[field], value, "{field} of {work}");
    }
}

/// One field of each item of a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().into_iter().flatten().map(|item| item[field].clone()).collect()
}

fn names(work: &Value) -> Vec<String> {
    let name = |name: &Value| format!("{}|{}", name["family"].as_str().unwrap(), name["given"].as_str().unwrap_or(""));
    each(&work["authors"], "name").as_array().unwrap().iter().map(name).collect()
}

fn doi(value: &str) -> Value {
    json!(["doi", value])
}
