use std::ffi::OsString;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use anyhow::{Context, Result};
use axum::ServiceExt;
use axum::serve::ListenerExt;
use bytesize::ByteSize;
use clap::builder::BoolishValueParser;
use indicatif::HumanCount;
use tokio::net::{TcpListener, TcpSocket};

use super::load::LoadFlags;
use super::stores::StoreArgs;
use super::terminal::{say, stop_signal};
use super::{demo, unless_stopped};
use crate::api;
use crate::graph::{Follower, Graph};
use crate::ingest::{self, Sources};
use crate::model::author::Metric;
use crate::warehouse::listing::Listed;
use crate::warehouse::standings::Standings;
use crate::warehouse::{Address, Reader, VersionWatch, authors};

/// Connections that the system holds for us while we are busy accepting others.
const BACKLOG: u32 = 1024;

#[derive(clap::Args)]
pub struct Args {
    /// Sources to load first, as for `lotka load`
    #[arg(value_name = "PATH", conflicts_with = "demo")]
    sources: Vec<OsString>,
    /// Serve invented data, from a warehouse of its own
    #[arg(long, env = "LOTKA_DEMO", value_parser = BoolishValueParser::new())]
    demo: bool,
    /// The address and port to listen on
    #[arg(long, env = "LOTKA_LISTEN", default_value = "127.0.0.1:8000", value_name = "ADDRESS", value_parser = address)]
    listen: SocketAddr,
    /// The memory for finished answers; 0 turns the cache off
    #[arg(long, env = "LOTKA_CACHE_SIZE", default_value = "256MB", value_name = "SIZE")]
    cache_size: ByteSize,
    /// How long a request may take, here and in both databases
    #[arg(long, env = "LOTKA_TIMEOUT", default_value = "10s", value_name = "TIME", value_parser = duration)]
    timeout: Duration,
    /// The most connections that requests may hold to PostgreSQL
    #[arg(long, env = "LOTKA_POOL_SIZE", default_value_t = 10, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pool_size: u32,
    /// An origin, besides localhost, whose pages may call the API, or * for any; may be repeated
    #[arg(long, env = "LOTKA_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    cors_origin: Vec<String>,
    #[command(flatten)]
    load: LoadFlags,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give a host and a port, as in 127.0.0.1:8000")
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let range = Duration::from_millis(10)..=Duration::from_secs(3600);
    humantime::parse_duration(text)
        .ok()
        .filter(|time| range.contains(time))
        .ok_or("give a time from 10ms to 1h, as in 30s")
}

fn origin(text: &str) -> Result<String, &'static str> {
    match url::Url::parse(text.trim()).map(|url| url.origin()) {
        _ if text == "*" => Ok(text.to_owned()),
        Ok(origin) if origin.is_tuple() => Ok(origin.ascii_serialization()),
        _ => Err("give a scheme and a host, as in https://example.org"),
    }
}

pub async fn run(args: Args, stores: StoreArgs) -> Result<()> {
    let stores = if args.demo { stores.for_demo() } else { stores };
    let neo4j = stores.neo4j()?;
    // Taken now, so that a port in use is found before a long load; it refuses connections until the data is ready.
    let socket = reserve(args.listen)?;
    let sources = Sources::survey(&args.sources, args.load.options().read).await?;
    let warehouse = unless_stopped(stores.warehouse()).await?;
    let address = &warehouse.address;
    unless_stopped(load_first(&args, address, sources)).await?;
    if args.load.dry_run {
        return Ok(());
    }

    let versions = VersionWatch::start(address).await?;
    let reader = Reader::new(address, args.pool_size, args.timeout);
    // Half the time is left for PostgreSQL, should Neo4j not answer.
    let neo4j = neo4j.map(|neo4j| neo4j.answering_within(args.timeout / 2));
    let follower = neo4j.map(|neo4j| Follower::start(neo4j, address.clone(), versions.clone()));
    let graph = Graph { postgres: reader.clone(), follower };
    let settings =
        api::Settings { cache_bytes: args.cache_size.as_u64(), deadline: args.timeout, cors_origins: args.cors_origin };
    let service = api::service(reader.clone(), graph, versions, &settings);

    let (stop, stop_again) = (stop_signal()?, stop_signal()?);
    let listener = socket.listen(BACKLOG).with_context(|| cannot_listen(args.listen))?;
    let welcome = welcome(&reader, &listener).await?;
    // With --json, stdout holds the report alone.
    if args.load.json {
        eprintln!("{welcome}")
    } else {
        say(welcome)
    }

    let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
    let serving = axum::serve(listener, service.into_make_service()).with_graceful_shutdown(stop);
    // No request outlasts the deadline, so whatever is open after it is a client that has stalled.
    let given_up = async {
        stop_again.await;
        tracing::info!("stopping once the running requests are answered");
        tokio::time::sleep(args.timeout + Duration::from_secs(1)).await;
    };
    tokio::select! {
        outcome = serving => outcome?,
        () = given_up => tracing::warn!("closing connections that are still open"),
    }
    Ok(())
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
        args.load.load_and_report(warehouse, sources).await?;
    }
    Ok(())
}

/// Loads the classic tables of the warehouse's own database, if they have changed.
async fn take_in_tables(flags: &LoadFlags, warehouse: &Address) -> Result<()> {
    let taking_in = async {
        let Some(tables) = ingest::changed_tables(warehouse, &flags.options()).await? else { return Ok(()) };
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

async fn welcome(reader: &Reader, listener: &TcpListener) -> Result<String> {
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let overview = reader.overview().await?.value;
    let [articles, people] = [overview.articles, overview.authors].map(|count| HumanCount(count as u64));
    let mut text = format!("\nLotka is serving {articles} articles by {people} authors at http://{address}\n");
    if overview.synthetic {
        text += "This data is synthetic: its people, journals and articles are invented.\n";
    } else if overview.articles == 0 {
        text +=
            "The warehouse is empty. `lotka load FOLDER` fills it, with no restart; `lotka serve --demo` has data.\n";
    }

    let mut links = vec![
        ("The explorer", "/".to_owned()),
        ("Swagger UI", "/docs".to_owned()),
        ("The top 0.01% of authors", "/v1/top-authors".to_owned()),
    ];
    let top = authors::top(rust_decimal::Decimal::ONE, Metric::Publications, &Standings::stored(api::this_year()));
    let top = top.page(reader, None, 1).await?.value;
    if let Some(first) = top.iter().flat_map(|page| &page.items).next() {
        let id = form_urlencoded::byte_serialize(first.author.id.as_bytes()).collect::<String>().replace('+', "%20");
        links.push(("The first of them", format!("/v1/authors/{id}")));
        links.push(("Whom they work with", format!("/v1/authors/{id}/ego-network")));
    }
    for (what, path) in links {
        text += &format!("\n  {what:<26}http://{address}{path}");
    }
    Ok(text + "\n")
}
