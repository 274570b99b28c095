mod args;
mod welcome;

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Error, Result};
use tokio::net::TcpSocket;

use super::demo;
use super::load::LoadFlags;
use super::stores::StoreArgs;
use super::terminal::{say, stop_signal, unless_stopped};
use crate::api::{self, Access, ApiKey, Connections};
use crate::graph::{Follower, Graph};
use crate::load::mirror::changed_tables;
use crate::sources::discovery::Sources;
use crate::store::{Address, Reader, VersionWatch, why_read_only};
pub use args::Args;
use welcome::welcome;

/// Connections that the system holds for us while we are busy accepting others.
const BACKLOG: u32 = 1024;

pub async fn run(args: Args, stores: StoreArgs, given: &clap::ArgMatches) -> Result<()> {
    let stores = if args.demo { stores.for_demo(given) } else { stores };
    let neo4j = stores.neo4j()?;
    let access = access(&args)?;
    // Bound now, so that a port in use is found before a long load; it refuses connections until the data is ready.
    let socket = reserve(args.listen)?;
    let sources = Sources::discover(&args.sources, args.load.options().read).await?;
    let warehouse = unless_stopped(stores.warehouse()).await?;
    let address = &warehouse.address;
    unless_stopped(load_first(&args, address, sources)).await?;
    if args.load.dry_run {
        return Ok(());
    }

    let versions = VersionWatch::start(address).await?;
    let reader = Reader::new(address, args.pool_size, args.timeout).heeding(versions.reachability());
    // Half the time is left for PostgreSQL, should Neo4j not answer.
    let neo4j = neo4j.map(|neo4j| neo4j.answering_within(args.timeout / 2));
    let follower = neo4j.map(|neo4j| Follower::start(neo4j, address.clone(), versions.clone()));
    let graph = Graph { postgres: reader.clone(), follower };
    let (cache_bytes, deadline) = (args.cache_size.as_u64(), args.timeout);
    let settings = api::Settings { cache_bytes, deadline, cors_origins: args.cors_origin, access };
    let service = api::service(reader.clone(), graph, versions.clone(), settings);
    let connections = Connections::new(args.max_connections, args.pool_size, args.client_timeout)
        .context("cannot raise the limit on open files (lower --max-connections)")?;

    let stop = stop_signal()?;
    // A socket that does not listen yet cannot keep another server from its port.
    let taken = || format!("anything loaded is stored, but Lotka {}", cannot_listen(args.listen));
    let listener = socket.listen(BACKLOG).with_context(taken)?;
    let welcome = welcome(&reader, listener.local_addr()?, !args.api_key.is_empty()).await?;
    // With --json, stdout holds the report alone.
    if args.load.json {
        eprintln!("{welcome}")
    } else {
        say(welcome)
    }

    connections.accept(listener, service, stop).await;
    tracing::info!("stopping once the running requests are answered");
    // No request outlasts the deadline, so whatever is open after it is a download or a client that has stalled.
    if tokio::time::timeout(deadline + Duration::from_secs(1), connections.close()).await.is_err() {
        tracing::warn!("closing connections that are still open");
    }
    versions.stop();
    Ok(())
}

fn access(args: &Args) -> Result<Access> {
    let keys = args.api_key.iter().map(|key| ApiKey::new(key)).collect::<Result<Vec<_>, _>>().map_err(Error::msg)?;
    if keys.is_empty() && (args.behind_proxy || !args.listen.ip().to_canonical().is_loopback()) {
        tracing::warn!(
            "listening on {} with no API key, so anyone who can reach it can read all the data (see --api-key)",
            args.listen
        );
    }
    Ok(Access::start(keys, args.rate_limit, args.behind_proxy))
}

fn reserve(address: SocketAddr) -> Result<TcpSocket> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    socket.set_reuseaddr(true)?;
    socket.bind(address).with_context(|| cannot_listen(address))?;
    Ok(socket)
}

fn cannot_listen(address: SocketAddr) -> String {
    format!("cannot listen on {address} (choose another address with --listen)")
}

async fn load_first(args: &Args, warehouse: &Address, sources: Sources) -> Result<()> {
    if args.demo {
        return demo::prepare(warehouse, args.load.options()).await;
    }
    let named = !args.sources.is_empty();
    if !(named && args.load.replace) {
        take_in_tables(&args.load, warehouse).await?;
    }
    if named {
        args.load.load_and_report(warehouse, sources.into()).await?;
    }
    Ok(())
}

/// Loads the classic tables of the warehouse's own database, if they have changed.
async fn take_in_tables(flags: &LoadFlags, warehouse: &Address) -> Result<()> {
    if let Some(reason) = why_read_only(warehouse).await? {
        tracing::info!("serving the warehouse at {warehouse} as it is, as {reason}");
        return Ok(());
    }
    let taking_in = async {
        let Some(tables) = changed_tables(warehouse, &flags.options()).await? else { return Ok(()) };
        tracing::info!("taking in the classic tables of {warehouse}");
        flags.load_and_report(warehouse, tables).await
    };
    let Err(error) = taking_in.await else { return Ok(()) };
    if flags.dry_run || Reader::new(warehouse, 1, Duration::from_secs(10)).overview().await?.value.articles == 0 {
        return Err(error);
    }
    tracing::error!("serving the data from before, as the classic tables cannot be taken in: {error:#}");
    Ok(())
}
