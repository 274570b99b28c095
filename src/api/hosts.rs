//! Stops DNS rebinding, by which a web page points its own name at this machine and then reads a server with no key.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};

use super::problem::{Code, Problem};

/// The names, besides localhost, under which a browser may ask.
pub enum Hosts {
    Any,
    Only(Vec<String>),
}

impl Hosts {
    /// A script may read under any name.
    pub fn admit(&self, headers: &HeaderMap) -> Result<(), Problem> {
        if is_from_a_browser(headers) { self.admit_anyone(headers) } else { Ok(()) }
    }

    /// Whatever the client is.
    pub fn admit_anyone(&self, headers: &HeaderMap) -> Result<(), Problem> {
        let (Self::Only(allowed), Some(host)) = (self, headers.get(header::HOST)) else { return Ok(()) };
        let authority = Authority::try_from(host.as_bytes());
        let name = authority.as_ref().map_or("", Authority::host).trim_end_matches('.').to_ascii_lowercase();
        // Nobody else can point an address, or localhost, elsewhere.
        let is_address = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        if is_address || is_localhost(&name) || allowed.contains(&name) {
            return Ok(());
        }
        let detail = format!(
            "This server does not answer this request under the name {name:?}, which another site may have pointed here. \
             Use localhost, or if the name is yours, start Lotka with --allow-host {name}"
        );
        Err(Problem::new(Code::ForeignHost, detail))
    }
}

pub fn is_localhost(name: &str) -> bool {
    name == "localhost" || name.ends_with(".localhost")
}

/// Over plain HTTP a browser sends no `Sec-Fetch` header, and a page may withhold `Origin` and `Referer` and rewrite
/// `User-Agent`. So any one sign counts.
fn is_from_a_browser(headers: &HeaderMap) -> bool {
    let has = |name: &str| headers.contains_key(name);
    // Node.js sends `Accept-Language` too, but with a `Sec-Fetch-Mode` alone, which no page can.
    let is_node = has("sec-fetch-mode") && !has("sec-fetch-site");
    let agent = headers.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
    agent.starts_with("Mozilla/") && !agent.contains("PowerShell/")
        || ["origin", "referer", "sec-fetch-site"].into_iter().any(has)
        || has("accept-language") && !is_node
}
