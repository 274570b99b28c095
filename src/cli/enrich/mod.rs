mod crossref;

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::BoolishValueParser;
use encoding_rs::Encoding;

use super::load::{LoadFlags, encoding, load_and_sync};
use super::stores::StoreArgs;
use crate::ingest::Sources;
use crate::ingest::enrichment::Enrichment;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Ask Crossref for the type, citation count, journal and year of each article with a DOI
    Crossref(crossref::Args),
    /// Take each journal's latest SNIP from the CWTS Journal Indicators
    Journals {
        /// The table, as a workbook or as text
        file: PathBuf,
        #[command(flatten)]
        flags: TableFlags,
    },
    /// Guess authors' genders from their first names; the result is always labelled as inferred
    Genders {
        /// A table of first_name, gender and, if known, prob; it takes the place of any given before
        #[arg(required_unless_present = "remove")]
        file: Option<PathBuf>,
        /// Remove the table, and all that was inferred from it
        #[arg(long, conflicts_with = "file")]
        remove: bool,
        #[command(flatten)]
        flags: TableFlags,
    },
}

#[derive(clap::Args)]
pub struct TableFlags {
    /// Report what would happen, and store nothing
    #[arg(long, env = "LOTKA_DRY_RUN", value_parser = BoolishValueParser::new())]
    dry_run: bool,
    /// Print the report as JSON
    #[arg(long, env = "LOTKA_JSON", value_parser = BoolishValueParser::new())]
    json: bool,
    /// The encoding of a text file with no byte-order mark, such as windows-1252 [default: utf-8]
    #[arg(long, env = "LOTKA_ENCODING", value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

pub async fn run(command: Command, stores: &StoreArgs) -> Result<()> {
    let (enrichment, flags) = match command {
        Command::Crossref(args) => return crossref::run(args, stores).await,
        Command::Journals { file, flags } => (Enrichment::journals(&file, flags.encoding)?, flags),
        Command::Genders { file: Some(file), flags, .. } => (Enrichment::genders(&file, flags.encoding)?, flags),
        Command::Genders { file: None, flags, .. } => (Enrichment::Genders(Default::default(), None), flags),
    };
    load_and_sync(Sources::enrichment(enrichment), &LoadFlags::reporting(flags.dry_run, flags.json), stores).await
}
