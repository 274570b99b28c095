//! PubMed, which reports no citation counts.

pub mod medline;
pub mod mesh;
pub mod xml;

use super::parts;
use crate::domain::genre::Genre;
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
fn set_types_in_journal(work: &mut Work, types: &[&str]) {
    let has = |name: &str| types.iter().any(|one| one.eq_ignore_ascii_case(name));
    // A "Dataset" here is a paper about one, and a "Comment" may be any genre that answers another paper.
    let is_aside = |one: &&str| ["Dataset", "Comment"].iter().any(|aside| one.eq_ignore_ascii_case(aside));
    parts::set_genre(work, &types.iter().copied().filter(|one| !is_aside(one)).collect::<Vec<_>>().join(";"));
    if has("Preprint") {
        work.genre = Some(Genre::Preprint);
    } else if has("Comment") && matches!(work.genre, None | Some(Genre::Article | Genre::Other)) {
        work.genre = Some(Genre::Editorial);
    }
    work.kind = if has("Preprint") { "posted-content" } else { "journal-article" }.into();
}
