use anyhow::{Context, Result};
use clap::builder::BoolishValueParser;
use indicatif::HumanCount;

use super::stores::StoreArgs;
use super::terminal::{progress_bar, say, unless_stopped};
use crate::graph::{self, Neo4j, SyncMode, Synced};
use crate::store::Address;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the whole graph to Neo4j again
    Sync {
        /// First delete everything in Neo4j, even a graph that this warehouse did not write
        #[arg(long, env = "LOTKA_REPLACE_GRAPH", value_parser = BoolishValueParser::new())]
        replace_graph: bool,
    },
}

pub async fn run(Command::Sync { replace_graph }: Command, stores: &StoreArgs) -> Result<()> {
    let neo4j = stores.neo4j()?.context("no Neo4j is named; give --neo4j-uri, or set NEO4J_URI")?;
    let warehouse = unless_stopped(stores.warehouse()).await?;
    let mode = if replace_graph { SyncMode::Replace } else { SyncMode::Rebuild };
    let Synced { version, written } = unless_stopped(sync(&warehouse.address, &neo4j, mode)).await?;
    say(format_args!("Wrote {} nodes and relationships to Neo4j, at data version {version}.", HumanCount(written)));
    Ok(())
}

pub async fn sync(warehouse: &Address, neo4j: &Neo4j, mode: SyncMode) -> Result<Synced> {
    Ok(graph::sync(warehouse, neo4j, mode, &progress_bar("{human_pos:>11}"), || ()).await?)
}
