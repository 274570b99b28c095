//! The organisations that an author gave as their own address.

use std::cmp::Reverse;

use super::career::Career;
use crate::columns::Columns;
use crate::domain::field::Field;
use crate::domain::organization::{Affiliation, OrganizationName};

/// That with most articles comes first, then the latest, then the lowest id. They have no names yet. `columns` are the
/// career's, but with no credit for descendants.
pub fn affiliations(career: Career, columns: &Columns) -> Vec<Affiliation> {
    let mut given: Vec<(u32, Option<i32>)> = Vec::new();
    for one in career.contributions {
        given.extend(columns.own_values(Field::Organization, one.article, one.unit).map(|number| (number, one.year())));
    }
    given.sort_unstable();
    let affiliation = |same: &[(u32, Option<i32>)]| Affiliation {
        organization: OrganizationName {
            id: columns.dictionary(Field::Organization).text(same[0].0).to_owned(),
            name: String::new(),
        },
        articles: same.len() as i32,
        first_year: same.iter().find_map(|one| one.1),
        last_year: same[same.len() - 1].1,
    };
    let mut all: Vec<Affiliation> = given.chunk_by(|a, b| a.0 == b.0).map(affiliation).collect();
    let weight = |one: &Affiliation| Reverse((one.articles, one.last_year));
    all.sort_unstable_by(|a, b| (weight(a), &a.organization.id).cmp(&(weight(b), &b.organization.id)));
    all
}
