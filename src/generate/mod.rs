//! A seeded, synthetic corpus in the six classic tables, for the demo and for benchmarks.
//!
//! Research groups are simulated one after another and their rows are written at once. Only a bounded number of
//! authors stay in memory for later groups to work with, so memory levels off as the corpus grows.

mod articles;
mod author_table;
mod authors;
mod chance;
mod community;
mod fields;
mod journals;
mod names;
mod tables;
#[cfg(test)]
mod tests;
mod titles;
mod years;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use community::Community;
use tables::Tables;

/// The file whose presence marks a folder's tables as invented.
pub const MARKER_FILE: &str = "SYNTHETIC.txt";

const ARTICLES_PER_PROGRESS_REPORT: u64 = 2_000;

/// The number of rows in each table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Written {
    pub articles: u64,
    pub authors: u64,
    pub authorships: u64,
    pub journals: u64,
    pub categories: u64,
}

/// Writes exactly `articles` articles into `folder`, which must exist. The same size and seed give the same bytes.
///
/// `on_progress` gets the number of articles written so far. Authors are ranked after its last call.
pub fn write_corpus(folder: &Path, articles: u64, seed: u64, mut on_progress: impl FnMut(u64)) -> Result<Written> {
    ensure!(articles > 0, "a corpus needs at least one article");
    // The marker comes first, so that even an interrupted run cannot pass for real data.
    write_marker(folder, articles, seed)?;

    let mut community = Community::new(Tables::create(folder)?, articles, seed);
    let mut reported = 0;
    while community.articles_written() < articles {
        community.add_group().with_context(|| format!("cannot write the tables in {}", folder.display()))?;
        let written = community.articles_written();
        if written - reported >= ARTICLES_PER_PROGRESS_REPORT || written == articles {
            on_progress(written);
            reported = written;
        }
    }
    community.finish().with_context(|| format!("cannot finish the tables in {}", folder.display()))
}

fn write_marker(folder: &Path, articles: u64, seed: u64) -> Result<()> {
    let path = folder.join(MARKER_FILE);
    let text = format!(
        "Every person, journal and article in this folder is invented; any likeness to a real one is chance.\n\
         The tables were made by `lotka generate --articles {articles} --seed {seed}`.\n"
    );
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
}
