//! DataCite's records, from its API or its public data file.

mod kinds;
mod record;

use record::{Container, Creator, Record, Relation, Relationships};

use super::byline::{self, BylineName, is_unknown_code};
use super::crossref::whole_title;
use super::keys::{Keys, is_json_with};
use super::links::{Links, typed_identifier};
use super::splitter::WrapperKeys;
use super::stream::Parsed;
use crate::domain::identifier;
use crate::domain::markup::from_html;
use crate::domain::work::{ARXIV_DOI, Identifier, Scheme, Source, Work};
use crate::sources::formats::affiliation::Affiliation;

pub const WRAPPERS: WrapperKeys = &["data"];
/// Many keys are listed, since one long list may push all later keys out of the start of the file.
const MARKS: &str = "publicationYear titles.title types.resourceTypeGeneral relatedIdentifiers creators.nameType \
    creators.familyName creators.nameIdentifiers contributors.contributorType descriptions.descriptionType \
    dates.dateType subjects.subject geoLocations fundingReferences rightsList alternateIdentifiers";

pub fn recognises(head: &str) -> bool {
    let keys = Keys::of(head, &["data", "attributes"]);
    // A record with one title has been reshaped by some other program.
    if keys.has("title") && !keys.has("titles") {
        return false;
    }
    let may_have_doi = keys.are_partial || keys.has("doi") || is_json_with(head, r#""id"\s*:\s*"[^"]*10\.\d{4}"#);
    (keys.has_any(MARKS) && may_have_doi)
        || (keys.are_partial && keys.has("doi") && keys.has("creators") && !keys.has("source"))
        || (keys.has("type") && keys.has("id") && is_json_with(head, r#""type"\s*:\s*"dois""#))
        || (keys.has("meta.totalPages") && is_json_with(head, r#"^\s*\{\s*"data"\s*:\s*\[\s*\]"#))
}

pub fn parse(text: &str) -> serde_json::Result<Parsed> {
    let outer: Record = serde_json::from_str(text)?;
    let record = outer.attributes.as_deref().unwrap_or(&outer);
    let relationships = outer.relationships.as_ref();
    let client = relationships.and_then(|all| all.client.as_ref()?.data.first());
    let doi = Identifier::read(Scheme::Doi, record.doi.or(&outer.id));
    // arXiv registered its older preprints as articles.
    let is_preprint = doi.as_ref().is_some_and(|doi| doi.1.starts_with(ARXIV_DOI));
    let kind = kinds::crossref_type(&record.types.resource_type_general, &record.types.resource_type);
    let mut work = Work {
        identifiers: doi.into_iter().collect(),
        title: record.title(),
        summary: record.summary(),
        year: record.year(),
        kind: if is_preprint { "posted-content" } else { kind }.to_owned(),
        genre: kinds::genre(&record.types.resource_type_general, &record.types.resource_type).filter(|_| !is_preprint),
        open_access: record.open_access(),
        citations: record.citation_count.0,
        language: record.language.to_string(),
        keywords: record.subjects.iter().map(|one| plain(&one.subject)).collect(),
        publisher: plain(&record.publisher.name),
        publisher_id: client.map_or(&record.client_id, |client| &client.id).to_lowercase(),
        ..Work::of(Source::Datacite)
    };
    record.container.add_to(&mut work);
    record.creators.iter().for_each(|creator| creator.add_to(&mut work));
    let note = record.links(relationships).add_to(&mut work);
    Ok(Parsed { work, note })
}

fn plain(text: &str) -> String {
    if is_unknown_code(text) { String::new() } else { from_html(text) }
}

impl Record<'_> {
    fn title(&self) -> String {
        let titles = || self.titles.iter().filter(|one| !one.title.is(""));
        let of_type = |kind| titles().find(|one| one.title_type.is(kind));
        let [title, subtitle] = [of_type("").or(titles().next()), of_type("Subtitle")]
            .map(|one| one.map(|one| plain(&one.title)).unwrap_or_default());
        whole_title(title, &subtitle)
    }

    fn summary(&self) -> String {
        let of_type =
            |kind| self.descriptions.iter().find(|one| one.description_type.is(kind) && !one.description.is(""));
        of_type("Abstract").or_else(|| of_type("")).map(|one| plain(&one.description)).unwrap_or_default()
    }

    fn year(&self) -> Option<i32> {
        let dated = |kind| self.dates.iter().filter(|one| one.date_type.is(kind)).find_map(|one| one.date.year());
        self.publication_year.year().or_else(|| dated("Issued")).or_else(|| dated("Available"))
    }

    /// From an access right such as `info:eu-repo/semantics/openAccess`. A licence does not say that one can get at it.
    fn open_access(&self) -> Option<bool> {
        self.rights_list.iter().flat_map(|one| [&one.rights_uri, &one.rights]).find_map(|right| {
            match &*right.rsplit('/').next()?.to_lowercase().replace(' ', "") {
                "openaccess" => Some(true),
                "closedaccess" | "restrictedaccess" | "embargoedaccess" => Some(false),
                _ => None,
            }
        })
    }

    fn links(&self, relationships: Option<&Relationships>) -> Links {
        let mut links = Links::default();
        for related in self.related_identifiers.iter() {
            let (relation, text) = (&related.relation_type, &related.related_identifier);
            let other = || typed_identifier(&related.related_identifier_type, text);
            if relation.is("References") || relation.is("Cites") {
                links.cites(other(), text);
            } else if relation.is("IsCitedBy") || relation.is("IsReferencedBy") {
                links.is_cited_by(other(), text);
            }
        }
        if let Some(all) = relationships {
            ids(&all.references).for_each(|id| links.cites(typed_identifier("doi", id), id));
            ids(&all.citations).for_each(|id| links.is_cited_by(typed_identifier("doi", id), id));
        }
        links
    }
}

fn ids<'a>(relation: &'a Option<Relation>) -> impl Iterator<Item = &'a str> {
    relation.iter().flat_map(|relation| relation.data.iter()).map(|one| &*one.id)
}

impl Container<'_> {
    /// Most containers are a repository or a collection in one, which is no venue.
    fn add_to(&self, work: &mut Work) {
        let issn = identifier::issn(self.identifier.trim()).filter(|_| self.identifier_type.is("ISSN"));
        if self.r#type.is("Journal") || (issn.is_some() && work.kind == "journal-article") {
            (work.venue.title, work.venue.issns) = (plain(&self.title), issn.into_iter().collect());
            [work.volume, work.issue, work.first_page, work.last_page] =
                [&self.volume, &self.issue, &self.first_page, &self.last_page].map(|part| part.to_string());
        }
    }
}

