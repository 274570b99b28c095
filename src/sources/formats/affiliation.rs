//! An author's address, with the ids that a source gives for the organisations in it.

use crate::domain::organization::StatedOrganization;
use crate::domain::work::Mention;
use crate::domain::{country, organization_id};

/// Each id takes a copy of the address. One with more is matched by its text instead.
const MOST_IDS: usize = 10;
/// What MEDLINE puts before an id, the best scheme first.
const LABELS: [&str; 4] = ["ROR: ", "GRID: ", "ISNI: ", "RINGGOLD: "];

#[derive(Default)]
pub struct Affiliation {
    pub text: String,
    /// All in one scheme.
    ids: Vec<String>,
}

impl From<String> for Affiliation {
    fn from(text: String) -> Self {
        Self { text, ids: Vec::new() }
    }
}

impl Affiliation {
    /// Several schemes name the same organisation, so only the ids of the best are kept.
    pub fn with_ids(text: String, written: &[&str]) -> Self {
        let in_scheme = |read: fn(&str) -> Option<String>| written.iter().filter_map(|id| read(id)).collect::<Vec<_>>();
        let schemes = [organization_id::ror, organization_id::grid, organization_id::isni];
        let ids = schemes.into_iter().map(in_scheme).find(|ids| !ids.is_empty());
        Self { text, ids: ids.filter(|ids| ids.len() <= MOST_IDS).unwrap_or_default() }
    }

    /// From `Lake University, Peru. ROR: https://ror.org/0kepbay00. RINGGOLD: 123`, as MEDLINE has it, and so do
    /// reference managers.
    pub fn labelled(mut text: &str) -> Self {
        let mut written = Vec::new();
        while let Some((before, last)) = text.rsplit_once(". ")
            && LABELS.iter().any(|label| last.starts_with(label))
            && last.split(' ').skip(1).all(|word| word.contains(|symbol: char| symbol.is_ascii_digit()))
        {
            written.push(last.trim_end_matches('.'));
            text = &text[..=before.len()];
        }
        written.reverse();
        Self::with_ids(text.to_owned(), &written)
    }

    pub fn add_to(self, author: &mut Mention) {
        let countries: Vec<String> = countries(&self.text).collect();
        match (author.organizations.is_empty(), self.ids.is_empty()) {
            (true, false) => author.unidentified.clone_from(&author.affiliations),
            (false, true) => author.unidentified.push(self.text.clone()),
            _ => {}
        }
        let only = countries.first().filter(|&first| countries.iter().all(|code| code == first));
        let stated =
            |id| StatedOrganization { id, name: self.text.clone(), country: only.cloned().unwrap_or_default() };
        author.organizations.extend(self.ids.into_iter().map(stated));
        author.affiliations.push(self.text);
        author.countries.extend(countries);
    }
}

/// An address may be several, joined by semicolons.
pub fn countries(address: &str) -> impl Iterator<Item = String> {
    address.split(';').filter_map(country::of_address).map(str::to_owned)
}
