//! A seeded corpus with citation links, for the demo and for benchmarks: as classic tables or as OpenAlex works.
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
mod openalex;
mod output;
mod random;
mod supplement;
mod tables;
mod teams;
#[cfg(test)]
mod tests;
mod titles;
mod years;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use community::Community;
use journals::Journals;
use links::{Links, Works};
pub use openalex::{Affiliations, WORKS_FILE};
use openalex::{REGISTRY_FILE, WorksFile};
use output::Output;
pub use output::Written;
use supplement::SUPPLEMENT_FILE;
use tables::Tables;
use teams::Groups;

/// The file whose presence marks a folder's tables as invented.
pub const MARKER_FILE: &str = "SYNTHETIC.txt";
pub const LINKS_FILE: &str = "citations.csv";
const TEAMS_FILE: &str = "teams.csv";

const TABLE_FILES: [&str; 6] =
    ["article.csv", "article_category.csv", "author.csv", "authorship.csv", "category.csv", "journal.csv"];
/// How a marker tells that the works beside it are ours.
const WORKS_COMMAND: &str = "lotka generate --format openalex";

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
pub fn write_tables(folder: &Path, size: Size, seed: u64, on_progress: impl FnMut(u64)) -> Result<Written> {
    let (written, works) = write_classic(folder, size, seed, Vec::new(), on_progress)?;
    if let Some(works) = works {
        write_links(folder, Links::draw(works, size.links, seed), |_, _| ())?;
    }
    Ok(written)
}

/// The tables, and in a folder of their own what tables cannot hold: works, their registry, a few teams, and
/// keywords and references. Its links keep to subjects, so that maps of them have clusters.
pub fn write_demo(tables: &Path, others: &Path, size: Size, seed: u64) -> Result<()> {
    let (mut file, mut groups) = (WorksFile::to_merge(others, size.articles, seed)?, Groups::default());
    let (_, works) = write_classic(tables, size, seed, vec![&mut file, &mut groups], |_| ())?;
    if let (Some(works), Some(mut supplement)) = (works, file.supplement.take()) {
        let links = Links::draw_by_subject(works, size.links, seed);
        write_links(tables, links, |citing, cited| supplement.add_link(citing, cited))?;
        supplement.write(&others.join(SUPPLEMENT_FILE))?;
    }
    groups.write_teams(&others.join(TEAMS_FILE))?;
    file.finish().map(drop)
}

/// The corpus of `write_tables`, but for the links from outside it, which no work of its own states.
///
/// Links are drawn before the first call of `on_progress`.
pub fn write_works(
    folder: &Path,
    size: Size,
    affiliations: Affiliations,
    seed: u64,
    on_progress: impl FnMut(u64),
) -> Result<Written> {
    let flags = format!("--organizations {} --unstated {}", affiliations.organizations, affiliations.unstated_percent);
    start_folder(
        folder,
        size,
        seed,
        &format!("The works and their invented organisations were made by `{WORKS_COMMAND} {flags}"),
    )?;
    // A work's references depend on later articles, so the simulation runs twice, which saves keeping the articles.
    let mut links = None;
    if size.links > 0 {
        let mut works = Works::default();
        simulate(vec![&mut works], size.articles, seed, |_| ())?;
        links = Some(Links::draw(works, size.links, seed));
    }
    let mut file = WorksFile::create(folder, links, size.articles, affiliations, seed)?;
    let written = simulate(vec![&mut file], size.articles, seed, on_progress).and_then(|_| file.finish());
    written.with_context(|| format!("cannot write {}", folder.join(WORKS_FILE).display()))
}

/// Whether the folder's marker says that `write_works` wrote there last.
pub fn holds_generated_works(folder: &Path) -> bool {
    fs::read_to_string(folder.join(MARKER_FILE)).is_ok_and(|marker| marker.contains(WORKS_COMMAND))
}

/// With the works that links are to be drawn among, if there are to be any.
fn write_classic(
    folder: &Path,
    size @ Size { articles, links }: Size,
    seed: u64,
    others: Vec<&mut dyn Output>,
    on_progress: impl FnMut(u64),
) -> Result<(Written, Option<Works>)> {
    start_folder(folder, size, seed, "The tables were made by `lotka generate")?;
    let (mut tables, mut works) = (Tables::create(folder)?, (links > 0).then(Works::default));
    let mut outputs: Vec<&mut dyn Output> = vec![&mut tables];
    outputs.extend(works.as_mut().map(|works| works as &mut dyn Output));
    outputs.extend(others.into_iter().map(|other| other as &mut dyn Output));
    let written = simulate(outputs, articles, seed, on_progress).and_then(|journals| tables.finish(&journals));
    let written = written.with_context(|| format!("cannot write the tables in {}", folder.display()))?;
    Ok((Written { links, ..written }, works))
}

fn write_links(folder: &Path, links: Links, on_link: impl FnMut(u32, u32)) -> Result<()> {
    let path = folder.join(LINKS_FILE);
    links.write_csv(&path, on_link).with_context(|| format!("cannot write {}", path.display()))
}

fn simulate(
    outputs: Vec<&mut dyn Output>,
    articles: u64,
    seed: u64,
    mut on_progress: impl FnMut(u64),
) -> Result<Journals> {
    let mut community = Community::new(outputs, articles, seed);
    let mut reported = 0;
    while community.articles_written() < articles {
        community.add_group()?;
        let written = community.articles_written();
        if written - reported >= ARTICLES_PER_PROGRESS_REPORT || written == articles {
            on_progress(written);
            reported = written;
        }
    }
    community.finish()
}

/// Removes an earlier corpus, which would not fit the new one, and writes the marker. That comes before the data, so
/// that even an interrupted run cannot pass for real.
fn start_folder(folder: &Path, Size { articles, links }: Size, seed: u64, made_by: &str) -> Result<()> {
    ensure!(articles > 0, "a corpus needs at least one article");
    let earlier = TABLE_FILES
        .into_iter()
        .chain([LINKS_FILE, REGISTRY_FILE])
        .chain(holds_generated_works(folder).then_some(WORKS_FILE));
    for path in earlier.map(|name| folder.join(name)).filter(|path| path.is_file()) {
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    let path = folder.join(MARKER_FILE);
    let text = format!(
        "Every person, journal and article in this folder is invented; any likeness to a real one is chance.\n\
         {made_by} --articles {articles} --seed {seed} --links {links}`.\n"
    );
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
}
