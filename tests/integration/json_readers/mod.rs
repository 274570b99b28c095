//! The formats that are JSON.

mod catalogues;
mod datasets;
mod fields;
mod layouts;
mod recognition;

use serde_json::{Value, json};

use crate::support::{Lotka, Server};

struct Served {
    server: Server,
    lotka: Lotka,
}

impl Served {
    fn new() -> Self {
        let lotka = Lotka::new();
        Self { server: lotka.serve(&[]), lotka }
    }

    /// Makes the file the whole collection, and gives its part of the report.
    #[track_caller]
    fn load(&self, content: impl AsRef<[u8]>, flags: &[&str]) -> Value {
        self.lotka.folder(".", &[("export", content)]);
        self.lotka.load_beside(&self.server, &[&["export", "--replace"], flags].concat())["files"][0].take()
    }

    #[track_caller]
    fn refuses(&self, content: impl AsRef<[u8]>, words: &[&str]) {
        self.lotka.folder(".", &[("export", content)]);
        let run = self.lotka.run(&["load", "export"]);
        assert_eq!(run.code, Some(1), "{words:?}: {}{}", run.stdout, run.stderr);
        assert!(words.iter().all(|word| run.stderr.contains(word)), "{words:?}: {}", run.stderr);
    }

    /// As the reader gave them, in order of id.
    fn works(&self) -> Vec<Value> {
        let bodies = "SELECT body FROM lotka.records JOIN lotka.record_bodies ON record = key ORDER BY id";
        self.lotka.sql().run(bodies).iter().map(|body| serde_json::from_str(body).unwrap()).collect()
    }
}

pub fn lines(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

pub fn openalex(number: usize) -> Value {
    json!({
        "id": format!("https://openalex.org/W{number}"), "title": format!("Tides \"{number}\" {{of}} [kelp]\\"),
        "publication_year": 2020, "cited_by_count": 2,
        "authorships": [{"author": {"id": "https://openalex.org/A7", "display_name": "Orla Venn"}}],
    })
}

pub fn crossref(doi: &str, kind: &str) -> Value {
    json!({
        "DOI": doi, "type": kind, "title": [format!("Dunes of {doi}")], "is-referenced-by-count": 7,
        "issued": {"date-parts": [[2011, 3]]}, "container-title": ["Coasts"], "ISSN": ["0000-0019"],
        "author": [{"given": "Orla", "family": "Venn"}],
    })
}

pub fn arxiv(number: usize, categories: &str, doi: Option<&str>) -> Value {
    json!({
        "id": format!("0901.{number:04}"), "submitter": null, "authors": "Orla Venn", "title": format!("Reefs {number}"),
        "doi": doi, "categories": categories, "update_date": "2021-05-06", "authors_parsed": [["Venn", "Orla", ""]],
        "versions": [{"created": "Fri, 2 Jan 2009 10:00:00 GMT"}, {"created": "Tue, 2 Mar 2010 10:00:00 GMT"}],
    })
}
