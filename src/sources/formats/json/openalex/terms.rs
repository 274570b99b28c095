//! OpenAlex's types and ids, which its JSON and its CSV share.

use crate::domain::article::CROSSREF_TYPES;
use crate::domain::genre::Genre;
use crate::domain::markup::from_html;
use crate::domain::organization::StatedOrganization;
use crate::domain::organization_id;

/// The source type of a repository, which is never taken as a work's journal.
pub const REPOSITORY: &str = "repository";
/// The ids of OpenAlex's unknown and deleted authors. Their names are placeholders too.
pub const PLACEHOLDER_AUTHORS: [&str; 2] = ["A9999999999", "A5317838346"];
/// For these, the type of the source decides Crossref's type.
pub const TYPES_IN_SERIALS: [&str; 9] = [
    "article",
    "review",
    "letter",
    "editorial",
    "erratum",
    "retraction",
    "book-review",
    "data-paper",
    "software-paper",
];

/// `registered` is the type that the publisher gave, in whatever vocabulary it has.
pub fn crossref_type(own: &str, registered: &str, source_type: &str) -> String {
    let [own, registered, source_type] = [own, registered, source_type].map(|kind| kind.trim().to_lowercase());
    translated(&own, &registered, &source_type).to_owned()
}

fn translated<'a>(own: &'a str, registered: &'a str, source_type: &str) -> &'a str {
    let is_crossrefs = |kind: &str| CROSSREF_TYPES.contains(&kind);
    match own {
        _ if is_crossrefs(registered) => registered,
        _ if TYPES_IN_SERIALS.contains(&own) => match source_type {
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

/// OpenAlex's own type decides. It calls a paper in proceedings an article, which `crossref_type` tells apart.
pub fn genre(own: &str, crossref_type: &str) -> Option<Genre> {
    match Genre::of_types(own)? {
        Genre::Article if crossref_type == "proceedings-article" => Some(Genre::ConferencePaper),
        genre => Some(genre),
    }
}

/// The category of a subfield, from its number or its URL.
pub fn category(subfield_id: &str) -> Option<String> {
    bare(subfield_id.trim()).parse::<u32>().ok().map(|number| format!("openalex.{number}"))
}

fn bare(id: &str) -> String {
    id.rsplit('/').next().unwrap_or_default().to_uppercase()
}

pub fn is_placeholder(author_id: &str) -> bool {
    PLACEHOLDER_AUTHORS.contains(&&*bare(author_id))
}

/// In the form that `Mention::source_ids` uses.
pub fn author_id(text: &str) -> Option<String> {
    let id = bare(text);
    let is_real = id.strip_prefix('A').is_some_and(|number| number.parse::<u64>().is_ok()) && !is_placeholder(&id);
    is_real.then(|| format!("openalex:{id}"))
}

/// From its ROR and OpenAlex ids, of which either may be empty.
pub fn institution([ror, own]: [&str; 2], name: &str, country: &str) -> Option<StatedOrganization> {
    let id = organization_id::ror(ror).or_else(|| organization_id::openalex(own))?;
    Some(StatedOrganization { id, name: from_html(name), country: country.to_owned() })
}
