use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::BoolishValueParser;
use indicatif::{DecimalBytes, HumanCount};

use super::stores::StoreArgs;
use super::terminal::{progress_bar, say, unless_stopped};
use crate::export::pack;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write, such as kelp.lotka
    #[arg(long, env = "LOTKA_OUT", value_name = "PATH")]
    out: PathBuf,
    /// Write over a file that is already there
    #[arg(long, env = "LOTKA_OVERWRITE", value_parser = BoolishValueParser::new())]
    overwrite: bool,
}

pub async fn run(Args { out, overwrite }: Args, stores: &StoreArgs) -> Result<()> {
    let name = out.display();
    ensure!(overwrite || !out.is_file(), "{name} is already there; give another --out, or --overwrite");
    let warehouse = unless_stopped(stores.warehouse()).await?;
    let progress = progress_bar("{human_pos:>11} rows");
    let packing = unless_stopped(pack::write(&warehouse.address, &out, &progress));
    let articles = packing.await.with_context(|| format!("cannot write {name}"))?;
    drop(progress);
    let (plural, size) = (if articles == 1 { "" } else { "s" }, DecimalBytes(out.metadata()?.len()));
    say(format_args!(
        "Packed {} article{plural} into {name} ({size}). `lotka serve {name} --temporary` opens it.\n\
         It holds the records whole, with any abstracts, references and e-mail addresses. Check that you may pass those on.",
        HumanCount(articles)
    ));
    Ok(())
}
