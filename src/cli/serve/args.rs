//! The settings of `lotka serve`.

use std::ffi::OsString;
use std::net::{SocketAddr, ToSocketAddrs};
use std::time::Duration;

use bytesize::ByteSize;
use clap::builder::BoolishValueParser;

use crate::api::Rate;
use crate::cli::fetch::access::AllServices;
use crate::cli::load::LoadFlags;

#[derive(clap::Args)]
pub struct Args {
    /// Sources to load first, as for `lotka load`
    #[arg(value_name = "PATH", conflicts_with = "demo")]
    pub sources: Vec<OsString>,
    /// Serve invented data, from a warehouse of its own
    #[arg(long, env = "LOTKA_DEMO", value_parser = BoolishValueParser::new())]
    pub demo: bool,
    /// Serve from a new warehouse, and delete it at the end
    #[arg(long, env = "LOTKA_TEMPORARY", value_parser = BoolishValueParser::new(), conflicts_with = "demo")]
    pub temporary: bool,
    /// Stop when standard input ends, as it does when the program that started this one dies
    #[arg(long, env = "LOTKA_UNTIL_STDIN_CLOSES", value_parser = BoolishValueParser::new())]
    pub until_stdin_closes: bool,
    /// The address and port to listen on
    #[arg(long, env = "LOTKA_LISTEN", default_value = "127.0.0.1:8000", value_name = "ADDRESS", value_parser = address)]
    pub listen: SocketAddr,
    /// The memory for finished answers; 0 turns the cache off
    #[arg(long, env = "LOTKA_CACHE_SIZE", default_value = "256MB", value_name = "SIZE", value_parser = size)]
    pub cache_size: ByteSize,
    /// The memory that running questions may take together, beside the columns; past it they queue
    #[arg(long, env = "LOTKA_QUERY_MEMORY", default_value = "512MB", value_name = "SIZE", value_parser = size)]
    pub query_memory: ByteSize,
    /// How long a request may take, here and in both databases
    #[arg(long, env = "LOTKA_TIMEOUT", default_value = "10s", value_name = "TIME", value_parser = duration)]
    pub timeout: Duration,
    /// The most connections that requests may hold to PostgreSQL
    #[arg(long, env = "LOTKA_POOL_SIZE", default_value_t = 10, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub pool_size: u32,
    /// An origin, besides localhost, whose pages may call the API, or * for any; may be repeated
    #[arg(long, env = "LOTKA_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub cors_origin: Vec<String>,
    /// A host name, besides localhost, under which browsers may reach a server that has no key; may be repeated
    #[arg(long, env = "LOTKA_ALLOW_HOST", value_name = "NAME", value_delimiter = ',', value_parser = host)]
    pub allow_host: Vec<String>,
    /// Let other pages, such as a notebook, show the explorer in a frame
    #[arg(long, env = "LOTKA_ALLOW_FRAMING", value_parser = BoolishValueParser::new())]
    pub allow_framing: bool,
    /// A key that clients must send as `Authorization: Bearer KEY`; may be repeated
    // No parser, since clap would quote the key in its error.
    #[arg(long, env = "LOTKA_API_KEY", hide_env_values = true, value_name = "KEY", value_delimiter = ',')]
    pub api_key: Vec<String>,
    /// The most requests from one key or address, as in 600/min [default: no limit]
    #[arg(long, env = "LOTKA_RATE_LIMIT", value_name = "RATE", value_parser = rate)]
    pub rate_limit: Option<Rate>,
    /// Take a client's address from X-Forwarded-For, as set by one proxy in front
    #[arg(long, env = "LOTKA_BEHIND_PROXY", value_parser = BoolishValueParser::new())]
    pub behind_proxy: bool,
    /// The most connections that clients may hold; more are answered with 503
    #[arg(long, env = "LOTKA_MAX_CONNECTIONS", default_value_t = 4096, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub max_connections: u32,
    /// How long a client may take to send a request, or go without reading its answer
    #[arg(long, env = "LOTKA_CLIENT_TIMEOUT", default_value = "75s", value_name = "TIME", value_parser = duration)]
    pub client_timeout: Duration,
    #[command(flatten)]
    pub load: LoadFlags,
    #[command(flatten)]
    pub workbench: WorkbenchFlags,
    #[command(flatten)]
    pub services: AllServices,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Workbench")]
pub struct WorkbenchFlags {
    /// Let the explorer change the collection [default: on loopback, for a warehouse that was first served when new]
    #[arg(long = "workbench", env = "LOTKA_WORKBENCH", value_parser = BoolishValueParser::new(), value_name = "BOOL")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub is_asked: Option<bool>,
    /// The token that a change must send as `Authorization: Bearer TOKEN` [default: a new one at each start]
    #[arg(long = "workbench-token", env = "LOTKA_WORKBENCH_TOKEN", hide_env_values = true, value_name = "TOKEN")]
    pub token: Option<String>,
    /// The most that one upload may hold
    #[arg(long, env = "LOTKA_MAX_UPLOAD", default_value = "1GB", value_name = "SIZE", value_parser = size)]
    pub max_upload: ByteSize,
    /// The most uploads, from all clients together
    #[arg(long, env = "LOTKA_UPLOAD_RATE", default_value = "60/min", value_name = "RATE", value_parser = rate)]
    pub upload_rate: Rate,
}

impl Args {
    /// Whether only this machine can reach the server.
    pub fn is_private(&self) -> bool {
        !self.behind_proxy && self.listen.ip().to_canonical().is_loopback()
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give a host and a port, as in 127.0.0.1:8000")
}

/// `256` alone would be bytes, which nobody means.
fn size(text: &str) -> Result<ByteSize, &'static str> {
    let lacks_unit = text.trim().parse::<f64>().is_ok_and(|number| number > 0.0 && number < 1e6);
    text.trim().parse().ok().filter(|_| !lacks_unit).ok_or("give a size with its unit, as in 256MB or 2GB, or 0")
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

/// Takes the name out of an origin or an address too. `*` stays as it is.
pub fn host(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    let url = url::Url::parse(&if text.contains("://") { text.to_owned() } else { format!("http://{text}") }).ok();
    let name = url.and_then(|url| Some(url.host_str()?.trim_end_matches('.').to_owned()));
    name.filter(|name| name == "*" || !name.contains('*'))
        .ok_or("give a whole name, as in lotka.example.org, or * for any")
}

fn rate(text: &str) -> Result<Rate, &'static str> {
    let read = || {
        let (requests, period) = text.split_once('/')?;
        let period = period.trim().to_lowercase();
        let one = if period.starts_with(char::is_alphabetic) { "1" } else { "" };
        let period = humantime::parse_duration(&format!("{one}{period}")).ok()?;
        let range = Duration::from_secs(1)..=Duration::from_secs(24 * 3600);
        range.contains(&period).then_some(Rate { requests: requests.trim().parse().ok()?, period })
    };
    read().ok_or("give a number of requests and a period from a second to a day, as in 10/s, 600/min or 5000/h")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_needs_its_unit_unless_it_can_only_be_bytes() {
        let read =
            ["0", "256mb", "1 GiB", "8000000", "256", "1.5", "lots"].map(|text| size(text).ok().map(|size| size.0));
        assert_eq!(read, [Some(0), Some(256_000_000), Some(1 << 30), Some(8_000_000), None, None, None]);
    }

    #[test]
    fn a_rate_is_read_as_people_write_it() {
        let read = |text| rate(text).ok().map(|rate| (rate.requests.get(), rate.period.as_secs()));
        let good =
            [("10/s", 1), ("10/second", 1), ("10 / Min", 60), ("10/m", 60), ("10/15min", 900), ("10/day", 86400)];
        good.into_iter().for_each(|(text, seconds)| assert_eq!(read(text), Some((10, seconds)), "{text}"));
        ["10", "0/s", "-1/s", "10/0s", "10/year", "10/", "ten/s"]
            .into_iter()
            .for_each(|text| assert_eq!(read(text), None));
    }
}
