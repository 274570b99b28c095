//! What a request must be to change the collection, besides having the token.

use std::fs::File;
use std::io::Read;
use std::time::Duration;

use axum::http::{HeaderMap, header};
use bytesize::ByteSize;

use super::hosts::Hosts;
use super::problem::{Code, Problem};
use super::rates::{Limiter, Rate};

pub struct Writers {
    pub hosts: Hosts,
    pub behind_proxy: bool,
    pub max_upload: ByteSize,
    /// How long an upload may go without sending anything.
    pub patience: Duration,
    pub uploads: Limiter<()>,
}

pub fn upload_limiter(rate: Rate) -> Limiter<()> {
    Limiter::new(rate, "This server takes", "uploads")
}

pub fn random_token() -> std::io::Result<String> {
    let mut bytes = [0; 24];
    File::open("/dev/urandom")?.read_exact(&mut bytes)?;
    Ok(bytes.map(|byte| format!("{byte:02x}")).concat())
}

impl Writers {
    pub fn admit(&self, headers: &HeaderMap) -> Result<(), Problem> {
        self.hosts.admit_anyone(headers)?;
        if self.is_same_origin(headers) {
            return Ok(());
        }
        let detail = "The workbench answers only this server's own pages, and programs that are no browser. \
                      A proxy that speaks plain HTTP must pass on the Host header.";
        Err(Problem::new(Code::ForeignOrigin, detail))
    }

    /// No page can set or withhold `Sec-Fetch-Site`, but browsers send it only over HTTPS and to localhost.
    fn is_same_origin(&self, headers: &HeaderMap) -> bool {
        let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let site = text("sec-fetch-site");
        let is_own = |origin: &str| {
            let authority = origin.split_once("://").map(|(_, authority)| authority);
            authority.zip(text(header::HOST.as_str())).is_some_and(|(one, other)| one.eq_ignore_ascii_case(other))
                // A proxy may have rewritten the host, and a page that sends no referrer may hide its origin.
                || site.is_some() && (self.behind_proxy || origin == "null")
        };
        site.is_none_or(|site| ["same-origin", "none"].contains(&site)) && text("origin").is_none_or(is_own)
    }
}
