//! BibTeX and RIS from reference managers and publishers. Entries from Web of Science or Scopus go to those readers.

pub mod bibtex;
mod braced;
mod notes;
mod ovid;
pub mod ris;
mod ris_addresses;
pub mod typed_names;

use super::parts;
use super::pubmed::mesh;
use crate::domain::genre::Genre;
use crate::domain::limits::LABELS;
use crate::domain::work::{Scheme, Work};

/// The types of work that appear in a book series. A journal's `series` is something else, such as "New Series".
const IN_SERIES: [&str; 6] =
    ["book", "book-chapter", "edited-book", "proceedings", "proceedings-article", "reference-entry"];

/// A record with no identifier goes by what it says. Call this before changing what an earlier release read, so that
/// loading the file again updates the stored record and makes no second one.
fn keep_id(work: &mut Work) {
    if work.identifiers.is_empty() && !work.is_blank() {
        let id = work.id();
        work.identify(Scheme::Local, id.trim_start_matches("local:"));
    }
}

/// `specific` is free text such as "Review", which tells one journal article from another.
fn set_types(work: &mut Work, entry: &str, specific: &str) {
    parts::set_types(work, entry);
    if work.kind == "journal-article" && !specific.is_empty() {
        parts::set_genre(work, &format!("{entry};{specific}"));
    }
}

/// The work already has its type, its identifiers and the title of its volume.
pub fn set_series(work: &mut Work, series: &str) {
    // ACM gives the volume's short name as its series: `CHI '20`.
    let is_one_volume = series.ends_with(|last: char| last.is_ascii_digit()) || parts::first_year(series).is_some();
    if series.is_empty() || is_one_volume || !IN_SERIES.contains(&work.kind.as_str()) {
        return;
    }
    if work.venue.title.is_empty() {
        keep_id(work);
    }
    work.set_series(series);
    if !work.container.is_empty() {
        work.venue.abbreviation.clear();
    }
}

/// The identifiers that a link holds, by the site that it leads to.
pub fn identify_by_link(work: &mut Work, link: &str) {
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
pub fn recognise_preprint(work: &mut Work) {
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
        work.genre = Some(Genre::Preprint);
        work.year_is_derived = work.year.is_some();
    }
}

/// Splits keywords at semicolons, or at commas if there is no semicolon.
pub fn keywords(list: &str) -> impl Iterator<Item = String> {
    // Mendeley puts no space between keywords, so a comma with one is within a keyword: `Tides,Databases, Factual`.
    let is_tight = list.matches(',').count() > 2 * list.matches(", ").count();
    let separator = if list.contains(';') { ';' } else { ',' };
    let ends = list.match_indices(separator).map(|(at, _)| at);
    let ends = ends.filter(move |&at| !(is_tight && list[at..].starts_with(", "))).chain([list.len()]);
    ends.scan(0, |start, end| Some(mesh::heading(&list[std::mem::replace(start, end + 1)..end]).to_owned()))
}
