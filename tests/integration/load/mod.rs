//! What `lotka load` reads, changes and reports.

mod concurrency;
mod damage;
mod histories;
mod options;
mod rebuilding;
mod refusals;
mod spreadsheets;
mod text;
mod updates;

use std::cell::Cell;

use serde_json::{Value, json};

use crate::invented::{ARTICLE, AUTHOR, CLEAN};
use crate::support::{Lotka, Run, Server, Sql, escaped};

/// A warehouse with a server on it, which also keeps PostgreSQL up between loads.
struct Served {
    server: Server,
    lotka: Lotka,
    folders: Cell<u32>,
}

impl Served {
    fn empty() -> Self {
        let lotka = Lotka::new();
        Self { server: lotka.serve(&[]), lotka, folders: Cell::new(0) }
    }

    fn clean() -> Self {
        let served = Self::empty();
        served.load(&CLEAN, &[]);
        served
    }

    /// A new folder each time, so that no case sees another's files.
    fn folder(&self, files: &[(&str, impl AsRef<[u8]>)]) -> String {
        let name = format!("tables{}", self.folders.replace(self.folders.get() + 1));
        self.lotka.folder(&name, files);
        name
    }

    #[track_caller]
    fn load(&self, files: &[(&str, impl AsRef<[u8]>)], flags: &[&str]) -> Value {
        self.lotka.load_beside(&self.server, &[&[self.folder(files).as_str()], flags].concat())
    }

    fn attempt(&self, files: &[(&str, impl AsRef<[u8]>)], flags: &[&str]) -> Run {
        self.lotka.run(&[&["load", self.folder(files).as_str()], flags].concat())
    }

    #[track_caller]
    fn refuses(&self, files: &[(&str, impl AsRef<[u8]>)], flags: &[&str], words: &[&str]) {
        let run = self.attempt(files, flags);
        assert_eq!(run.code, Some(1), "{words:?}: {}{}", run.stdout, run.stderr);
        assert!(words.iter().all(|word| run.stderr.contains(word)), "{words:?}: {}", run.stderr);
    }

    fn overview(&self) -> Value {
        self.server.get("/v1/stats/overview")
    }

    #[track_caller]
    fn author(&self, id: &str) -> Value {
        self.server.get(&author_path(id))
    }

    #[track_caller]
    fn articles(&self, author: &str) -> Vec<Value> {
        self.server.rows(&format!("{}/articles", author_path(author)))
    }

    #[track_caller]
    fn article(&self, author: &str, id: &str) -> Value {
        self.articles(author).into_iter().find(|article| article["id"] == id).expect("the author has the article")
    }

    fn ranking(&self) -> Vec<Value> {
        self.server.rows("/v1/top-authors?percent=100")
    }

    /// What the API and the views say of the collection, apart from its version.
    fn answers(&self) -> Vec<Value> {
        let mut overview = self.overview();
        overview["data_version"].take();
        let mut answers = vec![overview];
        for author in self.ranking() {
            let path = author_path(author["id"].as_str().unwrap());
            answers.push(author);
            for list in ["articles", "journals", "years", "coauthors"] {
                answers.extend(self.server.rows(&format!("{path}/{list}")));
            }
            answers.push(self.server.get(&format!("{path}/ego-network")));
        }
        answers.extend(views(&self.lotka.sql()).into_iter().map(Value::from));
        answers
    }
}

/// Unlike an answer from the server, these cannot come from a cache.
fn views(sql: &Sql) -> Vec<String> {
    let tables = ["article", "authorship", "author", "journal", "category", "article_category"];
    tables
        .iter()
        .flat_map(|table| sql.run(&format!("SELECT t::text FROM lotka_classic.{table} t ORDER BY 1")))
        .collect()
}

#[track_caller]
fn assert_same(found: &[Value], expected: &[Value], case: &str) {
    for (found, expected) in found.iter().zip(expected) {
        assert_eq!(found, expected, "{case}");
    }
    assert_eq!(found.len(), expected.len(), "{case}");
}

fn author_path(id: &str) -> String {
    format!("/v1/authors/{}", escaped(id))
}

fn pick(object: &Value, fields: &[&str]) -> Value {
    fields.iter().map(|field| object.get(field).unwrap_or_else(|| panic!("no {field} in {object}")).clone()).collect()
}

fn ids(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["id"].as_str().unwrap()).collect()
}

/// Read, added, updated, unchanged, merged and skipped.
fn counts(file: &Value) -> [u64; 6] {
    ["read", "added", "updated", "unchanged", "merged", "skipped"].map(|heading| file[heading].as_u64().unwrap())
}

/// Each reason, with its count and lines.
fn skips(file: &Value) -> Value {
    let skips = file["skips"].as_array().unwrap().iter();
    skips.map(|skip| (skip["reason"].as_str().unwrap(), json!([skip["count"], skip["lines"]]))).collect()
}

#[track_caller]
fn assert_noted(report: &Value, words: &str) {
    assert!(report["notes"].to_string().contains(words), "{words}: {}", report["notes"]);
}
