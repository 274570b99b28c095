//! Who may ask, and how often. This comes before the cache, and needs no database.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use axum::extract::Request;
use axum::http::{Extensions, HeaderMap, header};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::guesses::Guesses;
use super::hosts::Hosts;
use super::problem::{Code, Problem};
use super::rates::{Limiter, Rate};

/// They hold nothing of the collection: probes need no key, and a page must load before it can ask for one.
const OPEN_PATHS: [&str; 5] = ["/", "/docs", "/openapi.json", "/healthz", "/readyz"];
const OPEN_FOLDERS: [&str; 2] = ["/static/", "/docs/"];
/// The routes that need the workbench's token.
pub const WORKBENCH: &str = "/v1/workbench/";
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
        Self::checked(text, "an API key")
    }

    pub fn of_token(text: &str) -> Result<Self, String> {
        Self::checked(text, "the workbench's token")
    }

    fn checked(text: &str, what: &str) -> Result<Self, String> {
        let text = text.trim();
        if text.len() < SHORTEST_KEY || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(format!(
                "{what} must be {SHORTEST_KEY} or more ASCII characters, with no space or comma; \
                 `openssl rand -hex 24` makes one"
            ));
        }
        Ok(Self::of(text))
    }

    fn of(text: &str) -> Self {
        Self(Sha256::digest(text).into())
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Client {
    /// Its place among the server's keys.
    Key(usize),
    /// Whoever has the workbench's token.
    Writer,
    Address(IpAddr),
}

pub struct Access {
    keys: Vec<ApiKey>,
    /// Whether there is a workbench is known only once the warehouse is open.
    token: OnceLock<ApiKey>,
    limit: Option<Limiter<Client>>,
    guesses: Guesses,
    hosts: Hosts,
    behind_proxy: bool,
}

impl Access {
    pub fn start(keys: Vec<ApiKey>, rate: Option<Rate>, hosts: Hosts, behind_proxy: bool) -> Arc<Self> {
        let limit = rate.map(|rate| Limiter::new(rate, "A client may send", "requests"));
        let access =
            Arc::new(Self { keys, token: OnceLock::new(), limit, guesses: Guesses::default(), hosts, behind_proxy });
        tokio::spawn(access.clone().forget_idle_clients());
        access
    }

    async fn forget_idle_clients(self: Arc<Self>) {
        loop {
            tokio::time::sleep(FORGET_CLIENTS_EVERY).await;
            self.guesses.forget_old(Instant::now());
            self.limit.iter().for_each(Limiter::forget_idle);
        }
    }

    pub fn admit(&self, request: &Request) -> Result<(), Problem> {
        self.hosts.admit(request.headers())?;
        if self.keys.is_empty() && self.limit.is_none() || is_open(request.uri().path()) {
            return Ok(());
        }
        let known = if self.keys.is_empty() { None } else { self.known(request)? };
        if let Some(limit) = &self.limit {
            limit.count(&known.clone().unwrap_or_else(|| Client::Address(self.address(request))))?;
        }
        let detail = match bearer_token(request) {
            _ if known.is_some() || self.keys.is_empty() => return Ok(()),
            Some(_) => "This server does not know that API key.",
            None => "This server needs an API key. Send it in the header `Authorization: Bearer KEY`.",
        };
        Err(Problem::new(Code::Unauthorized, detail))
    }

    /// For an open path that says more to those who may read the collection.
    pub fn may_read(&self, request: &Request) -> bool {
        self.keys.is_empty() || matches!(self.known(request), Ok(Some(_)))
    }

    /// It reads too, where keys are needed.
    pub(super) fn take_token(&self, token: ApiKey) {
        self.token.get_or_init(|| token);
    }

    pub fn has_token(&self, request: &Request) -> Result<bool, Problem> {
        Ok(self.known(request)? == Some(Client::Writer))
    }

    pub fn require_token(&self, request: &Request) -> Result<(), Problem> {
        let advice = "Open the link that the server printed when it last started, or send the token in that link in \
                      the header `Authorization: Bearer TOKEN`.";
        match self.known(request)? {
            Some(Client::Writer) => Ok(()),
            Some(_) => Err(Problem::new(Code::ReadOnlyKey, format!("An API key only reads. {advice}"))),
            None => Err(Problem::new(Code::NeedsToken, format!("This needs the workbench's token. {advice}"))),
        }
    }

    /// Whose key or token the request has.
    fn known(&self, request: &Request) -> Result<Option<Client>, Problem> {
        let Some(given) = bearer_token(request).map(ApiKey::of) else { return Ok(None) };
        let is_token = self.token.get().is_some_and(|token| token.0.ct_eq(&given.0).into());
        let client = self.place_of(&given).map(Client::Key).or(is_token.then_some(Client::Writer));
        self.guesses.admit(self.address(request), given.0, client.is_some(), Instant::now())?;
        Ok(client)
    }

    fn place_of(&self, given: &ApiKey) -> Option<usize> {
        let compare =
            |found, (place, key): (usize, &ApiKey)| if key.0.ct_eq(&given.0).into() { Some(place) } else { found };
        self.keys.iter().enumerate().fold(None, compare)
    }

    pub fn client_address(&self, headers: &HeaderMap, extensions: &Extensions) -> IpAddr {
        let forwarded = self.behind_proxy.then(|| forwarded_for(headers)).flatten();
        let address = forwarded.or(extensions.get::<Peer>().map(|peer| peer.0));
        address.map_or(Ipv6Addr::UNSPECIFIED.into(), |address| address.to_canonical())
    }

    fn address(&self, request: &Request) -> IpAddr {
        match self.client_address(request.headers(), request.extensions()) {
            // One machine commonly holds a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }
}

pub fn is_open(path: &str) -> bool {
    OPEN_PATHS.contains(&path) || OPEN_FOLDERS.iter().any(|folder| path.starts_with(folder))
}

fn bearer_token(request: &Request) -> Option<&str> {
    let (scheme, token) = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// The last address is the one that the proxy saw. Those before it are the client's word.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    let last = list.rsplit(',').next()?.trim();
    last.parse().ok().or_else(|| last.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
}
