//! The many ways in which authors and databases write one organisation's address.

use deunicode::deunicode;
use rand::Rng as _;

use super::organisations::Organisation;
use crate::domain::country;
use crate::generate::names::proper_noun;
use crate::generate::random::{Rng, pick};

const DEPARTMENTS: &[&str] =
    &["Department of", "Department of", "Dept. of", "School of", "Centre for", "Laboratory for"];
#[rustfmt::skip]
const ABBREVIATIONS: [(&str, &str); 11] = [
    ("University", "Univ"), ("Institute", "Inst"), ("Technology", "Technol"), ("Hospital", "Hosp"), ("Academy", "Acad"),
    ("Sciences", "Sci"), ("Research", "Res"), ("Laboratories", "Labs"), ("System", "Syst"), ("Computing", "Comp"),
    ("Information", "Informat"),
];
const STREETS: &[&str] = &["Road", "Street", "Avenue", "Way"];

#[derive(Clone)]
pub(super) struct Address {
    pub text: String,
    /// Some have only a department and a city.
    pub names_organisation: bool,
}

/// `subject` is that of the author's department. As real ones do, nearly all differ in some detail.
pub(super) fn draw(rng: &mut Rng, organisation: &Organisation, parent: Option<&str>, subject: &str) -> Address {
    let Organisation { name, city, country: home, .. } = organisation;
    let department = format!("{} {subject}", pick(rng, DEPARTMENTS));
    let country = if rng.random_bool(0.3) { home.alias } else { country::name(home.code) };
    let postcode = rng.random_range(10_000..100_000);
    let street = format!("{} {} {}", rng.random_range(1..200), proper_noun(rng), pick(rng, STREETS));
    let style = rng.random_range(0..100);
    let text = match (style, &organisation.local_name, parent) {
        (0..3, ..) => format!("{department}, {street}, {city}, {country}"),
        (3..6, ..) => format!("{}, {postcode} {city}, {country}", acronym(name)),
        (6..24, ..) => {
            format!("{}, Dept {}, {city} {postcode}, {}", abbreviated(name), abbreviated(subject), home.alias)
        }
        (24..26, ..) => name.clone(),
        (26..30, ..) => format!("{department}, {name}"),
        (30..38, ..) => format!("{department}, {name}, {city}, {country}. Electronic address: a{postcode}@example.org"),
        (38..41, ..) => format!("{name} {city} {postcode} {country}").to_uppercase(),
        (41..60, Some(local_name), _) => format!("{local_name}, {postcode} {city}, {}", home.alias),
        (55..75, _, Some(parent)) => format!("{name}, {parent}, {city} {postcode}, {country}"),
        (60..72, ..) => format!("{name}, {street}, {city}, {country}"),
        (72..86, ..) => format!("{department}, {name}, {street}, {city} {postcode}, {country}"),
        _ => format!("{department}, {name}, {city} {postcode}, {country}"),
    };
    Address { text, names_organisation: style >= 3 }
}

pub(super) fn acronym(name: &str) -> String {
    name.chars().filter(char::is_ascii_uppercase).collect()
}

/// As Web of Science writes it.
fn abbreviated(name: &str) -> String {
    let words = name.split([' ', ',']).filter(|word| !["", "of"].contains(word));
    let short = words.map(|word| ABBREVIATIONS.iter().find(|(long, _)| *long == word).map_or(word, |(_, short)| short));
    deunicode(&short.collect::<Vec<_>>().join(" "))
}
