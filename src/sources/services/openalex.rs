//! Searching OpenAlex.

use std::time::Duration;

use anyhow::{Result, ensure};
use reqwest::StatusCode;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::client::{Access, Client, LONGEST_WAIT, escaped, in_words};
use super::cursor::{self, Paged};
use super::download::{Download, Search};
use super::reply::{Fault, Reply};
use crate::sources::formats::json::openalex::LISTED_AUTHORS;

pub const NAME: &str = "OpenAlex";
const PAGE_SIZE: u64 = 100;
const MAX_URL_BYTES: usize = 4094;
/// A search with more is allowed fewer requests a second.
const MAX_PLAIN_OPERATORS: usize = 5;

#[derive(Deserialize)]
struct Page {
    meta: Meta,
    results: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Meta {
    count: u64,
    next_cursor: Option<String>,
}

#[derive(Deserialize)]
struct Outline {
    id: String,
    authorships: Option<Vec<IgnoredAny>>,
    is_authors_truncated: Option<bool>,
}

struct Listing<'a> {
    client: Client,
    search: &'a Search,
    /// By earlier runs. Cleared once the budget has been looked at.
    taken_before: Option<u64>,
    size: u64,
}

pub async fn search(access: &Access, search: &Search, download: &mut Download) -> Result<()> {
    let key = access.key.iter().map(|key| ("authorization", format!("Bearer {key}")));
    let client = Client::new(NAME, access, usual_rate(access, search), &key.collect::<Vec<_>>())?;
    // The page size must not change, since a cursor is valid only for the request that gave it.
    let size = PAGE_SIZE.min(download.max);
    cursor::follow(Listing { client, search, taken_before: Some(download.taken()), size }, download).await
}

impl Paged for Listing<'_> {
    const NAME: &'static str = NAME;

    async fn page(&mut self, cursor: &str) -> Result<Option<cursor::Page>> {
        let size = self.size.to_string();
        let mut parameters = vec![("per_page", size.as_str()), ("cursor", cursor)];
        parameters.extend(self.search.query.as_deref().map(|query| ("search", query)));
        parameters.extend(self.search.filter.as_deref().map(|filter| ("filter", filter)));
        let url = self.client.url("works", &parameters);
        ensure!(
            url.as_str().len() <= MAX_URL_BYTES,
            "{NAME} takes URLs of up to {MAX_URL_BYTES} bytes; split the search"
        );
        let read = |reply: &Reply| match cursor::is_refused(cursor, reply) {
            true => Ok(None),
            false => Ok(Some((within_plan(reply)?.json::<Page>()?, pages_in_budget(reply)))),
        };
        let Some((Page { meta, results }, affordable)) = self.client.get(url, read).await? else { return Ok(None) };
        if let (Some(taken), Some(pages)) = (self.taken_before.take(), affordable) {
            let (works, goal) = ((pages + 1) * PAGE_SIZE, meta.count.min(self.search.max.unwrap_or(u64::MAX)));
            if taken + works < goal {
                tracing::warn!("what is left of today's budget at {NAME} pays for about {works} works");
            }
        }
        let is_last = results.is_empty();
        Ok(Some(cursor::Page { total: meta.count, works: results, next: meta.next_cursor, is_last }))
    }

    /// Fetches a work again by itself if the list may have cut its byline. That does not count against the budget.
    async fn take(&mut self, listed: &str, download: &mut Download) -> Result<()> {
        let Ok(outline) = serde_json::from_str::<Outline>(listed) else { return Ok(()) };
        let is_cut = outline.is_authors_truncated == Some(true)
            || outline.authorships.is_some_and(|authors| authors.len() == LISTED_AUTHORS);
        if is_cut && download.wants(&outline.id) {
            let path = format!("works/{}", escaped(outline.id.rsplit('/').next().unwrap_or_default()));
            if let Some((id, whole)) = self.client.get(self.client.url(&path, &[]), whole_work).await? {
                return download.add(&id, &whole);
            }
        }
        download.add(&outline.id, listed)
    }
}

fn usual_rate(access: &Access, search: &Search) -> f64 {
    let words = search.query.iter().chain(&search.filter).flat_map(|text| text.split([' ', '(', ')']));
    let is_complex = words.filter(|word| matches!(*word, "AND" | "OR" | "NOT")).count() > MAX_PLAIN_OPERATORS;
    match (access.key.is_some(), is_complex) {
        (false, true) => 1.0,
        (true, true) => 5.0,
        (false, false) => 10.0,
        (true, false) => 30.0,
    }
}

/// Returns the work and its id, which differs if the work was merged in the meantime.
fn whole_work(reply: &Reply) -> Result<Option<(String, String)>, Fault> {
    if reply.status == StatusCode::NOT_FOUND {
        return Ok(None);
    }
    let outline: Outline = within_plan(reply)?.json()?;
    // Tells the reader that a byline of exactly 100 is whole.
    let has_flag = reply.body.contains(r#""is_authors_truncated""#);
    let opening = if has_flag { "{" } else { r#"{"is_authors_truncated":false,"# };
    Ok(Some((outline.id, reply.body.replacen('{', opening, 1))))
}

/// 429 has three causes here, and a short wait helps only with the rate limit.
fn within_plan(reply: &Reply) -> Result<&Reply, Fault> {
    if reply.status != StatusCode::TOO_MANY_REQUESTS {
        return Ok(reply);
    }
    let said = reply.explanation();
    if said.contains("Plan upgrade required") {
        return Err(Fault::Permanent(format!("keeps this search for paid plans{said}")));
    }
    if said.to_lowercase().contains("budget") || reply.retry_after().is_some_and(|wait| wait > LONGEST_WAIT) {
        let reset = reply.retry_after().or(reply.header("x-ratelimit-reset").map(Duration::from_secs));
        let reset = reset.map(|wait| format!(", in {}", in_words(wait))).unwrap_or_default();
        return Err(Fault::Permanent(format!(
            "says that today's budget is spent; it is renewed at midnight UTC{reset}. \
             A free key (--openalex-key) has ten times the budget of none"
        )));
    }
    Ok(reply)
}

fn pages_in_budget(reply: &Reply) -> Option<u64> {
    u64::from(reply.header::<u32>("x-ratelimit-remaining")?).checked_div(reply.header("x-ratelimit-credits-used")?)
}
