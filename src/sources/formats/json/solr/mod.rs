//! A library catalogue's Solr documents, with the field names of VuFind and finc.

mod doi_search;
mod doi_text;

use serde::Deserialize;

use super::byline::BylineName;
use super::keys::{Keys, is_json_with};
use super::splitter::WrapperKeys;
use super::stream::Parsed;
use super::values::{List, Text};
use crate::domain::identifier;
use crate::domain::markup::from_html;
use crate::domain::work::{Identifier, Scheme, Source, Venue, Work};

pub const WRAPPERS: WrapperKeys = &["response", "docs"];
const MARKS: &str = "doi_str_mv fullrecord allfields author_facet mega_collection publishDateSort _version_ numFound";
/// The first whose word is in a `format` gives its type.
const KINDS: [(&str, &[&str]); 10] = [
    ("book-chapter", &["chapter", "bookpart", "bookcomponent"]),
    ("proceedings-article", &["conferencepaper", "proceedingsarticle"]),
    ("journal-article", &["article", "serialcomponent"]),
    ("dissertation", &["thesis", "dissertation"]),
    ("proceedings", &["proceeding"]),
    ("posted-content", &["preprint"]),
    ("dataset", &["dataset", "researchdata"]),
    ("report", &["report"]),
    ("book", &["book", "monograph"]),
    ("journal", &["journal", "serial"]),
];

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"), expecting = "a Solr document")]
struct Document<'a> {
    id: Text<'a>,
    doi_str_mv: List<Text<'a>>,
    title: Text<'a>,
    title_full: Text<'a>,
    title_short: Text<'a>,
    #[serde(rename = "abstract")]
    summary: Text<'a>,
    description: Text<'a>,
    author: List<Text<'a>>,
    author_corporate: List<Text<'a>>,
    format: List<Text<'a>>,
    institution: List<Text<'a>>,
    #[serde(rename = "publishDate")]
    publish_date: Text<'a>,
    #[serde(rename = "publishDateSort")]
    publish_date_sort: Text<'a>,
    year: Text<'a>,
    publisher: Text<'a>,
    container_title: Text<'a>,
    series: Text<'a>,
    container_volume: Text<'a>,
    container_issue: Text<'a>,
    container_start_page: Text<'a>,
    issn: List<Text<'a>>,
    language: Text<'a>,
    topic: List<Text<'a>>,
}

pub fn recognises(head: &str) -> bool {
    let keys = Keys::of(head, WRAPPERS);
    let has_id = keys.has("id") || keys.are_partial;
    keys.has_any(MARKS)
        || (has_id && keys.has_any("author[] format[] institution[] publishDate"))
        || (has_id && keys.has("title") && keys.has_any("url[] format institution"))
        || (keys.has("id") && keys.has("title") && is_json_with(head, r#""id"\s*:\s*"(ai-\d+|0)-\w+""#))
}

pub fn parse(text: &str) -> serde_json::Result<Parsed> {
    let document: Document = serde_json::from_str(text)?;
    let (doi, note) = match document.doi_str_mv.iter().find_map(|text| identifier::dois(text).into_iter().next()) {
        Some(doi) => (Some(doi), None),
        None => doi_search::own_doi(&serde_json::from_str(text)?),
    };
    let ids = [Identifier::read(Scheme::Local, &document.id), doi.and_then(|doi| Identifier::read(Scheme::Doi, &doi))];
    let mut work = Work {
        identifiers: ids.into_iter().flatten().collect(),
        title: from_html(document.title.or(&document.title_full).or(&document.title_short)),
        summary: from_html(document.summary.or(&document.description)),
        year: [&document.publish_date_sort, &document.publish_date, &document.year].into_iter().find_map(Text::year),
        kind: crossref_type(&document.format).to_owned(),
        venue: Venue {
            title: from_html(&document.container_title),
            issns: document.issn.iter().filter_map(|issn| identifier::issn(issn.split_whitespace().next()?)).collect(),
            ..Venue::default()
        },
        volume: document.container_volume.to_string(),
        issue: document.container_issue.to_string(),
        first_page: document.container_start_page.to_string(),
        language: document.language.to_string(),
        index_terms: document.topic.iter().map(|topic| from_html(topic)).collect(),
        publisher: from_html(&document.publisher),
        institutions: document.institution.iter().map(|isil| isil.to_string()).collect(),
        ..Work::of(Source::Catalogue)
    };
    if ["book-chapter", "proceedings-article"].contains(&work.kind.as_str()) && !work.venue.title.is_empty() {
        // The volume's number follows a semicolon.
        work.set_series(from_html(&document.series).split(';').next().unwrap_or_default());
    }
    document.author.iter().for_each(|heading| BylineName::named(bare_name(heading)).add_to(&mut work));
    document.author_corporate.iter().for_each(|name| work.add_group(&from_html(name)));
    Ok(Parsed { work, note })
}

fn crossref_type(formats: &[Text]) -> &'static str {
    let said: Vec<String> = formats.iter().map(|format| format.to_lowercase().replace([' ', '-', '_'], "")).collect();
    let is_said = |word: &&str| said.iter().any(|format| format.contains(word));
    let unnamed = if said.iter().all(String::is_empty) { "" } else { "other" };
    KINDS.iter().find(|(_, words)| words.iter().any(is_said)).map_or(unnamed, |(kind, _)| kind)
}

/// A heading may go on with dates or a role: `Venn, Orla, 1901-1988 [author]`.
fn bare_name(heading: &str) -> &str {
    let starts_addition =
        |word: &str| word.starts_with(|symbol: char| symbol.is_ascii_digit() || "([<".contains(symbol));
    let end = heading.match_indices(' ').map(|(at, _)| at).find(|&at| starts_addition(&heading[at + 1..]));
    heading[..end.filter(|&end| heading[..end].contains(',')).unwrap_or(heading.len())].trim_end_matches(',')
}

#[cfg(test)]
mod tests {
    #[test]
    fn holdings_are_kept_and_the_first_stated_doi_ends_the_search() {
        let document = r#"{"id": "0-1", "institution": ["XX-1", "XX-2"], "doi_str_mv": ["10.5555/A", "10.5555/b"],
            "url": "https://doi.org/10.5555/c"}"#;
        let super::Parsed { work, note } = super::parse(document).unwrap();
        assert_eq!(
            work.identifiers.iter().map(ToString::to_string).collect::<Vec<_>>(),
            ["local:0-1", "doi:10.5555/a"]
        );
        assert_eq!((work.institutions, note), (vec!["XX-1".to_owned(), "XX-2".to_owned()], None));
    }
}
