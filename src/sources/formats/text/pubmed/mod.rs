//! PubMed, which reports no citation counts.

pub mod medline;
pub mod xml;

use crate::domain::work::Work;

/// Square brackets around the whole mark a translation.
fn title(text: &str) -> String {
    let inner = text.trim_end_matches('.').strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    // In `[3H]kelp and [14C]` the first bracket closes early.
    inner.filter(|inner| inner.find(']').is_none_or(|at| inner[..at].contains('['))).unwrap_or(text).to_owned()
}

/// Some journals give every author one text with all the addresses, whose countries are then nobody's in particular.
fn pool_shared_countries(work: &mut Work) {
    let [first, _, ..] = &work.authors[..] else { return };
    let is_one_text = first.affiliations.len() == 1 && first.countries.iter().any(|code| *code != first.countries[0]);
    if is_one_text && work.authors.iter().all(|author| author.affiliations == first.affiliations) {
        work.authors.iter_mut().for_each(|author| work.countries.append(&mut author.countries));
    }
}

/// Its types describe the study. To Crossref, all that is in a journal is an article.
fn kind_in_journal<'a>(mut types: impl Iterator<Item = &'a str>) -> String {
    if types.any(|one| one == "Preprint") { "posted-content" } else { "journal-article" }.to_owned()
}