impl Creator<'_> {
    fn add_to(&self, work: &mut Work) {
        let mut ids = self.name_identifiers.iter();
        let byline_name = BylineName {
            whole: &self.name,
            family: &self.family_name,
            given: &self.given_name,
            name_type: &self.name_type,
            orcid: ids.find_map(|id| byline::orcid(&id.name_identifier_scheme, &id.name_identifier)),
            affiliations: (self.affiliation.iter())
                .map(|place| Affiliation::with_ids(plain(&place.name), &[&place.affiliation_identifier]))
                .collect(),
        };
        byline_name.add_to(work);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::sources::formats::json::links::listed;

    #[test]
    fn only_citations_are_links_and_each_goes_its_own_way() {
        let related = [
            ("Cites", "DOI", "10.5555/A"),
            ("References", "URL", "https://doi.org/10.5555/a"),
            ("References", "arXiv", "arXiv:0901.0001v2"),
            ("References", "ISBN", "0-00-000000-0"),
            ("Cites", "DOI", "10.5555/own"),
            ("IsCitedBy", "PMID", "77"),
            ("IsReferencedBy", "URL", "https://example.org/10.5555/page"),
            ("IsCitedBy", "Handle", "1234/5"),
            ("IsCitedBy", "LSID", "urn:lsid:example.org:1"),
            ("IsPartOf", "DOI", "10.5555/whole"),
            ("IsVersionOf", "DOI", "10.5555/concept"),
        ]
        .map(|(way, kind, id)| json!({"relationType": way, "relatedIdentifierType": kind, "relatedIdentifier": id}));
        let record = json!({
            "id": "10.5555/own", "attributes": {"publisher": {"name": "Kelp Bank"}, "relatedIdentifiers": related},
            "relationships": {
                "client": {"data": {"id": "kelp.bank"}}, "parts": {"data": [{"id": "10.5555/part"}]},
                "references": {"data": [{"id": "10.5555/a"}, {"id": "10.5555/b"}]},
                "citations": {"data": [{"id": "10.5555/c"}]},
            },
        });
        let super::Parsed { work, note } = super::parse(&record.to_string()).unwrap();
        let cited_by = "pmid:77 url:https://example.org/10.5555/page url:https://hdl.handle.net/1234/5 doi:10.5555/c";
        assert_eq!(listed(&work), ["doi:10.5555/a arxiv:0901.0001 0-00-000000-0 doi:10.5555/b", cited_by]);
        assert!(note.unwrap().contains("citing work"));
        assert_eq!((work.identifiers.len(), &*work.publisher, &*work.publisher_id), (1, "Kelp Bank", "kelp.bank"));
    }
}
