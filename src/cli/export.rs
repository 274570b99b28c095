use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::builder::BoolishValueParser;
use indicatif::HumanCount;

use super::stores::StoreArgs;
use super::terminal::{progress_bar, say, unless_stopped};
use crate::export::{self, Target};
use crate::sources::discovery::classic_table_in;

#[derive(clap::Args)]
pub struct Args {
    /// What to write
    #[arg(long, env = "LOTKA_TO", value_name = "FORMAT")]
    to: Target,
    /// The folder for classic, or else the file
    #[arg(long, env = "LOTKA_OUT", value_name = "PATH")]
    out: PathBuf,
    /// Write over files that are already there
    #[arg(long, env = "LOTKA_OVERWRITE", value_parser = BoolishValueParser::new())]
    overwrite: bool,
}

pub async fn run(Args { to, out, overwrite }: &Args, stores: &StoreArgs) -> Result<()> {
    let cannot_write = || format!("cannot write {}", out.display());
    let in_the_way = match to {
        Target::Classic if out.is_dir() => classic_table_in(out).with_context(cannot_write)?,
        _ => Some(out.clone()).filter(|out| out.is_file()),
    };
    if let Some(file) = in_the_way.filter(|_| !overwrite) {
        bail!("{} is already there; give another --out, or --overwrite", file.display());
    }
    let warehouse = unless_stopped(stores.warehouse()).await?;
    let progress = progress_bar("{human_pos:>11} rows");
    let written =
        unless_stopped(export::write(&warehouse.address, *to, out, &progress)).await.with_context(cannot_write)?;
    drop(progress);
    let things = match to {
        Target::Bibliometrix | Target::Classic => "article",
        Target::Curation => "decision",
        Target::Links => "link",
    };
    let plural = if written == 1 { "" } else { "s" };
    say(format_args!("Wrote {} {things}{plural} to {}.", HumanCount(written), out.display()));
    Ok(())
}
