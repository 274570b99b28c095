//! BibTeX and RIS from reference managers and publishers. Entries from Web of Science or Scopus go to those readers.

pub mod bibtex;
pub mod ris;
mod typed_names;

use crate::domain::limits::LABELS;
use crate::domain::work::{Scheme, Work};

/// The identifiers that a link holds, by the site that it leads to.
fn identify_by_link(work: &mut Work, link: &str) {
    let sites = [
        ("doi.org/", Scheme::Doi),
        ("arxiv.org/abs/", Scheme::Arxiv),
        ("pubmed.ncbi.nlm.nih.gov/", Scheme::Pmid),
        ("ncbi.nlm.nih.gov/pubmed/", Scheme::Pmid),
        ("scopus.com/", Scheme::Scopus),
        ("openalex.org/", Scheme::Openalex),
    ];
    for link in link.split_whitespace() {
        for (_, scheme) in sites.into_iter().filter(|(site, _)| link.contains(site)) {
            if work.identifiers.len() <= LABELS.most && work.values(scheme).next().is_none() {
                work.identify(scheme, link);
            }
        }
    }
}

/// Google Scholar and DBLP give a preprint a journal, such as `arXiv preprint arXiv:2101.00001` or `CoRR`.
fn recognise_preprint(work: &mut Work) {
    let venue = work.venue.title.to_lowercase();
    if venue.starts_with("arxiv") || venue == "corr" {
        let number = std::mem::take(&mut work.volume);
        for word in venue.split_whitespace().chain(number.strip_prefix("abs/")) {
            work.identify(Scheme::Arxiv, word);
        }
        work.venue.title.clear();
    }
    if work.venue.title.is_empty()
        && work.values(Scheme::Arxiv).next().is_some()
        && ["journal-article", "other", ""].contains(&work.kind.as_str())
    {
        "posted-content".clone_into(&mut work.kind);
        work.year_is_derived = work.year.is_some();
    }
}

/// Splits keywords at semicolons, or at commas if there is no semicolon.
fn keywords(list: &str) -> impl Iterator<Item = String> {
    list.split(if list.contains(';') { ';' } else { ',' }).map(str::to_owned)
}
