//! Slim records: what the S-index pipeline keeps of a dataset's record in DataCite or EMDB.

use serde::Deserialize;

use super::byline::{self, BylineName};
use super::keys::Keys;
use super::links::{Links, typed_identifier};
use super::splitter::USUAL_WRAPPERS;
use super::stream::Parsed;
use super::text_or::{TextOr, main_field};
use super::values::{List, Text};
use crate::domain::article::DATASET;
use crate::domain::markup::from_html;
use crate::domain::work::{Identifier, Scheme, Source, Work};

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a, 'a: 'de"), expecting = "a slim dataset record")]
struct Record<'a> {
    identifiers: List<TextOr<Id<'a>>>,
    doi: Text<'a>,
    title: Text<'a>,
    description: Text<'a>,
    publisher: TextOr<Named<'a>>,
    publisher_id: Text<'a>,
    publication_date: Text<'a>,
    pubyear: Text<'a>,
    subjects: List<Text<'a>>,
    creators: List<TextOr<Creator<'a>>>,
    citations: List<Citations<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Id<'a> {
    identifier: Text<'a>,
    identifier_type: Text<'a>,
    #[serde(rename = "identifierType")]
    respelled_type: Text<'a>,
}
main_field!(Id.identifier);

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Named<'a> {
    name: Text<'a>,
}
main_field!(Named.name);

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a, 'a: 'de"))]
struct Creator<'a> {
    name: Text<'a>,
    name_type: Text<'a>,
    identifiers: List<TextOr<Id<'a>>>,
    affiliations: List<TextOr<Named<'a>>>,
}
main_field!(Creator.name);

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Citations<'a> {
    dois: List<Text<'a>>,
}

pub fn recognises(head: &str) -> bool {
    let keys = Keys::of(head, USUAL_WRAPPERS);
    let is_described = keys.has_any("source title pubyear publication_date publisher_id");
    keys.has_any("identifiers.identifier_type creators.name_type citations.dois")
        || (keys.has_any("identifiers.identifier identifiers[]") && is_described && !keys.has_any("id titles"))
        || (keys.are_partial && keys.has_any("pubyear creators.affiliations creators.identifiers"))
}

pub fn parse(text: &str) -> serde_json::Result<Parsed> {
    let record: Record = serde_json::from_str(text)?;
    let mut work = Work {
        identifiers: record.identifiers(),
        title: from_html(&record.title),
        summary: from_html(&record.description),
        year: record.pubyear.year().or_else(|| record.publication_date.year()),
        kind: DATASET.to_owned(),
        keywords: record.subjects.iter().map(|subject| from_html(subject)).collect(),
        publisher: from_html(&record.publisher.name),
        publisher_id: if record.publisher_id.is("unknown") {
            String::new()
        } else {
            record.publisher_id.to_lowercase()
        },
        ..Work::of(Source::Slim)
    };
    record.creators.iter().for_each(|creator| creator.add_to(&mut work));
    let mut links = Links::default();
    for doi in record.citations.iter().flat_map(|citations| citations.dois.iter()) {
        links.is_cited_by(typed_identifier("doi", doi), doi);
    }
    let note = links.add_to(&mut work);
    Ok(Parsed { work, note })
}

impl Record<'_> {
    /// The record's main identifier, plus a DOI if that is not one. A depositor's other ids may be shared.
    fn identifiers(&self) -> Vec<Identifier> {
        let mut listed = self.identifiers.iter().filter_map(|id| id.read());
        let key = listed.next();
        if key.as_ref().is_some_and(|key| key.0 == Scheme::Doi) {
            return key.into_iter().collect();
        }
        let doi = Identifier::read(Scheme::Doi, &self.doi).or_else(|| listed.find(|id| id.0 == Scheme::Doi));
        key.into_iter().chain(doi).collect()
    }
}

impl Id<'_> {
    fn kind(&self) -> &str {
        self.identifier_type.or(&self.respelled_type)
    }

    fn read(&self) -> Option<Identifier> {
        let text = self.identifier.trim().to_lowercase();
        let is_emdb = self.kind().to_lowercase().starts_with("emdb") || text.starts_with("emd-");
        (typed_identifier(self.kind(), &text).filter(|id| id.0 == Scheme::Doi))
            .or_else(|| Identifier::read(Scheme::Emdb, &text).filter(|_| is_emdb))
            .or_else(|| Identifier::read(Scheme::Local, &text))
    }
}

impl Creator<'_> {
    fn add_to(&self, work: &mut Work) {
        let byline_name = BylineName {
            name_type: &self.name_type,
            orcid: self.identifiers.iter().find_map(|id| byline::orcid(id.kind(), &id.identifier)),
            affiliations: self.affiliations.iter().map(|place| from_html(&place.name).into()).collect(),
            ..BylineName::named(&self.name)
        };
        byline_name.add_to(work);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::sources::formats::json::links::listed;

    #[test]
    fn citing_dois_are_links_and_no_count() {
        for (publisher_id, expected) in [("kelp.bank", "kelp.bank"), ("unknown", "")] {
            let citations = json!({"dois": ["10.5555/A", "https://doi.org/10.5555/a", "10.5555/b"]});
            let record = json!({"doi": "10.5555/own", "publisher_id": publisher_id, "citations": citations});
            let work = super::parse(&record.to_string()).unwrap().work;
            assert_eq!(listed(&work), ["", "doi:10.5555/a doi:10.5555/b"]);
            assert_eq!((work.citations, &*work.publisher_id), (None, expected));
        }
    }
}
