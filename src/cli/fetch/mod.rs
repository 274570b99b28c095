pub mod access;

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;

use anyhow::{Context, Result, anyhow};
use clap::builder::NonEmptyStringValueParser;
use indicatif::HumanCount;

use super::load::{LoadFlags, load_and_sync};
use super::stores::StoreArgs;
use super::terminal::{progress_bar, say, unless_stopped};
use crate::sources::services::{Download, Search, Service};
use crate::store::check_writable;
use crate::store::embedded::create_passable_folder;
use access::{CrossrefArgs, OpenalexArgs, PubmedArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Search the titles, abstracts and full texts in OpenAlex
    Openalex(Request<OpenalexArgs>),
    /// Search PubMed, in the syntax of its search box
    Pubmed(Request<PubmedArgs>),
    /// Search Crossref, which finds works with any of the words
    Crossref(Request<CrossrefArgs>),
}

#[derive(clap::Args)]
struct Request<S: clap::Args> {
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    service: S,
    #[command(flatten)]
    flags: LoadFlags,
}

#[derive(clap::Args)]
struct SearchArgs {
    /// What to search for
    #[arg(long, env = "LOTKA_QUERY", required_unless_present = "filter", value_parser = NonEmptyStringValueParser::new())]
    query: Option<String>,
    /// A filter in the service's own syntax, such as publication_year:2020 for OpenAlex
    #[arg(long, env = "LOTKA_FILTER", value_parser = NonEmptyStringValueParser::new())]
    filter: Option<String>,
    /// Take only the first N works [default: all]
    #[arg(long, env = "LOTKA_MAX", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max: Option<u64>,
}

pub async fn run(Args { command }: Args, stores: &StoreArgs) -> Result<()> {
    let (service, access, SearchArgs { query, filter, max }, flags) = match command {
        Command::Openalex(Request { search, service, flags }) => (Service::Openalex, service.access(), search, flags),
        Command::Pubmed(Request { search, service, flags }) => (Service::Pubmed, service.access(), search, flags),
        Command::Crossref(Request { search, service, flags }) => (Service::Crossref, service.access(), search, flags),
    };
    // A warehouse that cannot be reached or changed should fail before the download, not after it.
    let warehouse = unless_stopped(stores.warehouse()).await?;
    check_writable(&warehouse.address).await?;
    let search = Search { service, query, filter, max };
    let (mut download, can_go_on) = open_download(&search.folder_name(&access), &search, stores)?;
    let folder = download.folder().display().to_string();
    if download.taken() > 0 {
        let taken = HumanCount(download.taken());
        tracing::info!("going on after the {taken} works downloaded earlier; to start afresh, delete {folder}");
    }
    let load = async {
        let outcome = unless_stopped(search.run(&access, &mut download)).await;
        outcome.and(download.finish())?;
        tell(flags.json, &search.summary(&download));
        let Some(sources) = search.sources(&download)? else { return Ok(()) };
        load_and_sync(sources.into(), &flags, stores).await
    };
    match load.await {
        // The download may have taken hours, or the day's budget.
        Err(error) if download.taken() > 0 => Err(anyhow!(
            "{error:#}\nNothing was loaded. The {} works downloaded are kept: {}load them as they are with `lotka load {}`",
            HumanCount(download.taken()),
            if can_go_on { "run this again to go on from there, or " } else { "" },
            download.path().display()
        )),
        outcome => {
            download.delete();
            outcome
        }
    }
}

/// Also says whether the same command will find it again.
fn open_download(name: &str, search: &Search, stores: &StoreArgs) -> Result<(Download, bool)> {
    let open = |folder| Download::open(folder, search, progress_bar("{bar:24} {human_pos} of {human_len} works"));
    let lasting = stores.data_dir().and_then(|data_dir| {
        let folder = data_dir.join("fetches").join(name);
        create_passable_folder(&data_dir)?;
        open(folder.clone()).with_context(|| format!("cannot use {}", folder.display()))
    });
    // With a database of one's own, nothing else needs the data directory.
    lasting.map(|download| (download, true)).or_else(|error| {
        tracing::warn!("if this fetch fails, the next will start from the beginning: {error:#}");
        let folder = tempfile::Builder::new().prefix("lotka-").permissions(Permissions::from_mode(0o700)).tempdir();
        Ok((open(folder.context("cannot make a temporary folder; set TMPDIR")?.keep())?, false))
    })
}

/// With `--json`, stdout is the load's report and nothing else.
pub fn tell(is_json: bool, text: &str) {
    if is_json { tracing::info!("{text}") } else { say(text) }
}
