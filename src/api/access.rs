//! Who may ask, and how often. This comes before the cache, and needs no database.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::Request;
use axum::http::header;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::guesses::Guesses;
use super::hosts::Hosts;
use super::problem::{Code, Problem};

/// They hold nothing of the collection: probes need no key, and a page must load before it can ask for one.
const OPEN_PATHS: [&str; 5] = ["/", "/docs", "/openapi.json", "/healthz", "/readyz"];
const OPEN_FOLDERS: [&str; 2] = ["/static/", "/docs/"];
const SHORTEST_KEY: usize = 16;
const FORGET_CLIENTS_EVERY: Duration = Duration::from_secs(60);

/// The address that a request came from.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Kept as a hash, so that comparing takes the same time whatever the length.
#[derive(Clone)]
pub struct ApiKey([u8; 32]);

impl ApiKey {
    /// The error does not quote the key.
    pub fn new(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if text.len() < SHORTEST_KEY || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(format!(
                "an API key must be {SHORTEST_KEY} or more ASCII characters, with no space or comma; \
                 `openssl rand -hex 24` makes one"
            ));
        }
        Ok(Self::of(text))
    }

    fn of(text: &str) -> Self {
        Self(Sha256::digest(text).into())
    }
}

/// So many requests in each period. They may all come at once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rate {
    pub requests: NonZeroU32,
    pub period: Duration,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Client {
    /// Its place among the server's keys.
    Key(usize),
    Address(IpAddr),
}

pub struct Access {
    keys: Vec<ApiKey>,
    limit: Option<(Rate, DefaultKeyedRateLimiter<Client>)>,
    guesses: Guesses,
    hosts: Hosts,
    behind_proxy: bool,
}

impl Access {
    pub fn start(keys: Vec<ApiKey>, rate: Option<Rate>, hosts: Hosts, behind_proxy: bool) -> Arc<Self> {
        let limit = rate.map(|rate| (rate, limiter(rate)));
        let access = Arc::new(Self { keys, limit, guesses: Guesses::default(), hosts, behind_proxy });
        tokio::spawn(access.clone().forget_idle_clients());
        access
    }

    async fn forget_idle_clients(self: Arc<Self>) {
        loop {
            tokio::time::sleep(FORGET_CLIENTS_EVERY).await;
            self.guesses.forget_old(Instant::now());
            if let Some((_, limiter)) = &self.limit {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
        }
    }

    pub fn admit(&self, request: &Request) -> Result<(), Problem> {
        self.hosts.admit(request.headers())?;
        if self.keys.is_empty() && self.limit.is_none() || is_open(request.uri().path()) {
            return Ok(());
        }
        let known = self.known_key(request)?;
        self.count(known.map_or_else(|| Client::Address(self.address(request)), Client::Key))?;
        let detail = match bearer_token(request) {
            _ if known.is_some() || self.keys.is_empty() => return Ok(()),
            Some(_) => "This server does not know that API key.",
            None => "This server needs an API key. Send it in the header `Authorization: Bearer KEY`.",
        };
        Err(Problem::new(Code::Unauthorized, detail))
    }

    /// For an open path that says more to those who may read the collection.
    pub fn may_read(&self, request: &Request) -> bool {
        self.keys.is_empty() || matches!(self.known_key(request), Ok(Some(_)))
    }

    /// The place of the request's key among the server's.
    fn known_key(&self, request: &Request) -> Result<Option<usize>, Problem> {
        let Some(given) = bearer_token(request).filter(|_| !self.keys.is_empty()).map(ApiKey::of) else {
            return Ok(None);
        };
        let place = self.place_of(&given);
        self.guesses.admit(self.address(request), given.0, place.is_some(), Instant::now())?;
        Ok(place)
    }

    fn place_of(&self, given: &ApiKey) -> Option<usize> {
        let compare =
            |found, (place, key): (usize, &ApiKey)| if key.0.ct_eq(&given.0).into() { Some(place) } else { found };
        self.keys.iter().enumerate().fold(None, compare)
    }

    fn count(&self, client: Client) -> Result<(), Problem> {
        let Some((Rate { requests, period }, limiter)) = &self.limit else { return Ok(()) };
        limiter.check_key(&client).map_err(|refusal| {
            let wait = refusal.wait_time_from(limiter.clock().now()).as_secs() as u32 + 1;
            let period = humantime::format_duration(*period);
            let detail = format!("A client may send {requests} requests in {period}. Try again in {wait}s.");
            Problem::new(Code::RateLimited, detail).retry_after(wait)
        })
    }

    fn address(&self, request: &Request) -> IpAddr {
        let forwarded = self.behind_proxy.then(|| forwarded_for(request)).flatten();
        let address = forwarded.or(request.extensions().get::<Peer>().map(|peer| peer.0));
        match address.map_or(Ipv6Addr::UNSPECIFIED.into(), |address| address.to_canonical()) {
            // One machine commonly holds a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }
}

pub fn is_open(path: &str) -> bool {
    OPEN_PATHS.contains(&path) || OPEN_FOLDERS.iter().any(|folder| path.starts_with(folder))
}

fn limiter(Rate { requests, period }: Rate) -> DefaultKeyedRateLimiter<Client> {
    let quota = Quota::with_period(period / requests.get()).unwrap_or(Quota::per_second(NonZeroU32::MAX));
    RateLimiter::keyed(quota.allow_burst(requests))
}

fn bearer_token(request: &Request) -> Option<&str> {
    let (scheme, token) = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// The last address is the one that the proxy saw. Those before it are the client's word.
fn forwarded_for(request: &Request) -> Option<IpAddr> {
    let list = request.headers().get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    let last = list.rsplit(',').next()?.trim();
    last.parse().ok().or_else(|| last.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
}
