//! Searching Crossref, and looking up DOIs there.

use anyhow::Result;
use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::value::RawValue;
use url::Url;

use super::client::{Access, Client, escaped, user_agent};
use super::cursor::{self, Paged};
use super::download::{Download, Search};
use super::reply::{Fault, Reply};
use crate::domain::work::Work;
use crate::sources::formats::json::crossref;

pub const NAME: &str = "Crossref";
/// Half of what is allowed: whole records, with their references, are slow to come.
const PAGE_SIZE: u64 = 500;
const MAX_BATCH_DOIS: usize = 50;
const MAX_URL_BYTES: usize = 4000;
const FACT_FIELDS: &str = "DOI,type,is-referenced-by-count,issued,published,container-title,ISSN";

#[derive(Deserialize)]
struct Envelope<T> {
    message: T,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Page {
    total_results: u64,
    next_cursor: Option<String>,
    items: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Outline {
    #[serde(rename = "DOI")]
    doi: String,
}

pub struct Crossref(Client);

struct Listing<'a> {
    client: Client,
    search: &'a Search,
    size: u64,
}

pub async fn search(access: &Access, search: &Search, download: &mut Download) -> Result<()> {
    let Crossref(client) = Crossref::new(access)?;
    cursor::follow(Listing { client, search, size: PAGE_SIZE.min(download.max) }, download).await
}

impl Paged for Listing<'_> {
    const NAME: &'static str = NAME;

    async fn page(&mut self, cursor: &str) -> Result<Option<cursor::Page>> {
        let rows = self.size.to_string();
        let mut parameters = vec![("rows", rows.as_str()), ("cursor", cursor)];
        if let Some(query) = &self.search.query {
            // With a cursor, the best matches do not come first by themselves.
            parameters.extend([("query", query.as_str()), ("sort", "score"), ("order", "desc")]);
        }
        parameters.extend(self.search.filter.as_deref().map(|filter| ("filter", filter)));
        let read = |reply: &Reply| {
            if cursor::is_refused(cursor, reply) {
                return Ok(None);
            }
            let Page { total_results, next_cursor, items } = reply.json::<Envelope<Page>>()?.message;
            let is_last = (items.len() as u64) < self.size;
            Ok(Some(cursor::Page { total: total_results, works: items, next: next_cursor, is_last }))
        };
        self.client.get(self.client.url("works", &parameters), read).await
    }

    async fn take(&mut self, work: &str, download: &mut Download) -> Result<()> {
        let Ok(Outline { doi }) = serde_json::from_str(work) else { return Ok(()) };
        download.add(&doi.to_lowercase(), work)
    }
}

impl Crossref {
    pub fn new(access: &Access) -> Result<Self> {
        let contact = access.email.iter().map(|email| ("user-agent", format!("{} (mailto:{email})", user_agent())));
        let key = access.key.iter().map(|key| ("crossref-plus-api-token", format!("Bearer {key}")));
        let headers: Vec<_> = contact.chain(key).collect();
        Client::new(NAME, access, if headers.is_empty() { 1.0 } else { 3.0 }, &headers).map(Self)
    }

    /// How many of these, from the first, one request can ask for.
    pub fn batch_length(&self, dois: &[String]) -> usize {
        let listable = dois.iter().take(MAX_BATCH_DOIS).take_while(|doi| is_listable(doi)).count();
        (2..=listable).rev().find(|&count| self.list_url(&dois[..count]).as_str().len() <= MAX_URL_BYTES).unwrap_or(1)
    }

    /// The work of each DOI that Crossref knows. `None` if it refuses the list, as it may for one malformed DOI.
    pub async fn look_up(&mut self, dois: &[String]) -> Result<Option<Vec<Option<Work>>>> {
        if !dois.iter().all(|doi| is_listable(doi)) {
            return Ok(None);
        }
        let read = |reply: &Reply| {
            let is_refused = matches!(reply.status, StatusCode::BAD_REQUEST | StatusCode::URI_TOO_LONG);
            if is_refused && !reply.body.contains("select-not-available") {
                return Ok(None);
            }
            let page = reply.json::<Envelope<Page>>()?.message;
            // If a short or unfiltered list were trusted, known DOIs would be recorded as unknown.
            if page.total_results > page.items.len() as u64 {
                return Err(reply.unexpected());
            }
            let works = page.items.iter().map(|item| work(reply, item)).collect::<Result<Vec<_>, _>>()?;
            let of = |doi: &String| works.iter().find(|work| work.own_identifier().is_some_and(|own| own.1 == *doi));
            Ok(Some(dois.iter().map(|doi| of(doi).cloned()).collect()))
        };
        self.0.get(self.list_url(dois), read).await
    }

    pub async fn look_up_alone(&mut self, doi: &str) -> Result<Option<Work>> {
        let read = |reply: &Reply| match reply.status {
            StatusCode::NOT_FOUND | StatusCode::BAD_REQUEST => Ok(None),
            _ => work(reply, &reply.json::<Envelope<Box<RawValue>>>()?.message).map(Some),
        };
        self.0.get(self.0.url(&format!("works/{}", escaped(doi)), &[]), read).await
    }

    fn list_url(&self, dois: &[String]) -> Url {
        let filter = dois.iter().map(|doi| format!("doi:{doi}")).collect::<Vec<_>>().join(",");
        self.0.url("works", &[("filter", &filter), ("rows", &dois.len().to_string()), ("select", FACT_FIELDS)])
    }
}

/// A filter is split at commas, however they are encoded.
pub fn is_listable(doi: &str) -> bool {
    !doi.contains(',')
}

fn work(reply: &Reply, item: &RawValue) -> Result<Work, Fault> {
    crossref::work(item.get()).ok().filter(|work| work.own_identifier().is_some()).ok_or_else(|| reply.unexpected())
}
