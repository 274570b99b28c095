//! The Research Organization Registry in schema 2, from its dump or its API.

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use super::keys::{Keys, is_json_with};
use super::lenient::parse_despite_nan;
use super::splitter::{Position, WrapperKeys, split};
use super::text_or::part;
use super::values::{List, Text};
use crate::domain::organization::{Location, Registered};
use crate::domain::organization_id;
use crate::domain::record::Record;
use crate::sources::formats::export::{Reader, Shape};
use crate::sources::formats::messages::{not_utf8, quoted};
use crate::sources::formats::{record_size, source_file};
use crate::sources::input::Sink;

pub const READER: Reader = Reader { name: "ror", title: "ROR registry", shape: Shape::Text { recognises, read } };
const WRAPPERS: WrapperKeys = &["items"];

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a, 'a: 'de"), expecting = "a ROR record")]
struct Entry<'a> {
    id: Text<'a>,
    status: Text<'a>,
    names: List<Name<'a>>,
    types: List<Text<'a>>,
    locations: List<Site<'a>>,
    relationships: List<Relationship<'a>>,
    external_ids: List<ExternalId<'a>>,
    admin: Option<Admin<'a>>,
}

part!("snake_case" Name { value: Text<'a>, types: List<Text<'a>> });
part!("snake_case" Site { geonames_details: Option<Place<'a>> });
part!("snake_case" Relationship { r#type: Text<'a>, id: Text<'a> });
part!("snake_case" ExternalId { r#type: Text<'a>, all: List<Text<'a>> });
part!("snake_case" Admin { last_modified: Option<Change<'a>> });
part!("snake_case" Change { date: Text<'a> });
part!("snake_case" Place {
    name: Text<'a>,
    country_subdivision_name: Text<'a>,
    country_code: Text<'a>,
    lat: Text<'a>,
    lng: Text<'a>
});

fn recognises(head: &str) -> bool {
    is_json_with(head, "ror\\.org|ror_display|geonames_details")
        && Keys::of(head, WRAPPERS).has_any("names.value locations.geonames_details")
}

/// What a file is, if it is one of the forms that the dump's zip holds beside the JSON of schema 2.
pub fn other_form(head: &str) -> Option<&'static str> {
    let header = head.lines().take(10).find(|line| line.contains("established")).unwrap_or_default();
    if is_json_with(head, r#""id"\s*:\s*"https:\\?/\\?/ror\.org"#) {
        Keys::of(head, WRAPPERS).has_any("country.country_code addresses.geonames_city").then_some("JSON of schema 1")
    } else {
        ["ror_display", "geonames_city"].iter().any(|column| header.contains(column)).then_some("CSV")
    }
}

/// A record that was left out would leave its addresses to its namesakes, so a damaged one fails the load.
fn read(text: source_file::Text, sink: &mut Sink) -> Result<()> {
    split(WRAPPERS, text, Position::start_of(1), |position, bytes| {
        record_size::check_json(bytes, position.line)?;
        let text =
            std::str::from_utf8(bytes).map_err(|error| not_utf8(position.after(&bytes[..error.valid_up_to()]).line))?;
        let parse = |text: &str| serde_json::from_str::<Entry>(text).map(|entry| entry.registered());
        let parsed = parse_despite_nan(text, parse).map_err(|error| position.misread(&error))?;
        let record = parsed.map_err(|fault| position.damaged(&fault.to_string()))?;
        sink.record(position.line, Record::Registered(Box::new(record)))
    })
}

impl Entry<'_> {
    fn registered(&self) -> Result<Registered> {
        ensure!(!self.id.is(""), "the organisation has no id");
        let id = ror_id(&self.id)?;
        let name = ["ror_display", "label"].iter().find_map(|kind| self.names(|one| one.is(kind)).into_iter().next());
        let name = name.with_context(|| format!("{id} has no name of the type ror_display or label"))?;
        let mut other_names = self.names(|one| !one.is("acronym") || one.is("label"));
        other_names.retain(|other| *other != name);
        let relatives = |kind| {
            self.relationships
                .iter()
                .filter(|one| one.r#type.is(kind))
                .map(|one| ror_id(&one.id))
                .collect::<Result<_>>()
        };
        Ok(Registered {
            id,
            name,
            other_names,
            acronyms: self.names(|one| one.is("acronym")),
            status: if self.status.is("active") { String::new() } else { plain(&self.status).to_lowercase() },
            types: self.types.iter().map(|kind| plain(kind).to_lowercase()).collect(),
            locations: self.locations.iter().flat_map(|site| &site.geonames_details).map(Place::location).collect(),
            parents: relatives("parent")?,
            related: relatives("related")?,
            successors: relatives("successor")?,
            other_ids: self.external_ids.iter().flat_map(ExternalId::ids).collect(),
            modified: self.modified()?,
        })
    }

    /// Of two versions the later is kept, so a date that cannot be compared is damage.
    fn modified(&self) -> Result<String> {
        let change = self.admin.as_ref().and_then(|admin| admin.last_modified.as_ref());
        let date = change.map_or("", |change| change.date.trim());
        let day = date.get(..10).unwrap_or(date);
        let digits = day.split('-').map(|part| part.parse::<u16>().map_or(0, |_| part.len()));
        ensure!(day.is_empty() || digits.eq([4, 2, 2]), "{} is not a date such as 2024-05-31", quoted(date));
        Ok(day.to_owned())
    }

    fn names(&self, is_wanted: impl Fn(&Name) -> bool) -> Vec<String> {
        let wanted = self.names.iter().filter(|one| is_wanted(one));
        wanted.map(|one| plain(&one.value)).filter(|name| !name.is_empty()).collect()
    }
}

impl Name<'_> {
    fn is(&self, kind: &str) -> bool {
        self.types.iter().any(|one| one.is(kind))
    }
}

impl ExternalId<'_> {
    fn ids(&self) -> impl Iterator<Item = String> {
        let is_known = self.r#type.is("grid") || self.r#type.is("isni");
        let read = |id: &Text| organization_id::grid(id).or_else(|| organization_id::isni(id));
        self.all.iter().filter(move |_| is_known).filter_map(read)
    }
}

impl Place<'_> {
    fn location(&self) -> Location {
        let degrees = |text: &Text, most| text.trim().parse().ok().filter(|degrees: &f64| degrees.abs() <= most);
        Location {
            city: plain(&self.name),
            region: plain(&self.country_subdivision_name),
            country: self.country_code.country_code().unwrap_or_default(),
            latitude: degrees(&self.lat, 90.0),
            longitude: degrees(&self.lng, 180.0),
        }
    }
}

fn ror_id(text: &str) -> Result<String> {
    organization_id::ror(text).ok_or_else(|| anyhow!("{} is not a ROR id", quoted(text)))
}

fn plain(text: &str) -> String {
    let words = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
