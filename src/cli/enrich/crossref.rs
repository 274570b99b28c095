use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::builder::BoolishValueParser;
use indicatif::HumanCount;

use crate::cli::fetch::access::CrossrefArgs;
use crate::cli::fetch::tell;
use crate::cli::load::{LoadFlags, load_and_sync};
use crate::cli::stores::StoreArgs;
use crate::cli::terminal::{progress_bar, unless_stopped};
use crate::load::enrichment::Enrichment;
use crate::load::enrichment::crossref::{self, Tally};
use crate::load::job::Task;
use crate::store::check_writable;

#[derive(clap::Args)]
pub struct Args {
    /// Also ask again about DOIs last asked about at least this long ago, such as 30d
    #[arg(long, env = "LOTKA_REFRESH_AFTER", value_name = "AGE", value_parser = humantime::parse_duration)]
    refresh_after: Option<Duration>,
    /// Print the report as JSON
    #[arg(long, env = "LOTKA_JSON", value_parser = BoolishValueParser::new())]
    json: bool,
    #[command(flatten)]
    service: CrossrefArgs,
}

pub async fn run(Args { refresh_after, json, service }: Args, stores: &StoreArgs) -> Result<()> {
    let warehouse = unless_stopped(stores.warehouse()).await?;
    check_writable(&warehouse.address).await?;
    let (access, mut tally) = (service.access(), Tally::default());
    let progress = progress_bar("{bar:24} {human_pos} of {human_len} DOIs, {eta} left");
    let outcome =
        unless_stopped(crossref::gather(&warehouse.address, &access, refresh_after, &mut tally, &progress)).await;
    drop(progress);

    let [due, stored, found, unknown] = [tally.due, tally.stored(), tally.found, tally.unknown].map(HumanCount);
    outcome.map_err(|error| match tally.stored() {
        0 => error,
        _ => {
            anyhow!("{error:#}\nThe answers for {stored} of {due} DOIs are stored; run this again to go on from there")
        }
    })?;
    tell(json, &format!("DOIs that Crossref was asked about: {due}. Found: {found}. Unknown to it: {unknown}."));
    let mut flags = LoadFlags::default();
    flags.json = json;
    load_and_sync(Task::Enrich(Enrichment::Crossref).into(), &flags, stores).await
}
