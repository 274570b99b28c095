//! Searching OpenAlex.

use std::time::Duration;

use anyhow::{Result, ensure};
use reqwest::StatusCode;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::client::{Client, LONGEST_WAIT, escaped, in_words};
use super::reply::{Fault, Reply};
use super::{Access, Download, Search};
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

pub async fn search(access: &Access, search: &Search, download: &mut Download) -> Result<()> {
    let key = access.key.iter().map(|key| ("authorization", format!("Bearer {key}")));
    let mut client = Client::new(NAME, access, usual_rate(access, search), &key.collect::<Vec<_>>())?;
    // The page size must not change, since a cursor is valid only for the request that gave it.
    let size = PAGE_SIZE.min(download.room()).to_string();
    let mut cursor = "*".to_owned();
    loop {
        let mut parameters = vec![("per_page", size.as_str()), ("cursor", &cursor)];
        parameters.extend(search.query.as_deref().map(|query| ("search", query)));
        parameters.extend(search.filter.as_deref().map(|filter| ("filter", filter)));
        let url = client.url("works", &parameters);
        ensure!(
            url.as_str().len() <= MAX_URL_BYTES,
            "{NAME} takes URLs of up to {MAX_URL_BYTES} bytes; split the search"
        );
        let read = |reply: &Reply| Ok((within_plan(reply)?.json::<Page>()?, pages_in_budget(reply)));
        let (Page { meta, results }, affordable) = client.get(url, read).await?;
        if cursor == "*" {
            download.expect(meta.count);
            if let Some(works) = affordable.map(|pages| (pages + 1) * PAGE_SIZE).filter(|&n| n < download.goal()) {
                tracing::warn!("what is left of today's budget at {NAME} pays for about {works} of them");
            }
        }
        for work in &results {
            take(&mut client, work.get(), download).await?;
        }
        match meta.next_cursor {
            Some(next) if next != cursor && !results.is_empty() && download.room() > 0 => cursor = next,
            _ => return Ok(()),
        }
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

/// Fetches a work again by itself if the list may have cut its byline. That does not count against the budget.
async fn take(client: &mut Client, listed: &str, download: &mut Download) -> Result<()> {
    let Ok(outline) = serde_json::from_str::<Outline>(listed) else { return Ok(()) };
    let is_cut = outline.is_authors_truncated == Some(true)
        || outline.authorships.is_some_and(|authors| authors.len() == LISTED_AUTHORS);
    if is_cut && download.wants(&outline.id) {
        let url = client.url(&format!("works/{}", escaped(outline.id.rsplit('/').next().unwrap_or_default())), &[]);
        if let Some((id, whole)) = client.get(url, whole_work).await? {
            return download.add(&id, &whole);
        }
    }
    download.add(&outline.id, listed)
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
