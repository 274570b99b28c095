use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use indicatif::HumanCount;

use super::terminal::{progress_bar, say};
use crate::generate::{LINKS_FILE, MARKER_FILE, Size, write_corpus};
use crate::sources::discovery::classic_table_in;

#[derive(clap::Args)]
pub struct Args {
    /// How many articles to write
    #[arg(long, env = "LOTKA_ARTICLES", value_name = "N", value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    articles: u64,
    /// How many citation links to write to citations.csv; 0 writes no such file [default: 5 per article]
    #[arg(long, env = "LOTKA_LINKS", value_name = "N")]
    links: Option<u64>,
    /// The same seed and size give the same files
    #[arg(long, env = "LOTKA_SEED", value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The folder to write to; it is created if need be
    #[arg(long, env = "LOTKA_OUT", value_name = "DIR")]
    out: PathBuf,
}

pub fn run(Args { articles, links, seed, out }: &Args) -> Result<()> {
    std::fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
    let in_the_way = classic_table_in(out)?.or_else(|| Some(out.join(LINKS_FILE)).filter(|path| path.exists()));
    if let Some(table) = in_the_way.filter(|_| !out.join(MARKER_FILE).exists()) {
        bail!(
            "{} was not written by `lotka generate`, and would be lost or mixed in; give another --out",
            table.display()
        );
    }
    let size = links.map_or(Size::with_default_links(*articles), |links| Size { articles: *articles, links });
    let progress = progress_bar("{bar:24} {human_pos:>11} articles");
    progress.set_length(*articles);
    let written = write_corpus(out, size, *seed, |done| {
        progress.set_position(done);
        if done == *articles {
            progress.set_message(if size.links > 0 {
                "ranking the authors, drawing links"
            } else {
                "ranking the authors"
            });
        }
    })?;
    drop(progress);
    let [articles, authors, authorships, journals, categories, links] =
        [written.articles, written.authors, written.authorships, written.journals, written.categories, written.links]
            .map(HumanCount);
    say(format_args!(
        "Wrote a synthetic corpus to {}: {articles} articles, {authors} authors, {authorships} authorships, \
         {journals} journals, {categories} categories, {links} citation links.",
        out.display()
    ));
    Ok(())
}
