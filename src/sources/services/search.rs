//! A search of one of the services, and what a load is given of it.

use std::fmt;

use anyhow::{Result, ensure};
use indicatif::HumanCount;

use super::client::Access;
use super::download::{Download, Search, Service};
use super::{crossref, openalex, pubmed};
use crate::sources::discovery::Sources;
use crate::sources::formats::{ReadOptions, SourceFile};

impl Service {
    pub const ALL: [Self; 3] = [Self::Openalex, Self::Pubmed, Self::Crossref];

    pub fn name(self) -> &'static str {
        [openalex::NAME, pubmed::NAME, crossref::NAME][self as usize]
    }
}

impl Search {
    /// The same whenever the results would be, so whatever the key or the pace.
    pub fn folder_name(&self, access: &Access) -> String {
        let identity = serde_json::json!([access.url.as_str(), self.query, self.filter, self.max]).to_string();
        format!("{}-{:016x}", self.service.name().to_lowercase(), xxhash_rust::xxh3::xxh3_64(identity.as_bytes()))
    }

    pub async fn run(&self, access: &Access, download: &mut Download) -> Result<()> {
        match self.service {
            Service::Openalex => openalex::search(access, self, download).await,
            Service::Pubmed => pubmed::search(access, self, download).await,
            Service::Crossref => crossref::search(access, self, download).await,
        }
    }

    pub fn summary(&self, download: &Download) -> String {
        let (total, taken) = (HumanCount(download.total()), HumanCount(download.taken()));
        let rest = match download.goal().saturating_sub(download.taken()) {
            0 if download.goal() < download.total() => " Raise --max for more.".to_owned(),
            0 => String::new(),
            missing => format!(" It did not deliver {}.", HumanCount(missing)),
        };
        format!("Works that {} has for this search: {total}. Taken: {taken}.{rest}", self.service.name())
    }

    /// A finished download, to load. `None` if the search found nothing.
    pub fn sources(&self, download: &Download) -> Result<Option<Sources>> {
        let service = self.service.name();
        if download.taken() == 0 {
            ensure!(download.total() == 0, "{service} gave none of the works");
            return Ok(None);
        }
        let mut file = SourceFile::at(&download.path())?;
        file.name = format!("works from {service}").into();
        let mut sources = Sources::of_files(vec![file], ReadOptions::default())?;
        sources.name = self.to_string();
        Ok(Some(sources))
    }
}

/// As in `OpenAlex: kelp (publication_year:2020)`.
impl fmt::Display for Search {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:", self.service.name())?;
        self.query.iter().try_for_each(|query| write!(out, " {query}"))?;
        self.filter.iter().try_for_each(|filter| write!(out, " ({filter})"))
    }
}
