//! Following a service's cursors, from where an earlier run stopped if they still lead on from there.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Result, ensure};
use serde_json::value::RawValue;

use super::download::Download;
use super::reply::Reply;

pub const START: &str = "*";

pub struct Page {
    pub total: u64,
    pub works: Vec<Box<RawValue>>,
    pub next: Option<String>,
    /// Even if there is a next cursor.
    pub is_last: bool,
}

pub trait Paged {
    const NAME: &'static str;

    /// `None` if the service does not know the cursor.
    async fn page(&mut self, cursor: &str) -> Result<Option<Page>>;

    async fn take(&mut self, work: &str, download: &mut Download) -> Result<()>;
}

pub async fn follow<S: Paged>(mut service: S, download: &mut Download) -> Result<()> {
    let mut cursor = download.begin("", "")?.unwrap_or_else(|| START.to_owned());
    let (mut is_inherited, mut has_gone_back, mut pages_seen) = (cursor != START, false, HashSet::new());
    while !download.is_complete() {
        // A cursor that stays the same counts pages at the service, and may have counted one that never arrived.
        let leads_on = |page: &Page| {
            page.next.as_ref() != Some(&cursor) && (!page.works.is_empty() || download.taken() >= download.goal())
        };
        let Some(page) = service.page(&cursor).await?.filter(|page| !is_inherited || leads_on(page)) else {
            ensure!(!has_gone_back, "{} keeps refusing the cursors that it gives; try again later", S::NAME);
            tracing::warn!("{} no longer knows our place; listing the search again for the works still due", S::NAME);
            (cursor, is_inherited, has_gone_back) = (START.to_owned(), false, true);
            pages_seen.clear();
            continue;
        };
        if cursor == START || (is_inherited && !page.works.is_empty()) {
            download.expect(page.total);
        }
        let mut fingerprint = DefaultHasher::new();
        for work in &page.works {
            work.get().hash(&mut fingerprint);
            service.take(work.get(), download).await?;
        }
        // Since a cursor may stay the same while the pages advance, a loop shows only as a page that comes again.
        let goes_on = !page.is_last && pages_seen.insert(fingerprint.finish());
        let next = page.next.filter(|_| goes_on);
        download.reach(next.as_ref())?;
        (cursor, is_inherited) = (next.unwrap_or_default(), false);
    }
    Ok(())
}

/// The first page had the same parameters, so a request that is now wrong is wrong in its cursor.
pub fn is_refused(cursor: &str, reply: &Reply) -> bool {
    let names_it = || reply.body.to_lowercase().contains("cursor");
    cursor != START
        && match reply.status.as_u16() {
            400 | 404 | 410 => true,
            403 => names_it(),
            _ => false,
        }
}
