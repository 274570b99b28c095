//! The institutions in OpenAlex's CSV. Its lists are flat, so they tell whose an institution is only at times.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::domain::markup::from_html;
use crate::domain::organization::StatedOrganization;
use crate::sources::formats::json::openalex::terms::institution;
use crate::sources::formats::text::mapper::Row;

pub const NAMES: &str = "authorships.institutions.display_name";
pub const IDS: &str = "authorships.institutions.id";
pub const RORS: &str = "authorships.institutions.ror";
pub const COUNTRIES: &str = "authorships.institutions.country_code";
/// The wide layout has these two, with items as Python prints a dictionary, and a gap for an author who has none.
pub const OBJECTS: &str = "authorships.institutions";
pub const BY_ADDRESS: &str = "authorships.affiliations";
/// Each takes a copy of its name, and an address that lists more is damaged.
const MOST_PER_ADDRESS: usize = 20;
const LONGEST_NAME: usize = 500;

/// For each of so many authors, `Mention::organizations` and `unidentified`. Empty if they cannot be told.
pub fn by_author(row: &Row, authors: usize) -> Vec<(Vec<StatedOrganization>, Vec<String>)> {
    let list = |name| row.split(row.fields.get(name));
    let (addresses, all) = (list(BY_ADDRESS), listed(row));
    let known = || all.iter().filter_map(|(id, one)| Some((id.as_str(), one.as_ref()?)));
    if authors == 1 {
        let has_any = known().next().is_some();
        let unknown = addresses.iter().filter(|one| has_any && ids_in(one).next().is_none());
        let unknown = unknown.map(|one| from_html(&value(one, "raw_affiliation_string")));
        vec![(known().map(|(_, one)| one.clone()).collect(), unknown.collect())]
    } else if addresses.len() == authors {
        let known: HashMap<_, _> = known().filter(|(_, one)| one.name.len() <= LONGEST_NAME).collect();
        let stated = |address| ids_in(address).take(MOST_PER_ADDRESS).filter_map(|id| known.get(id).copied().cloned());
        addresses.iter().map(|address| (stated(address).collect(), Vec::new())).collect()
    } else if all.len() == authors && (row.fields.has(OBJECTS) || all.iter().all(|one| *one == all[0])) {
        all.into_iter().map(|(_, one)| (Vec::from_iter(one), Vec::new())).collect()
    } else {
        Vec::new()
    }
}

/// Each with its OpenAlex id as it is written.
fn listed(row: &Row) -> Vec<(String, Option<StatedOrganization>)> {
    let list = |name| row.split(row.fields.get(name));
    let read = |[id, ror, name, country]: [String; 4]| {
        let country = if country.len() == 2 { country.to_uppercase() } else { String::new() };
        let stated = institution([&ror, &id], &name, &country);
        (id, stated)
    };
    if row.fields.has(OBJECTS) {
        let keys = ["id", "ror", "display_name", "country_code"];
        return list(OBJECTS).iter().map(|object| read(keys.map(|key| value(object, key)))).collect();
    }
    let columns = [IDS, RORS, NAMES, COUNTRIES].map(list);
    let length = columns[0].len().max(columns[1].len());
    let item =
        |column: &Vec<String>, at: usize| if column.len() == length { column[at].clone() } else { String::new() };
    (0..length).map(|at| read(columns.each_ref().map(|column| item(column, at)))).collect()
}

/// The text under a key of a dictionary. Empty if it is `None`.
fn value(object: &str, key: &str) -> String {
    static TEXT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"^(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")"#).expect("the pattern is valid"));
    let found = object.split_once(&format!("'{key}': ")).and_then(|(_, rest)| TEXT.captures(rest));
    let text = found.and_then(|found| found.get(1).or(found.get(2))).map_or("", |text| text.as_str());
    text.replace("\\'", "'").replace("\\xa0", " ").replace("\\n", " ")
}

fn ids_in(address: &str) -> impl Iterator<Item = &str> {
    address.rsplit_once("'institution_ids': ").map_or("", |(_, ids)| ids).split('\'').skip(1).step_by(2)
}
