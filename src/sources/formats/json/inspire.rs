//! INSPIRE-HEP's dump of records with their citations.

use serde::Deserialize;

use super::byline::BylineName;
use super::keys::Keys;
use super::links::Links;
use super::splitter::USUAL_WRAPPERS;
use super::stream::Parsed;
use super::values::{Count, List, Text};
use crate::domain::markup::{from_html, from_tex};
use crate::domain::work::{Identifier, Scheme, Source, Work};

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"), expecting = "an INSPIRE record")]
struct Record<'a> {
    recid: Text<'a>,
    title: Text<'a>,
    #[serde(rename = "abstract")]
    summary: Text<'a>,
    /// Only the first.
    authors: List<Text<'a>>,
    #[serde(rename = "co-authors", alias = "co_authors")]
    co_authors: List<Text<'a>>,
    /// Free text.
    creation_date: Text<'a>,
    references: List<Text<'a>>,
    citations: List<Text<'a>>,
    free_keywords: List<Text<'a>>,
    standardized_keywords: List<Text<'a>>,
    /// `lotka world` adds these two, so that its authors and counts are also those of the loaded works.
    names_are_ids: bool,
    counted_citations: Count,
}

pub fn recognises(head: &str) -> bool {
    let keys = Keys::of(head, USUAL_WRAPPERS);
    // Zenodo's own records have a `recid` too, beside their `metadata`.
    (keys.has("recid") && !keys.has("metadata"))
        || (keys.are_partial && keys.has_any("co-authors free_keywords standardized_keywords"))
        || (keys.are_partial && keys.has_any("citations[] references[]") && !keys.has_any("id doi"))
}

pub fn parse(text: &str) -> serde_json::Result<Parsed> {
    let record: Record = serde_json::from_str(text)?;
    let recid = |text: &str| Identifier::read(Scheme::Inspire, text);
    // Publishers supply markup, and arXiv supplies TeX.
    let plain = |text: &Text| from_tex(&from_html(text));
    let mut work = Work {
        identifiers: recid(&record.recid).into_iter().collect(),
        title: plain(&record.title),
        summary: plain(&record.summary),
        citations: record.counted_citations.0,
        year: record.creation_date.year(),
        keywords: record.free_keywords.iter().map(plain).collect(),
        index_terms: record.standardized_keywords.iter().map(plain).collect(),
        ..Work::of(Source::Inspire)
    };
    let byline = record.authors.iter().chain(record.co_authors.iter());
    for name in byline.filter(|name| !is_editor(name)) {
        let before = work.authors.len();
        BylineName::named(name).add_to(&mut work);
        if let Some(author) = work.authors.get_mut(before).filter(|_| record.names_are_ids) {
            author.source_ids.push(format!("name:{}", name.trim()));
        }
    }
    let mut links = Links::default();
    record.references.iter().for_each(|id| links.cites(recid(id), id));
    record.citations.iter().for_each(|id| links.is_cited_by(recid(id), id));
    let note = links.add_to(&mut work);
    Ok(Parsed { work, note })
}

fn is_editor(name: &str) -> bool {
    name.trim_end().ends_with(')') && name.to_lowercase().contains("(ed.)")
}

#[cfg(test)]
mod tests {
    use crate::sources::formats::json::links::listed;

    #[test]
    fn recids_are_links_both_ways_and_no_count() {
        let work = super::parse(r#"{"recid": 1, "references": [2, "3", 2, null], "citations": [4.0]}"#).unwrap().work;
        assert_eq!(listed(&work), ["inspire:2 inspire:3", "inspire:4"]);
        assert_eq!(work.citations, None);
    }
}
