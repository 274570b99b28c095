//! Entries of the Electron Microscopy Data Bank, as its API gives them.

use serde::Deserialize;

use super::byline::{self, BylineName};
use super::keys::Keys;
use super::splitter::USUAL_WRAPPERS;
use super::stream::Parsed;
use super::text_or::{TextOr, main_field, part};
use super::values::{List, Text};
use crate::domain::article::DATASET;
use crate::domain::markup::from_html;
use crate::domain::work::{Identifier, Scheme, Source, Work};

const PUBLISHER: &str = "The Electron Microscopy Data Bank (EMDB)";

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a, 'a: 'de"), expecting = "an EMDB entry")]
struct Record<'a> {
    emdb_id: TextOr<Element<'a>>,
    admin: Option<Admin<'a>>,
    crossreferences: Option<CrossReferences<'a>>,
}

/// Entries are converted from XML, so any text may come as an element with its attributes.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct Element<'a> {
    #[serde(rename = "valueOf_")]
    text: Text<'a>,
    #[serde(rename = "ORCID")]
    orcid: Text<'a>,
    #[serde(rename = "type_", alias = "type")]
    kind: Text<'a>,
}
main_field!(Element.text);

part!("snake_case" Admin {
    title: TextOr<Element<'a>>,
    keywords: List<TextOr<Element<'a>>>,
    authors_list: Option<Authors<'a>>,
    key_dates: Option<KeyDates<'a>>
});
part!("snake_case" Authors { author: List<TextOr<Element<'a>>> });
part!("snake_case" KeyDates { deposition: TextOr<Element<'a>> });
part!("snake_case" CrossReferences { citation_list: Option<Citations<'a>> });
part!("snake_case" Citations { primary_citation: Option<Citation<'a>> });
part!("snake_case" Citation { citation_type: Option<Paper<'a>> });
part!("snake_case" Paper { external_references: List<TextOr<Element<'a>>> });

pub fn recognises(head: &str) -> bool {
    let keys = Keys::of(head, USUAL_WRAPPERS);
    (keys.has("emdb_id") && keys.has("admin"))
        || keys.has_any("admin.authors_list admin.key_dates crossreferences.citation_list structure_determination_list")
}

pub fn parse(text: &str) -> serde_json::Result<Parsed> {
    let record: Record = serde_json::from_str(text)?;
    let admin = record.admin.unwrap_or_default();
    let mut work = Work {
        identifiers: Identifier::read(Scheme::Emdb, &record.emdb_id.text).into_iter().collect(),
        title: from_html(&admin.title.text),
        year: admin.key_dates.and_then(|dates| dates.deposition.text.year()),
        kind: DATASET.to_owned(),
        keywords: admin.keywords.iter().flat_map(|all| all.text.split([',', ';'])).map(str::to_owned).collect(),
        cited_by: record.crossreferences.and_then(related_paper).into_iter().collect(),
        publisher: PUBLISHER.to_owned(),
        publisher_id: Source::Emdb.name().to_owned(),
        ..Work::of(Source::Emdb)
    };
    for author in admin.authors_list.unwrap_or_default().author.iter() {
        BylineName { orcid: byline::orcid("orcid", &author.orcid), ..BylineName::named(&author.text) }
            .add_to(&mut work);
    }
    Ok(Parsed { work, note: None })
}

/// One identifier only, since two would count as two papers.
fn related_paper(references: CrossReferences) -> Option<Identifier> {
    let ids = references.citation_list?.primary_citation?.citation_type?.external_references;
    let first =
        |kind, scheme| ids.iter().filter(|id| id.kind.is(kind)).find_map(|id| Identifier::read(scheme, &id.text));
    first("DOI", Scheme::Doi).or_else(|| first("PUBMED", Scheme::Pmid))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::sources::formats::json::links::listed;

    #[test]
    fn the_related_paper_cites_the_entry_once() {
        let ids = [("CSD", "0353"), ("PUBMED", "77"), ("DOI", "doi:10.5555/Paper")];
        let ids = ids.map(|(kind, id)| json!({"type_": kind, "valueOf_": id}));
        for (count, expected) in [(1, ""), (2, "pmid:77"), (3, "doi:10.5555/paper")] {
            let citation = json!({"primary_citation": {"citation_type": {"external_references": ids[..count]}}});
            let entry = json!({"emdb_id": "EMD-0001", "crossreferences": {"citation_list": citation}});
            let work = super::parse(&entry.to_string()).unwrap().work;
            assert_eq!(listed(&work), ["", expected]);
            assert_eq!((work.identifiers.len(), &*work.publisher_id), (1, "emdb"));
        }
    }
}
