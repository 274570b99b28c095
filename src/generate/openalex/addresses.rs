//! The many ways in which authors and databases write one organisation's address.

use deunicode::deunicode;
use rand::Rng as _;

use super::organisations::Organisation;
use crate::domain::country;
use crate::generate::random::{Rng, pick};

const DEPARTMENTS: &[&str] =
    &["Department of", "Department of", "Dept. of", "School of", "Centre for", "Laboratory for"];
#[rustfmt::skip]
const ABBREVIATIONS: [(&str, &str); 11] = [
    ("University", "Univ"), ("Institute", "Inst"), ("Technology", "Technol"), ("Hospital", "Hosp"), ("Academy", "Acad"),
    ("Sciences", "Sci"), ("Research", "Res"), ("Laboratories", "Labs"), ("System", "Syst"), ("Computing", "Comp"),
    ("Information", "Informat"),
];

pub(super) struct Address {
    pub text: String,
    /// Whether OpenAlex would have found the organisation in it.
    pub is_matched: bool,
}

/// `subject` is that of the author's department.
pub(super) fn draw(rng: &mut Rng, organisation: &Organisation, subject: &str) -> Address {
    let Organisation { name, city, country: home, .. } = organisation;
    let department = format!("{} {subject}", pick(rng, DEPARTMENTS));
    let country = if rng.random_bool(0.3) { home.alias } else { country::name(home.code) };
    let postcode = rng.random_range(10_000..100_000);
    let style = rng.random_range(0..100);
    let text = match (style, &organisation.local_name, &organisation.parent_name) {
        (0..3, ..) => format!("{department}, {city}, {country}"),
        (3..7, ..) => format!("{}, {city}, {country}", acronym(name)),
        (7..22, ..) => format!("{}, Dept {}, {city}, {}", abbreviated(name), abbreviated(subject), home.alias),
        (22..30, ..) => name.clone(),
        (30..36, ..) => format!("{department}, {name}"),
        (36..39, ..) => format!("{department}, {name}, {city}, {country}. Electronic address: a{postcode}@example.org"),
        (39..41, ..) => format!("{name} {city} {country}").to_uppercase(),
        (41..60, Some(local_name), _) => format!("{local_name}, {postcode} {city}, {}", home.alias),
        (55..80, _, Some(parent)) => format!("{name}, {parent}, {city} {postcode}, {country}"),
        (60..72, ..) => format!("{name}, {city}, {country}"),
        (72..86, ..) => format!("{department}, {name}, {city} {postcode}, {country}"),
        _ => format!("{department}, {name}, {city}, {country}"),
    };
    let is_matched = match style {
        0..3 => false,
        3..7 => rng.random_bool(0.5),
        _ => rng.random_bool(0.98),
    };
    Address { text, is_matched }
}

fn acronym(name: &str) -> String {
    name.chars().filter(char::is_ascii_uppercase).collect()
}

/// As Web of Science writes it.
fn abbreviated(name: &str) -> String {
    let words = name.split([' ', ',']).filter(|word| !["", "of"].contains(word));
    let short = words.map(|word| ABBREVIATIONS.iter().find(|(long, _)| *long == word).map_or(word, |(_, short)| short));
    deunicode(&short.collect::<Vec<_>>().join(" "))
}
