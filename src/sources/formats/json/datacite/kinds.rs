//! DataCite's resource types in Crossref's vocabulary.

use crate::domain::article::DATASET;
use crate::domain::genre::Genre;

/// `specific` is the depositor's own wording, which alone tells one `Text` from another.
pub fn crossref_type(general: &str, specific: &str) -> &'static str {
    match (letters(general).as_str(), letters(specific).as_str()) {
        ("", "") => "",
        ("", specific) => named(specific),
        ("text", specific) if specific != DATASET => named(specific),
        (general, _) => named(general),
    }
}

/// Where the resource type says more than Crossref's type does.
pub fn genre(general: &str, specific: &str) -> Option<Genre> {
    match (letters(general).as_str(), letters(specific).as_str()) {
        ("poster", _) | ("" | "text", "poster") => Some(Genre::Other),
        ("" | "text" | "journalarticle", _) => Genre::of_types(specific).filter(|&genre| genre != Genre::Other),
        _ => None,
    }
}

fn letters(text: &str) -> String {
    text.to_lowercase().replace(|symbol: char| !symbol.is_alphabetic(), "")
}

fn named(kind: &str) -> &'static str {
    match kind {
        "dataset" => DATASET,
        "journalarticle" | "datapaper" | "article" => "journal-article",
        "conferencepaper" => "proceedings-article",
        "conferenceproceeding" | "conferenceproceedings" => "proceedings",
        "preprint" | "workingpaper" | "poster" => "posted-content",
        "book" => "book",
        "bookchapter" | "booksection" => "book-chapter",
        "dissertation" | "thesis" | "doctoralthesis" | "phdthesis" => "dissertation",
        "report" | "technicalreport" | "projectdeliverable" => "report",
        "journal" => "journal",
        "peerreview" => "peer-review",
        "standard" => "standard",
        "award" => "grant",
        _ => "other",
    }
}
