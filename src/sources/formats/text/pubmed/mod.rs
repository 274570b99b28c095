//! PubMed, which reports no citation counts.

pub mod medline;
pub mod xml;

use crate::domain::work::Work;

/// Square brackets around a whole title mark a translation, and are removed.
fn title(text: &str) -> String {
    let inner = text.trim_end_matches('.').strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    // In `[3H]kelp and [14C]` the first bracket closes early.
    inner.filter(|inner| inner.find(']').is_none_or(|at| inner[..at].contains('['))).unwrap_or(text).to_owned()
}

/// Some journals give every author the same text with all addresses. Its countries then go to the work alone.
fn pool_shared_countries(work: &mut Work) {
    let [first, _, ..] = &work.authors[..] else { return };
    let is_one_text = first.affiliations.len() == 1 && first.countries.iter().any(|code| *code != first.countries[0]);
    if is_one_text && work.authors.iter().all(|author| author.affiliations == first.affiliations) {
        work.authors.iter_mut().for_each(|author| work.countries.append(&mut author.countries));
    }
}

/// PubMed's types describe the study. In Crossref's vocabulary, everything in a journal is an article.
fn kind_in_journal<'a>(mut types: impl Iterator<Item = &'a str>) -> String {
    if types.any(|one| one == "Preprint") { "posted-content" } else { "journal-article" }.to_owned()
}
