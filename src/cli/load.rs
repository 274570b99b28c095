use std::ffi::OsString;
use std::sync::OnceLock;

use anyhow::{Result, bail};
use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;

use super::stores::StoreArgs;
use super::terminal::{progress_bar, say, unless_stopped};
use crate::domain::article::type_as_stored;
use crate::domain::thesaurus::Vocabulary;
use crate::graph::SyncMode;
use crate::load::job::{Job, LoadOptions};
use crate::load::report::{Outcome, Report};
use crate::sources::discovery::Sources;
use crate::sources::filter::Filter;
pub use crate::sources::formats::encoding;
use crate::sources::formats::{NamedColumn, PathEncoding, ReadOptions, format_names};
use crate::store::{Address, check_writable};

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders, or the postgres:// URL of a database that holds the classic tables
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<OsString>,
    #[command(flatten)]
    flags: LoadFlags,
}

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Loading")]
pub struct LoadFlags {
    /// Delete everything that these sources do not hold
    #[arg(long, env = "LOTKA_REPLACE", value_parser = BoolishValueParser::new())]
    pub replace: bool,
    /// What to call this source, such as "Scopus, March 2026" [default: after its files]
    #[arg(long, env = "LOTKA_NAME", value_name = "NAME")]
    name: Option<String>,
    /// Report what would happen, and store nothing
    #[arg(long, env = "LOTKA_DRY_RUN", value_parser = BoolishValueParser::new())]
    pub dry_run: bool,
    /// Fail, storing nothing, if any row or file is skipped
    #[arg(long, env = "LOTKA_STRICT", value_parser = BoolishValueParser::new())]
    strict: bool,
    /// Print the report as JSON
    #[arg(long, env = "LOTKA_JSON", value_parser = BoolishValueParser::new())]
    pub json: bool,
    /// Rank on the figures stored in a classic author table, not on those of the articles present
    #[arg(long, env = "LOTKA_KEEP_AUTHOR_STATS", value_parser = BoolishValueParser::new())]
    pub keep_author_stats: bool,
    /// Split the ids of classic tables that evidence shows to be several people; remembered until --replace or =false
    #[arg(long, env = "LOTKA_SPLIT_NAMESAKES", value_parser = BoolishValueParser::new(), value_name = "BOOL")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    split_namesakes: Option<bool>,
    /// The encoding of text files with no byte-order mark, such as windows-1252, or that of some: 'old/*.txt=gbk'; may be repeated [default: utf-8]
    #[arg(long = "encoding", env = "LOTKA_ENCODING", value_name = "[PATH=]NAME", value_delimiter = ',')]
    #[arg(value_parser = given_encoding)]
    encodings: Vec<GivenEncoding>,
    /// That of all files, from a command that has a flag of its own for it.
    #[arg(skip)]
    pub encoding: Option<&'static Encoding>,
    /// A column of your own table, as in title=Titel; the fields include authors, year, journal, doi and citations; may be repeated
    #[arg(long, env = "LOTKA_COLUMN", value_name = "FIELD=HEADER", value_delimiter = ',')]
    column: Vec<NamedColumn>,
    /// Read every file as this format, and fail on one that is not [default: recognised from its content]
    #[arg(long, env = "LOTKA_FORMAT", value_name = "NAME", value_parser = format())]
    format: Option<&'static str>,
    #[command(flatten)]
    pub vocabulary: ThesaurusFor,
    /// Take only articles in this category (cs.DS) or superdomain (cs); may be repeated
    #[arg(long, env = "LOTKA_CATEGORY", value_name = "ID", value_delimiter = ',')]
    category: Vec<String>,
    /// Take only articles that have a DOI
    #[arg(long, env = "LOTKA_REQUIRE_DOI", value_parser = BoolishValueParser::new())]
    require_doi: bool,
    /// Take only works of this type, as their source or `enrich crossref` gives it; may be repeated
    #[arg(long = "type", env = "LOTKA_TYPE", value_name = "TYPE", value_delimiter = ',')]
    types: Vec<String>,
    /// From a result of `lotka world`, take the baseline and the ranking, and no works
    #[arg(long, env = "LOTKA_BASELINE_ONLY", value_parser = BoolishValueParser::new())]
    baseline_only: bool,
    /// An article with more authors makes no co-author links; the warehouse remembers it [default: 100]
    #[arg(long, env = "LOTKA_MAX_LINKING_BYLINE", value_name = "N", value_parser = clap::value_parser!(i32).range(1..=5000))]
    max_linking_byline: Option<i32>,
    /// Its lists last as long as the process, so they are made once.
    #[arg(skip)]
    read: OnceLock<ReadOptions>,
}

#[derive(clap::Args, Default)]
pub struct ThesaurusFor {
    /// What the thesaurus is for, unless a `vocabulary` column says [default: keywords]
    #[arg(long, env = "LOTKA_THESAURUS_FOR", value_name = "VOCABULARY")]
    thesaurus_for: Option<Vocabulary>,
}

