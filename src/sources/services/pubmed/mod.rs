//! Searching PubMed. It lists only a search's first 9,999 hits, so a larger one is asked in parts.

mod answers;
mod omissions;

use anyhow::{Context, Result};
use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::client::{Access, Client};
use super::download::{Download, Search};
use super::reply::{Fault, Reply};
use answers::Hits;

pub const NAME: &str = "PubMed";
const MAX_HITS: u64 = 9999;
const BATCH_PMIDS: usize = 200;
const MAX_PMID: u64 = 1 << 27;
const EARLIEST: NaiveDate = NaiveDate::from_ymd_opt(1700, 1, 1).unwrap();
const LAST_DAY: u64 = 600 * 365;

/// Ranges include their ends. Days count from `EARLIEST` to entry into PubMed, of which a record has exactly one.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Part {
    Whole,
    Days(u64, u64),
    Pmids(u64, u64, u64),
}

impl Part {
    /// Splits the range, the older half first. `None` if it is too narrow to hold more hits than can be listed.
    fn halves(self) -> Option<[Self; 2]> {
        match self {
            Self::Whole => Self::Days(0, LAST_DAY).halves(),
            Self::Days(first, last) if first == last => Self::Pmids(first, 1, MAX_PMID).halves(),
            Self::Days(first, last) => {
                let middle = first.midpoint(last);
                Some([Self::Days(first, middle), Self::Days(middle + 1, last)])
            }
            Self::Pmids(day, low, high) => {
                let middle = low.midpoint(high);
                (high - low >= MAX_HITS).then_some([Self::Pmids(day, low, middle), Self::Pmids(day, middle + 1, high)])
            }
        }
    }
}

struct Pubmed<'a> {
    client: Client,
    access: &'a Access,
}

pub async fn search(access: &Access, search: &Search, download: &mut Download) -> Result<()> {
    // A little under the limits, since PubMed is known to refuse requests that are just within them.
    let client = Client::new(NAME, access, if access.key.is_some() { 9.0 } else { 2.7 }, &[])?;
    let mut pubmed = Pubmed { client, access };
    let term = match (&search.query, &search.filter) {
        (Some(query), Some(filter)) => format!("({query}) AND ({filter})"),
        (query, filter) => query.clone().or(filter.clone()).unwrap_or_default(),
    };
    // A part is listed afresh when a download goes on, so nothing rests on PubMed's history, which expires.
    let due = download.begin("<?xml version=\"1.0\"?>\n<PubmedArticleSet>\n", "</PubmedArticleSet>\n")?;
    let mut parts: Vec<Part> = due.unwrap_or_else(|| vec![Part::Whole]);
    while let Some(part) = parts.pop().filter(|_| !download.is_complete()) {
        let hits = pubmed.list(&term, part, download.max.min(MAX_HITS)).await?;
        if let Part::Whole = part {
            hits.omissions.check(&term, hits.count)?;
            download.expect(hits.count);
        }
        if hits.count.min(download.max) > MAX_HITS {
            parts.extend(
                part.halves().context("PubMed ignores the ranges that should split the search; use --max 9999")?,
            );
            continue;
        }
        let pmids: Vec<String> = hits.pmids.into_iter().filter(|pmid| download.wants(pmid)).collect();
        for batch in pmids.chunks(BATCH_PMIDS) {
            // The second attempt asks only for records that the first left out.
            pubmed.fetch(batch, download).await?;
            pubmed.fetch(batch, download).await?;
            download.reach(Some(&[&parts[..], &[part]].concat()))?;
        }
        download.reach(Some(&parts).filter(|parts| !parts.is_empty()))?;
    }
    Ok(())
}

impl Pubmed<'_> {
    async fn list(&mut self, term: &str, part: Part, most: u64) -> Result<Hits> {
        let (term, days) = match part {
            Part::Whole => (term.to_owned(), None),
            Part::Days(first, last) => (term.to_owned(), Some([first, last])),
            Part::Pmids(day, low, high) => (format!("({term}) AND {low}:{high}[uid]"), Some([day, day])),
        };
        let date = |day| (EARLIEST + Days::new(day)).format("%Y/%m/%d").to_string();
        let (most, days) = (most.to_string(), days.map(|days| days.map(date)));
        let mut form = vec![("term", term.as_str()), ("retmax", &most)];
        if let Some([first, last]) = &days {
            form.extend([("datetype", "edat"), ("mindate", first), ("maxdate", last)]);
        }
        self.ask("esearch.fcgi", &form, answers::hits).await
    }

    async fn fetch(&mut self, pmids: &[String], download: &mut Download) -> Result<()> {
        let wanted: Vec<&str> = pmids.iter().map(String::as_str).filter(|pmid| download.wants(pmid)).collect();
        if wanted.is_empty() {
            return Ok(());
        }
        let records = self.ask("efetch.fcgi", &[("id", &wanted.join(","))], answers::records).await?;
        records.iter().try_for_each(|(pmid, xml)| download.add(pmid, xml))
    }

    /// By POST, which has no limit on length and keeps the key out of the URL.
    async fn ask<T>(&mut self, path: &str, form: &[(&str, &str)], read: fn(&Reply) -> Result<T, Fault>) -> Result<T> {
        let mut form = [form, &[("db", "pubmed"), ("retmode", "xml"), ("tool", "lotka")]].concat();
        form.extend(self.access.email.as_deref().map(|email| ("email", email)));
        form.extend(self.access.key.as_deref().map(|key| ("api_key", key)));
        self.client.post(path, &form, read).await
    }
}
