//! An HTTP client that sends one request at a time, keeps to the rate limit and retries transient failures.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue};
use reqwest::{RequestBuilder, redirect};
use tokio::time::{Instant, sleep_until};
use url::Url;

use super::reply::{Fault, Reply};
use crate::domain::limits::REPLY;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
const REPLY_TIMEOUT: Duration = Duration::from_secs(180);
const MAX_REDIRECTS: usize = 5;
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
/// If the service asks for a longer wait, the command stops and says so.
pub const LONGEST_WAIT: Duration = Duration::from_secs(300);
const MAX_MESSAGE_CHARS: usize = 400;

/// The settings of one service.
pub struct Access {
    pub url: Url,
    pub key: Option<String>,
    pub email: Option<String>,
    /// Requests a second, in place of what the service is known to allow.
    pub rate: Option<f64>,
    pub retries: u32,
}

pub struct Client {
    name: &'static str,
    http: reqwest::Client,
    base: Url,
    secrets: Vec<String>,
    retries: u32,
    gap: Duration,
    next_request: Instant,
}

impl Client {
    /// `headers` go with every request, and are never logged.
    pub fn new(
        name: &'static str,
        access: &Access,
        usual_rate: f64,
        headers: &[(&'static str, String)],
    ) -> Result<Self> {
        let mut secret_headers = HeaderMap::new();
        for (header, value) in headers {
            let mut value =
                HeaderValue::from_str(value).context("the key or e-mail address has a control character")?;
            value.set_sensitive(true);
            secret_headers.insert(HeaderName::from_static(header), value);
        }
        // Another host must not be sent the key.
        let origin = access.url.origin();
        let within_service = redirect::Policy::custom(move |attempt| {
            let is_allowed = attempt.url().origin() == origin && attempt.previous().len() <= MAX_REDIRECTS;
            if is_allowed { attempt.follow() } else { attempt.stop() }
        });
        let http = reqwest::Client::builder()
            .user_agent(user_agent())
            .default_headers(secret_headers)
            .redirect(within_service)
            .referer(false)
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(REPLY_TIMEOUT)
            .build()?;
        let spellings = |secret: &String| {
            [secret.clone(), form_urlencoded::byte_serialize(secret.as_bytes()).collect(), escaped(secret)]
        };
        Ok(Self {
            name,
            http,
            base: access.url.clone(),
            secrets: access.key.iter().chain(&access.email).flat_map(spellings).collect(),
            retries: access.retries,
            gap: Duration::from_secs_f64(1.0 / access.rate.unwrap_or(usual_rate)),
            next_request: Instant::now(),
        })
    }

    /// `path` is percent-encoded already.
    pub fn url(&self, path: &str, parameters: &[(&str, &str)]) -> Url {
        let mut url = self.base.clone();
        url.set_path(&format!("{}/{path}", self.base.path().trim_end_matches('/')));
        if !parameters.is_empty() {
            url.query_pairs_mut().extend_pairs(parameters);
        }
        url
    }

    pub async fn get<T>(&mut self, url: Url, read: impl Fn(&Reply) -> Result<T, Fault>) -> Result<T> {
        self.send_with_retries(|http| http.get(url.clone()), read).await
    }

    pub async fn post<T>(
        &mut self,
        path: &str,
        form: &[(&str, &str)],
        read: impl Fn(&Reply) -> Result<T, Fault>,
    ) -> Result<T> {
        let (url, body) = (self.url(path, &[]), serde_urlencoded::to_string(form)?);
        let form_type = "application/x-www-form-urlencoded";
        self.send_with_retries(|http| http.post(url.clone()).header(CONTENT_TYPE, form_type).body(body.clone()), read)
            .await
    }

    async fn send_with_retries<T>(
        &mut self,
        request: impl Fn(&reqwest::Client) -> RequestBuilder,
        read: impl Fn(&Reply) -> Result<T, Fault>,
    ) -> Result<T> {
        let (name, mut failures) = (self.name, 0);
        loop {
            sleep_until(self.next_request).await;
            let reply = self.send(request(&self.http)).await;
            let asked_wait = reply.as_ref().ok().and_then(Reply::retry_after);
            let fault = match reply.and_then(|reply| read(&reply)) {
                Ok(value) => return Ok(value),
                Err(Fault::Permanent(fault)) => bail!("{name} {}", self.redacted(fault)),
                Err(Fault::Transient(fault)) => self.redacted(fault),
            };
            let backoff = (FIRST_BACKOFF * (1 << failures.min(16))).min(LONGEST_WAIT);
            let wait = asked_wait.unwrap_or(backoff);
            failures += 1;
            if wait > LONGEST_WAIT {
                bail!("{name} {fault}, and asks to be left alone for {}; try again then", in_words(wait));
            } else if failures > self.retries {
                bail!("{name} {fault} (attempt {failures} of {failures}); try again later");
            }
            tracing::warn!("{name} {fault}; trying again in {}", in_words(wait));
            self.next_request = self.next_request.max(Instant::now() + wait);
        }
    }

    async fn send(&mut self, request: RequestBuilder) -> Result<Reply, Fault> {
        let origin = self.base.origin().ascii_serialization();
        let failed = |error: reqwest::Error| {
            Fault::Transient(format!(
                "at {origin} gave no answer: {}",
                anyhow::Error::new(error.without_url()).root_cause()
            ))
        };
        let response = request.send().await;
        if let Some(gap) = response.as_ref().ok().and_then(|response| stated_gap(response.headers())) {
            self.gap = self.gap.max(gap);
        }
        // Counted from the answer, so that no delay on the way can bring two requests closer together.
        self.next_request = Instant::now() + self.gap;
        let (mut response, mut body) = (response.map_err(failed)?, Vec::new());
        while let Some(bytes) = response.chunk().await.map_err(failed)? {
            let checked = REPLY.check("sent an answer that", body.len() + bytes.len());
            checked.map_err(|excess| Fault::Permanent(excess.to_string()))?;
            body.extend_from_slice(&bytes);
        }
        tracing::debug!(service = self.name, status = response.status().as_u16(), bytes = body.len());
        let body = String::from_utf8(body).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into());
        Ok(Reply { status: response.status(), headers: std::mem::take(response.headers_mut()), body })
    }

    fn redacted(&self, text: String) -> String {
        let text = self.secrets.iter().fold(text, |text, secret| text.replace(secret, "[hidden]"));
        text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }).take(MAX_MESSAGE_CHARS).collect()
    }
}

/// Crossref states its limit. The `X-RateLimit` headers of OpenAlex are spelled otherwise, and are about the day.
fn stated_gap(headers: &HeaderMap) -> Option<Duration> {
    let text = |name| headers.get(name)?.to_str().ok();
    let interval = humantime::parse_duration(text("x-rate-limit-interval")?).ok()?;
    Some(interval.checked_div(text("x-rate-limit-limit")?.parse().ok()?)?.min(LONGEST_WAIT))
}

pub fn user_agent() -> String {
    format!("lotka/{}", env!("CARGO_PKG_VERSION"))
}

pub fn escaped(segment: &str) -> String {
    utf8_percent_encode(segment, NON_ALPHANUMERIC).to_string()
}

pub fn in_words(wait: Duration) -> impl std::fmt::Display {
    humantime::format_duration(Duration::from_secs(wait.as_secs_f64().ceil() as u64))
}
