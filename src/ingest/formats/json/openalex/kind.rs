//! OpenAlex's types in Crossref's vocabulary.

const CROSSREF_TYPES: &str = "book book-chapter book-part book-section book-series book-set book-track component \
    database dataset dissertation edited-book grant journal journal-article journal-issue journal-volume monograph \
    other peer-review posted-content proceedings proceedings-article proceedings-series reference-book \
    reference-entry report report-component report-series standard";

/// `registered` is the type that the publisher gave, in whatever vocabulary it has.
pub fn in_crossref_terms<'a>(own: &'a str, registered: &'a str, source_type: &str) -> &'a str {
    let is_crossrefs = |kind: &str| CROSSREF_TYPES.split(' ').any(|known| known == kind);
    match own {
        _ if is_crossrefs(registered) => registered,
        "article" | "review" | "letter" | "editorial" | "erratum" | "retraction" | "book-review" | "data-paper"
        | "software-paper" => match source_type {
            "conference" => "proceedings-article",
            "book series" | "ebook platform" => "book-chapter",
            _ => "journal-article",
        },
        "conference-paper" | "conference-abstract" => "proceedings-article",
        "preprint" => "posted-content",
        "supplementary-materials" => "component",
        _ if own.is_empty() || is_crossrefs(own) => own,
        _ => "other",
    }
}
