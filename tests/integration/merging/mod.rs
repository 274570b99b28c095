//! Several sources as one collection.

mod articles;
mod enrichment;
mod facts;
mod journals;
pub mod orders;
mod rereading;
pub mod said;
mod titles;

use std::cell::Cell;

use serde_json::Value;

use crate::support::{Lotka, Server};
use said::File;

pub struct Collection {
    pub server: Server,
    pub lotka: Lotka,
    folders: Cell<u32>,
}

impl Collection {
    pub fn empty() -> Self {
        Self::of(Lotka::new())
    }

    pub fn of(lotka: Lotka) -> Self {
        Self { server: lotka.serve(&["--timeout", "1m"]), lotka, folders: Cell::new(0) }
    }

    pub fn folder(&self, files: &[File]) -> String {
        let name = format!("sources{}", self.folders.replace(self.folders.get() + 1));
        self.lotka.folder(&name, files);
        name
    }

    #[track_caller]
    pub fn load(&self, files: &[File], flags: &[&str]) -> Value {
        self.lotka.load_beside(&self.server, &[&[self.folder(files).as_str()], flags].concat())
    }

    #[track_caller]
    pub fn article(&self, id: &str) -> Value {
        self.server.get(&format!("/v1/articles/{id}"))
    }

    pub fn article_ids(&self) -> String {
        ids(&self.server.rows("/v1/articles?sort=id"))
    }

    #[track_caller]
    pub fn byline(&self, id: &str) -> String {
        ids(self.article(id)["authors"].as_array().unwrap())
    }

    #[track_caller]
    pub fn redirect(&self, path: &str) -> String {
        let reply = self.server.request(path);
        assert_eq!(reply.status, 308, "{path}: {}", reply.text());
        reply.header("location").to_owned()
    }
}

fn ids(rows: &[Value]) -> String {
    rows.iter().map(|row| row["id"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}
