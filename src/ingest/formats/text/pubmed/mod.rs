//! PubMed, which reports no citation counts.

pub mod medline;
pub mod xml;

/// Square brackets around the whole mark a translation.
fn title(text: &str) -> String {
    let inner = text.trim_end_matches('.').strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    // In `[3H]kelp and [14C]` the first bracket closes early.
    inner.filter(|inner| inner.find(']').is_none_or(|at| inner[..at].contains('['))).unwrap_or(text).to_owned()
}

/// Its types describe the study. To Crossref, all that is in a journal is an article.
fn kind_in_journal<'a>(mut types: impl Iterator<Item = &'a str>) -> String {
    if types.any(|one| one == "Preprint") { "posted-content" } else { "journal-article" }.to_owned()
}
