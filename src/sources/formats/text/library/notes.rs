//! The facts that databases put in notes, because BibTeX and RIS have no field for them.

use super::keep_id;
use crate::domain::work::{Scheme, Source, Work};
use crate::sources::formats::text::parts;
use crate::sources::formats::text::scopus::number_after;
use crate::sources::report::FileReport;

const CUT_JOURNAL: &str = "has a journal title that Google Scholar cut short, so it may count under the wrong journal";

/// Publish or Perish notes the date of its query, and a count if it is not 0: `114 cites: …` or
/// `Cited By (since 2017): 114`.
pub fn add_publish_or_perish(work: &mut Work, notes: &[&str], line: i64, report: &mut FileReport) {
    let lines = || notes.iter().flat_map(|note| note.lines());
    let count = |note: &str| {
        let since = || Some(note.strip_prefix("Cited By (since ")?.split_once("):")?.1);
        let number = note.split_once(" cites:").map(|(number, _)| number).or_else(since)?;
        number.trim().parse::<i32>().ok().filter(|&count| count >= 0)
    };
    let count = lines().find_map(count).or_else(|| lines().any(|note| note.starts_with("Query date:")).then_some(0));
    work.citations = work.citations.or(count);
    if count.is_some() && work.venue.title.contains('…') {
        report.note(CUT_JOURNAL, Some(line));
    }
}

pub fn add_web_of_science(work: &mut Work, notes: &[&str]) {
    let count = |label| notes.iter().find_map(|note| number_after(note, label));
    work.citations = count("times cited in web of science core collection");
    work.stated_references = count("cited reference count");
    if work.citations.is_some() {
        work.source = Source::Wos;
    }
}

/// EBSCO runs its other fields together in one note: `Accession Number: 1. PMID: 2 Document Type: Letter. …`.
pub fn add_ebsco(work: &mut Work, entry_type: &str, notes: &[&str]) {
    let Some(note) = notes.iter().find(|note| note.starts_with("Accession Number:")) else { return };
    let after = |label: &str| note.split_once(label).map_or("", |(_, rest)| rest);
    let sentence = |label| after(label).split(". ").next().unwrap_or_default();
    if let Some(pmid) = after(". PMID: ").split([' ', '.']).next().filter(|pmid| !pmid.is_empty()) {
        keep_id(work);
        work.identify(Scheme::Pmid, pmid);
    }
    if work.kind == "journal-article" && !sentence("Document Type: ").is_empty() {
        parts::set_genre(work, &format!("{entry_type};{}", sentence("Document Type: ")));
    }
    if work.language.is_empty() {
        // The next label may follow with no space.
        let letters = after(". Language: ").chars().enumerate();
        work.language =
            letters.take_while(|&(at, letter)| at == 0 || letter.is_lowercase()).map(|(_, letter)| letter).collect();
    }
    let first = after("First Author & Affiliation: ");
    let ends = [". Other Publishers: ", ". Release Date: "].into_iter().filter_map(|label| first.find(label));
    if let Some((_, address)) = ends.min().and_then(|end| first[..end].split_once("; "))
        && work.authors.first().is_some_and(|author| author.affiliations.is_empty())
    {
        parts::add_address(work, Some(0), address);
    }
}
