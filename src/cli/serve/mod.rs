mod args;
mod welcome;
mod workbench;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Error, Result};
use futures_util::future::{OptionFuture, join};
use tokio::net::TcpSocket;
use tokio::sync::oneshot;

use super::demo;
use super::load::LoadFlags;
use super::stores::{StoreArgs, Warehouse};
use super::terminal::{say, stop_signal, stop_when_stdin_closes, unless_stopped};
use crate::api::{self, Access, ApiKey, Connections, Hosts};
use crate::graph::{Follower, Graph};
use crate::load::mirror::changed_tables;
use crate::query::engine::Engine;
use crate::sources::discovery::Sources;
use crate::store::{Address, Reader, VersionWatch, why_read_only};
use crate::workbench::folders::Folders;
use crate::workbench::jobs;
pub use args::Args;
use welcome::{WorkbenchLink, welcome};

/// Connections that the system holds for us while we are busy accepting others.
const BACKLOG: u32 = 1024;

pub async fn run(args: Args, stores: StoreArgs, given: &clap::ArgMatches) -> Result<()> {
    let stores = if args.demo { stores.for_demo(given) } else { stores };
    let stores = if args.temporary { stores.temporary()? } else { stores };
    if args.until_stdin_closes {
        stop_when_stdin_closes()?;
    }
    workbench::check(&args)?;
    let neo4j = stores.neo4j()?;
    let server = api::Server::new(access(&args)?, neo4j.is_some(), args.allow_framing);
    let socket = reserve(args.listen)?;
    if args.load.dry_run {
        return prepare(&args, &stores).await.map(drop);
    }

    let connections = Connections::new(args.max_connections, args.pool_size, args.client_timeout)
        .context("cannot raise the limit on open files (lower --max-connections)")?;
    let listener = socket.listen(BACKLOG).with_context(|| cannot_listen(args.listen))?;
    let listening = listener.local_addr()?;
    // In a task of its own, since a load may keep this thread busy.
    let (keep_accepting, dropped) = oneshot::channel::<()>();
    let accepting = tokio::spawn(connections.accept(listener, server.service(args.cors_origin.clone()), dropped));
    if args.demo || !args.sources.is_empty() {
        tracing::info!("answering only probes on {listening} until the data is loaded");
    }
    let (warehouse, has_workbench) = prepare(&args, &stores).await?;
    let address = &warehouse.address;
    let folders = Folders { data_dir: stores.data_dir().ok() };
    folders.clear_abandoned();
    let (writing, token) = has_workbench.then(|| workbench::start(&args, address, folders)).transpose()?.unzip();
    let workbench = writing.as_ref().map(|writing| writing.workbench.clone());

    let stop = stop_signal()?;
    let versions = VersionWatch::start(address).await?;
    let reader = Reader::new(address, args.pool_size, args.timeout).heeding(versions.reachability());
    let engine = Engine::start(reader.clone(), args.query_memory.as_u64(), versions.changes());
    // Half the time is left for PostgreSQL, should Neo4j not answer.
    let neo4j = neo4j.map(|neo4j| neo4j.answering_within(args.timeout / 2));
    let follower = neo4j.map(|neo4j| Follower::start(neo4j, address.clone(), versions.clone()));
    if has_workbench {
        jobs::end_abandoned(&reader).await?;
    }
    let link = token.map(|token| WorkbenchLink { token });
    let welcome = welcome(&reader, listening, !args.api_key.is_empty(), link).await?;
    let server = server.with_warehouse(address.clone(), writing);
    server.open(Graph { postgres: reader, follower }, engine, versions.clone(), args.cache_size.as_u64(), args.timeout);
    // With --json, stdout holds the report alone.
    if args.load.json {
        eprintln!("{welcome}")
    } else {
        say(welcome)
    }

    stop.await;
    drop(keep_accepting);
    let connections = accepting.await?;
    tracing::info!("stopping once the running requests are answered");
    // No request outlasts the deadline, so whatever is open after it is a download or a client that has stalled.
    let closing = join(connections.close(), OptionFuture::from(workbench.as_ref().map(|workbench| workbench.stop())));
    if tokio::time::timeout(args.timeout + Duration::from_secs(1), closing).await.is_err() {
        tracing::warn!("closing connections that are still open");
    }
    versions.stop();
    Ok(())
}

/// Also says whether there is to be a workbench.
async fn prepare(args: &Args, stores: &StoreArgs) -> Result<(Warehouse, bool)> {
    let sources = unless_stopped(Sources::discover(&args.sources, args.load.options().read)).await?;
    let warehouse = unless_stopped(stores.warehouse()).await?;
    let has_workbench = !args.load.dry_run && unless_stopped(workbench::is_wanted(args, &warehouse.address)).await?;
    unless_stopped(load_first(args, &warehouse.address, sources)).await?;
    Ok((warehouse, has_workbench))
}

fn access(args: &Args) -> Result<Arc<Access>> {
    let keys = args.api_key.iter().map(|key| ApiKey::new(key)).collect::<Result<Vec<_>, _>>().map_err(Error::msg)?;
    let is_private = args.is_private();
    if keys.is_empty() && !is_private {
        tracing::warn!(
            "listening on {} with no API key, so anyone who can reach it can read all the data (see --api-key)",
            args.listen
        );
    }
    // The pages of an admitted origin may read everything anyway.
    let names: Vec<String> =
        args.cors_origin.iter().flat_map(|origin| args::host(origin)).chain(args.allow_host.clone()).collect();
    // Compose passes `localhost` when nothing is set, which says nothing of a proxy's name.
    let has_list = args.allow_host.iter().any(|name| !args.behind_proxy || name != "localhost");
    let is_guarded = keys.is_empty() && (is_private || has_list);
    let hosts = if is_guarded && names.iter().all(|name| name != "*") { Hosts::Only(names) } else { Hosts::Any };
    Ok(Access::start(keys, args.rate_limit, hosts, args.behind_proxy))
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
