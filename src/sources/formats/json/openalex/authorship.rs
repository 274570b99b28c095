//! An author of an OpenAlex work, with their addresses and institutions.

use serde::Deserialize;

use super::terms;
use crate::domain::identifier;
use crate::domain::markup::from_html;
use crate::domain::name::{Name, is_group};
use crate::domain::work::{Mention, Work};
use crate::sources::formats::json::text_or::part;
use crate::sources::formats::json::values::{List, Text};

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a, 'a: 'de"))]
pub struct Authorship<'a> {
    author: Option<Author<'a>>,
    raw_author_name: Text<'a>,
    raw_orcid: Text<'a>,
    countries: List<Text<'a>>,
    institutions: List<Institution<'a>>,
    /// Since 2024.
    affiliations: List<Affiliation<'a>>,
    raw_affiliation_strings: List<Text<'a>>,
    /// Until 2024.
    raw_affiliation_string: Text<'a>,
    is_corresponding: Option<bool>,
}

part!("snake_case" Author { id: Text<'a>, display_name: Text<'a>, orcid: Text<'a> });
part!("snake_case" Institution { id: Text<'a>, ror: Text<'a>, display_name: Text<'a>, country_code: Text<'a> });
part!("snake_case" Affiliation { raw_affiliation_string: Text<'a>, institution_ids: List<Text<'a>> });

impl Authorship<'_> {
    pub fn add_to(&self, work: &mut Work) {
        let nobody = Author::default();
        let author = self.author.as_ref().filter(|author| !terms::is_placeholder(&author.id));
        let author = author.unwrap_or(&nobody);
        let name = from_html(author.display_name.or(&self.raw_author_name)).replace('\u{2010}', "-");
        if is_group(&name) {
            return work.add_group(&name);
        }
        let affiliations = self.addresses();
        if self.is_corresponding == Some(true) && work.corresponding_address.is_empty() {
            work.corresponding_address = affiliations.first().cloned().unwrap_or_default();
        }
        let codes = self.countries.iter().chain(self.institutions.iter().map(|place| &place.country_code));
        let mut mention = Mention {
            orcid: identifier::orcid(self.raw_orcid.or(&author.orcid)).unwrap_or_default(),
            source_ids: terms::author_id(&author.id).into_iter().collect(),
            affiliations,
            countries: codes.filter_map(Text::country_code).collect(),
            ..Name::parse(&name).into()
        };
        self.add_institutions(&mut mention);
        work.authors.push(mention);
    }

    fn addresses(&self) -> Vec<String> {
        if !self.raw_affiliation_strings.is_empty() {
            self.raw_affiliation_strings.iter().map(|address| from_html(address)).collect()
        } else if !self.raw_affiliation_string.is_empty() {
            vec![from_html(&self.raw_affiliation_string)]
        } else if !self.affiliations.is_empty() {
            self.affiliations.iter().map(|one| from_html(&one.raw_affiliation_string)).collect()
        } else {
            self.institutions.iter().map(|place| place.display_name.to_string()).collect()
        }
    }

    fn add_institutions(&self, author: &mut Mention) {
        // Before it had `affiliations`, OpenAlex listed an address that it did not know as an institution with no id.
        let mut unknown = Vec::new();
        for place in self.institutions.iter() {
            let country = place.country_code.country_code().unwrap_or_default();
            match terms::institution([&place.ror, &place.id], &place.display_name, &country) {
                Some(stated) => author.organizations.push(stated),
                None => unknown.push(&place.display_name),
            }
        }
        if !author.organizations.is_empty() {
            let unmatched = self.affiliations.iter().filter(|one| one.institution_ids.is_empty());
            unknown.extend(unmatched.map(|one| &one.raw_affiliation_string));
            author.unidentified = unknown.into_iter().map(|address| from_html(address)).collect();
        }
    }
}