#[derive(Clone)]
enum GivenEncoding {
    OfAll(&'static Encoding),
    OfSome(PathEncoding),
}

fn given_encoding(text: &str) -> Result<GivenEncoding, &'static str> {
    match text.rsplit_once('=') {
        Some((path, name)) => PathEncoding::new(path, encoding(name)?).map(GivenEncoding::OfSome),
        None => encoding(text).map(GivenEncoding::OfAll),
    }
}

fn format() -> impl TypedValueParser<Value = &'static str> {
    let known = |name: String| format_names().into_iter().find(|known| *known == name).unwrap_or_default();
    PossibleValuesParser::new(format_names()).map(known)
}

impl LoadFlags {
    pub fn reporting(dry_run: bool, json: bool) -> Self {
        Self { dry_run, json, ..Self::default() }
    }

    pub fn options(&self) -> LoadOptions {
        LoadOptions {
            replace: self.replace,
            dry_run: self.dry_run,
            strict: self.strict,
            max_linking_byline: self.max_linking_byline,
            split_namesakes: self.split_namesakes,
            thesaurus_for: self.vocabulary.thesaurus_for,
            read: *self.read.get_or_init(|| self.read_options()),
            filter: Filter {
                categories: self.category.iter().map(|id| id.trim().to_owned()).collect(),
                require_doi: self.require_doi,
                types: self.types.iter().map(|kind| type_as_stored(kind)).collect(),
            },
        }
    }

    fn read_options(&self) -> ReadOptions {
        let (mut encoding, mut path_encodings) = (self.encoding, Vec::new());
        for given in &self.encodings {
            match given {
                GivenEncoding::OfAll(given) => encoding = Some(given),
                GivenEncoding::OfSome(given) => path_encodings.push(given.clone()),
            }
        }
        ReadOptions {
            encoding,
            path_encodings: path_encodings.leak(),
            format: self.format,
            columns: self.column.clone().leak(),
            stored_figures: self.keep_author_stats,
            baseline_only: self.baseline_only,
        }
    }

    pub async fn load_and_report(&self, warehouse: &Address, mut job: Job) -> Result<()> {
        job.sources.name = self.name.clone().unwrap_or(job.sources.name);
        let report = load(warehouse, job, self.options()).await?;
        say(if self.json { serde_json::to_string_pretty(&report)? } else { report.to_string() });
        if report.outcome == Outcome::Refused {
            bail!("--strict allows no skipped row or file; the report lists them");
        }
        Ok(())
    }
}

pub async fn load(warehouse: &Address, job: Job, options: LoadOptions) -> Result<Report> {
    check_writable(warehouse).await?;
    crate::load::load(warehouse, job, options, &progress_bar("{bar:24} {bytes:>10}")).await
}

pub async fn run(Args { sources, flags }: Args, stores: &StoreArgs) -> Result<()> {
    let sources = Sources::discover(&sources, flags.options().read).await?;
    load_and_sync(sources.into(), &flags, stores).await
}

/// Loads, prints the report, and brings Neo4j in step.
pub async fn load_and_sync(job: Job, flags: &LoadFlags, stores: &StoreArgs) -> Result<()> {
    let neo4j = stores.neo4j()?;
    let warehouse = unless_stopped(stores.warehouse()).await?;
    unless_stopped(flags.load_and_report(&warehouse.address, job)).await?;

    if let Some(neo4j) = neo4j.filter(|_| !flags.dry_run) {
        match unless_stopped(super::graph::sync(&warehouse.address, &neo4j, SyncMode::CatchUp)).await {
            Ok(_) => tracing::info!("the graph in Neo4j is current"),
            Err(error) => tracing::warn!("the load is stored, but Neo4j could not follow: {error:#}"),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use clap::{Args as _, Command, FromArgMatches};
    use encoding_rs::{GBK, WINDOWS_1252};

    use super::*;

    fn read_options(flags: &str) -> Result<ReadOptions, clap::Error> {
        let command = LoadFlags::augment_args(Command::new("load").no_binary_name(true));
        Ok(LoadFlags::from_arg_matches(&command.try_get_matches_from(flags.split(' '))?)?.options().read)
    }

    #[test]
    fn encodings_and_columns_may_be_repeated_or_joined_by_commas() {
        let read =
            read_options("--encoding latin-1 --encoding a=b.txt=gbk --column title=Titel,Open_Access=OA").unwrap();
        assert_eq!(read.encoding, Some(WINDOWS_1252));
        assert_eq!(["in/a=b.txt", "in/b.txt"].map(|file| read.encoding_given_for(Path::new(file))), [Some(GBK), None]);
        assert_eq!(read.columns.iter().map(|column| &column.header).collect::<Vec<_>>(), ["Titel", "OA"]);

        for (flags, advice) in [
            ("--encoding a.txt=runes", "try utf-8"),
            ("--column Titel", "FIELD=HEADER"),
            ("--column Titel=title", "the fields are title, authors"),
        ] {
            assert!(read_options(flags).unwrap_err().to_string().contains(advice), "{flags}");
        }
    }
}
