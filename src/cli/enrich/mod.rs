mod crossref;

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::BoolishValueParser;
use encoding_rs::Encoding;

use super::load::{LoadFlags, encoding, load_and_sync};
use super::stores::StoreArgs;
use crate::domain::dataset::UseKind;
use crate::load::datasets::{Enriching, Facts};
use crate::load::enrichment::Enrichment;
use crate::load::job::{Job, Task};
use crate::sources::discovery::Sources;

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
    /// Add citations of datasets, from JSON Lines of dataset_id, citation_link, source, citation_weight, citation_date
    Citations(FactArgs),
    /// Add mentions of datasets, from JSON Lines of dataset_id, mention_link, source, mention_weight, mention_date
    Mentions(FactArgs),
    /// Give datasets their best-scoring topic, from JSON Lines of dataset_id, topic_id, score, subfield_id and so on
    Topics(FactArgs),
    /// Give datasets FAIR scores, from JSON Lines of dataset_id and score, from 0 to 100
    FairScores {
        #[command(flatten)]
        args: FactArgs,
        /// Take the scores as a sample of each publisher, and spread them to its other datasets
        #[arg(long, env = "LOTKA_EXTRAPOLATE", value_parser = BoolishValueParser::new())]
        extrapolate: bool,
    },
    /// Set what the d-index divides by, for each subfield and year
    Divisors {
        /// A table of subfield_id, year, FT, CTw and MTw; it takes the place of any given before
        #[arg(required_unless_present = "remove")]
        file: Option<PathBuf>,
        /// Remove the table, and go back to 13.46, 1 and 1
        #[arg(long, conflicts_with = "file")]
        remove: bool,
        #[command(flatten)]
        flags: TableFlags,
    },
}

#[derive(clap::Args)]
pub struct FactArgs {
    /// Files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Where to list the identifiers that match nothing [default: unmatched-KIND.txt, if there are any]
    #[arg(long, env = "LOTKA_UNMATCHED", value_name = "FILE")]
    unmatched: Option<PathBuf>,
    #[command(flatten)]
    flags: TableFlags,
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
        Command::Citations(args) => return args.run(Facts::Uses(UseKind::Citation), false, stores).await,
        Command::Mentions(args) => return args.run(Facts::Uses(UseKind::Mention), false, stores).await,
        Command::Topics(args) => return args.run(Facts::Topics, false, stores).await,
        Command::FairScores { args, extrapolate } => return args.run(Facts::FairScores, extrapolate, stores).await,
        Command::Divisors { file: Some(file), flags, .. } => (Enrichment::divisors(&file, flags.encoding)?, flags),
        Command::Divisors { file: None, flags, .. } => (Enrichment::Divisors(Default::default(), None), flags),
        Command::Journals { file, flags } => (Enrichment::journals(&file, flags.encoding)?, flags),
        Command::Genders { file: Some(file), flags, .. } => (Enrichment::genders(&file, flags.encoding)?, flags),
        Command::Genders { file: None, flags, .. } => (Enrichment::Genders(Default::default(), None), flags),
    };
    load_and_sync(Task::Enrich(enrichment).into(), &LoadFlags::reporting(flags.dry_run, flags.json), stores).await
}

impl FactArgs {
    async fn run(self, facts: Facts, extrapolate: bool, stores: &StoreArgs) -> Result<()> {
        let Self { files, unmatched, flags } = self;
        let is_input = |path: &PathBuf| files.iter().any(|file| file.canonicalize().ok() == Some(path.clone()));
        if unmatched.iter().filter_map(|path| path.canonicalize().ok()).any(|path| is_input(&path)) {
            bail!("--unmatched names a file that is to be read, and would overwrite it");
        }
        let task = Task::Enrich(Enrichment::Datasets(Enriching { facts, extrapolate, unmatched }));
        let job = Job { sources: Sources::facts(&files, facts)?, task };
        let mut load_flags = LoadFlags::reporting(flags.dry_run, flags.json);
        load_flags.encoding = flags.encoding;
        load_and_sync(job, &load_flags, stores).await
    }
}
