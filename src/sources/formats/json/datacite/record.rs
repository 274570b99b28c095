//! The fields of a DataCite record that are read.

use serde::Deserialize;

use crate::sources::formats::json::text_or::{TextOr, main_field, part};
use crate::sources::formats::json::values::{Count, List, Text};

/// The API puts the metadata under `attributes`, and the public data file does not.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a, 'a: 'de"), expecting = "a DataCite record")]
pub struct Record<'a> {
    pub id: Text<'a>,
    pub attributes: Option<Box<Record<'a>>>,
    pub relationships: Option<Relationships<'a>>,
    pub doi: Text<'a>,
    pub titles: List<TextOr<Title<'a>>>,
    pub descriptions: List<TextOr<Description<'a>>>,
    pub creators: List<TextOr<Creator<'a>>>,
    pub publisher: TextOr<Named<'a>>,
    #[serde(alias = "client_id")]
    pub client_id: Text<'a>,
    pub publication_year: Text<'a>,
    pub dates: List<TextOr<Date<'a>>>,
    pub types: TextOr<Types<'a>>,
    pub container: TextOr<Container<'a>>,
    pub language: Text<'a>,
    pub subjects: List<TextOr<Subject<'a>>>,
    pub related_identifiers: List<Related<'a>>,
    pub citation_count: Count,
    pub rights_list: List<TextOr<Rights<'a>>>,
}

part!("camelCase" Title { title: Text<'a>, title_type: Text<'a> });
part!("camelCase" Description { description: Text<'a>, description_type: Text<'a> });
part!("camelCase" Named { name: Text<'a> });
part!("camelCase" Institution { name: Text<'a>, affiliation_identifier: Text<'a> });
part!("camelCase" Date { date: Text<'a>, date_type: Text<'a> });
part!("camelCase" Types { resource_type_general: Text<'a>, resource_type: Text<'a> });
part!("camelCase" Rights { rights: Text<'a>, rights_uri: Text<'a> });
part!("camelCase" Subject { subject: Text<'a> });
part!("camelCase" NameIdentifier { name_identifier: Text<'a>, name_identifier_scheme: Text<'a> });
part!("camelCase" Related { relation_type: Text<'a>, related_identifier: Text<'a>, related_identifier_type: Text<'a> });
part!("camelCase" Relationships { client: Option<Relation<'a>>, references: Option<Relation<'a>>, citations: Option<Relation<'a>> });
part!("camelCase" Relation { data: List<TextOr<Resource<'a>>> });
part!("camelCase" Resource { id: Text<'a> });
part!("camelCase" Creator {
    name: Text<'a>,
    family_name: Text<'a>,
    given_name: Text<'a>,
    name_type: Text<'a>,
    name_identifiers: List<TextOr<NameIdentifier<'a>>>,
    affiliation: List<TextOr<Institution<'a>>>
});
part!("camelCase" Container {
    r#type: Text<'a>,
    title: Text<'a>,
    identifier: Text<'a>,
    identifier_type: Text<'a>,
    volume: Text<'a>,
    issue: Text<'a>,
    first_page: Text<'a>,
    last_page: Text<'a>
});

main_field!(Title.title);
main_field!(Description.description);
main_field!(Named.name);
main_field!(Institution.name);
main_field!(Date.date);
main_field!(Types.resource_type_general);
main_field!(Rights.rights);
main_field!(Subject.subject);
main_field!(NameIdentifier.name_identifier);
main_field!(Resource.id);
main_field!(Creator.name);
main_field!(Container.title);
