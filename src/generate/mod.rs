//! A seeded, synthetic corpus in the six classic tables, with citation links, for the demo and for benchmarks.
//!
//! Research groups are simulated one after another and their rows are written at once. Only a bounded number of
//! authors stay in memory for later groups to work with, so without links memory levels off as the corpus grows. Links
//! are drawn last, and take about 80 bytes for each article and 8 for each link that leads to one.

mod articles;
mod author_table;
mod authors;
mod community;
mod csv_file;
mod fields;
mod journals;
mod links;
mod names;
mod random;
mod tables;
#[cfg(test)]
mod tests;
mod titles;
mod years;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use community::Community;
use links::Works;
use tables::Tables;
pub use tables::Written;

/// The file whose presence marks a folder's tables as invented.
pub const MARKER_FILE: &str = "SYNTHETIC.txt";
pub const LINKS_FILE: &str = "citations.csv";

const DEFAULT_LINKS_PER_ARTICLE: u64 = 5;
const ARTICLES_PER_PROGRESS_REPORT: u64 = 2_000;

#[derive(Clone, Copy)]
pub struct Size {
    pub articles: u64,
    pub links: u64,
}

impl Size {
    pub fn with_default_links(articles: u64) -> Self {
        Self { articles, links: articles * DEFAULT_LINKS_PER_ARTICLE }
    }
}

/// Writes a corpus of exactly this size into `folder`, which must exist. The same size and seed give the same bytes.
///
/// `on_progress` gets the number of articles written so far. Authors are ranked and links drawn after its last call.
pub fn write_corpus(folder: &Path, size: Size, seed: u64, mut on_progress: impl FnMut(u64)) -> Result<Written> {
    let Size { articles, links } = size;
    ensure!(articles > 0, "a corpus needs at least one article");
    // The marker comes first, so that even an interrupted run cannot pass for real data.
    write_marker(folder, size, seed)?;
    // An earlier corpus's links would not fit the new tables.
    let links_path = folder.join(LINKS_FILE);
    if links_path.exists() {
        fs::remove_file(&links_path).with_context(|| format!("cannot remove {}", links_path.display()))?;
    }

    let mut works = (links > 0).then(Works::default);
    let mut community = Community::new(Tables::create(folder)?, works.as_mut(), articles, seed);
    let mut reported = 0;
    while community.articles_written() < articles {
        community.add_group().with_context(|| format!("cannot write the tables in {}", folder.display()))?;
        let written = community.articles_written();
        if written - reported >= ARTICLES_PER_PROGRESS_REPORT || written == articles {
            on_progress(written);
            reported = written;
        }
    }
    let written = community.finish().with_context(|| format!("cannot finish the tables in {}", folder.display()))?;
    if let Some(works) = works {
        links::write(&links_path, &works, links, seed)
            .with_context(|| format!("cannot write {}", links_path.display()))?;
    }
    Ok(Written { links, ..written })
}

fn write_marker(folder: &Path, Size { articles, links }: Size, seed: u64) -> Result<()> {
    let path = folder.join(MARKER_FILE);
    let text = format!(
        "Every person, journal and article in this folder is invented; any likeness to a real one is chance.\n\
         The tables were made by `lotka generate --articles {articles} --seed {seed} --links {links}`.\n"
    );
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
}
