//! Spares the demo its load when the warehouse is as the last one left it.
//!
//! The note is kept in `mirror_fingerprint`, which is free, since the demo refuses a database with classic tables.

use anyhow::Result;

use super::job::LoadOptions;
use crate::store::Address;

/// Whether this program loaded the demo with these options, and nothing has changed since.
pub async fn is_current(warehouse: &Address, options: &LoadOptions) -> Result<bool> {
    let query = "SELECT FROM lotka.warehouse WHERE mirror_fingerprint = $1 || data_version";
    Ok(warehouse.connect_for_copy().await?.query_opt(query, &[&fingerprint(options)]).await?.is_some())
}

pub async fn remember(warehouse: &Address, options: &LoadOptions, data_version: &str) -> Result<()> {
    let update = "UPDATE lotka.warehouse SET mirror_fingerprint = $1 || data_version WHERE data_version = $2";
    warehouse.connect_for_copy().await?.execute(update, &[&fingerprint(options), &data_version]).await?;
    Ok(())
}

/// The corpus is a function of the program, so another build loads it again.
fn fingerprint(options: &LoadOptions) -> String {
    let program = std::env::current_exe().and_then(std::fs::metadata).ok();
    let build = program.map(|file| (file.len(), file.modified().ok()));
    format!("demo {} {build:?} {options:?} ", env!("CARGO_PKG_VERSION"))
}
