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
use crate::domain::markup::from_tex;
use crate::domain::name::{is_initials, is_suffix};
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

/// The first release left some suffixes in the family name, as in `Marsk III, Felix`, and so in the id.
fn keep_id_with_suffix(work: &mut Work, first_author: &str) {
    let Some((family, given)) = first_author.split_once(',').filter(|(_, given)| !given.contains(',')) else { return };
    let Some((name, suffix)) = family.trim().rsplit_once(' ').filter(|(_, last)| is_suffix(last)) else { return };
    // It took `Marsk III, Felix W.` for two people, and then dropped the suffix.
    let was_split = given.trim().rsplit_once(' ').is_some_and(|(first, last)| !is_initials(first) && is_initials(last));
    let was_kept = match suffix.to_lowercase().trim_end_matches('.') {
        "jnr" | "snr" | "4th" | "5th" => true,
        _ => suffix.chars().all(char::is_uppercase) && !name.contains(' ') && !was_split,
    };
    if was_kept && let Some(first) = work.authors.first_mut() {
        let family = std::mem::replace(&mut first.name.family, from_tex(family));
        keep_id(work);
        work.authors[0].name.family = family;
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
