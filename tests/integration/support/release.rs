//! What `tests/releases/add` recorded of a released Lotka.

use std::fs::{self, File};
use std::io::read_to_string;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;

use super::{Lotka, Postgres, Sql};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases");

pub struct Release {
    pub folder: PathBuf,
}

impl Release {
    pub fn named(name: &str) -> Self {
        Self { folder: Path::new(FOLDER).join(name) }
    }

    pub fn all() -> Vec<Self> {
        let folders = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
        folders.map(|folder| Self { folder }).collect()
    }

    pub fn read(&self, name: &str) -> String {
        let file = File::open(self.folder.join(name)).unwrap();
        if name.ends_with(".gz") { read_to_string(GzDecoder::new(file)) } else { read_to_string(file) }.unwrap()
    }

    /// Puts its warehouse in the database `papers`, and gives a Lotka that has yet to open it.
    pub fn restore(&self, postgres: &Postgres) -> Lotka {
        let url = postgres.url("papers");
        Sql::connect(&url).run(&self.read("warehouse.sql"));
        Lotka::new().with("DATABASE_URL", &url)
    }
}
