use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indicatif::HumanCount;

use super::terminal::{progress_bar, say};
use crate::generate::{
    Affiliations, LINKS_FILE, MARKER_FILE, Size, WORKS_FILE, holds_generated_works, write_tables, write_works,
};
use crate::sources::discovery::classic_table_in;

#[derive(clap::Args)]
pub struct Args {
    /// How many articles to write
    #[arg(long, env = "LOTKA_ARTICLES", value_name = "N", value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    articles: u64,
    /// How many citation links to draw; 0 writes none [default: 5 per article]
    #[arg(long, env = "LOTKA_LINKS", value_name = "N")]
    links: Option<u64>,
    /// The same seed and size give the same files
    #[arg(long, env = "LOTKA_SEED", value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The folder to write to; it is created if need be
    #[arg(long, env = "LOTKA_OUT", value_name = "DIR")]
    out: PathBuf,
    // It has no variable, since LOTKA_FORMAT says how a load reads.
    /// classic writes the six tables; openalex writes works.jsonl, with addresses, keywords and abstracts too, and a
    /// registry of its organisations
    #[arg(long, value_name = "NAME", value_enum, default_value_t = Format::Classic)]
    format: Format,
    /// With --format openalex, how many organisations to invent [default: about 4,000 for a million articles]
    #[arg(long, env = "LOTKA_ORGANIZATIONS", value_name = "N", value_parser = clap::value_parser!(u64).range(200..=200_000))]
    organizations: Option<u64>,
    /// With --format openalex, the percentage of addresses whose institution a work does not state [default: 15]
    #[arg(long, env = "LOTKA_UNSTATED", value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..=100))]
    unstated: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Classic,
    Openalex,
}

pub fn run(Args { articles, links, seed, out, format, organizations, unstated }: &Args) -> Result<()> {
    ensure!(
        *format == Format::Openalex || (organizations.is_none() && unstated.is_none()),
        "the classic tables have no organisations; add --format openalex, or leave out --organizations and --unstated"
    );
    std::fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
    if let Some(file) = in_the_way(out, *format)? {
        bail!(
            "{} was not written by `lotka generate`, and would be lost or mixed in; give another --out",
            file.display()
        );
    }
    let size = links.map_or(Size::with_default_links(*articles), |links| Size { articles: *articles, links });
    let progress = progress_bar("{bar:24} {human_pos:>11} articles");
    progress.set_length(*articles);
    let written = match format {
        Format::Classic => write_tables(out, size, *seed, |done| {
            progress.set_position(done);
            if done == *articles {
                progress.set_message(if size.links > 0 {
                    "ranking the authors, drawing links"
                } else {
                    "ranking the authors"
                });
            }
        })?,
        Format::Openalex => {
            progress.set_message("drawing links");
            let usual = Affiliations::usual(*articles);
            let affiliations = Affiliations {
                organizations: organizations.unwrap_or(usual.organizations),
                unstated_percent: unstated.unwrap_or(usual.unstated_percent),
            };
            write_works(out, size, affiliations, *seed, |done| {
                progress.set_position(done);
                progress.set_message("");
            })?
        }
    };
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

fn in_the_way(out: &Path, format: Format) -> Result<Option<PathBuf>> {
    let existing = |name| Some(out.join(name)).filter(|path| path.exists());
    let table = classic_table_in(out)?.or_else(|| existing(LINKS_FILE)).filter(|_| existing(MARKER_FILE).is_none());
    Ok(table.or_else(|| existing(WORKS_FILE).filter(|_| format == Format::Openalex && !holds_generated_works(out))))
}
