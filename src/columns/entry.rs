//! What scopes and figures need to know of an article, and the bytes that it is kept as in `lotka.article_columns`.

use serde::{Deserialize, Serialize};

use crate::domain::field::Field;

/// These fields, in this order, are a stored format: changing them takes a migration that sets `rebuild_due`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry<'a> {
    pub key: i32,
    pub year: Option<i32>,
    pub citations: i32,
    pub links: i32,
    pub self_cited: i32,
    pub stated_authors: Option<i32>,
    pub listed_authors: i32,
    pub d_index: Option<f64>,
    pub is_synthetic: bool,
    pub authorships: Vec<Authorship>,
    /// Those of its authors whose country is known.
    pub located_authors: i32,
    /// In order of field.
    #[serde(borrow)]
    pub values: Vec<Value<'a>>,
    /// Or else `citations` are its links.
    pub has_reported_count: bool,
    /// `None` where its identifiers hold no year to check its own by.
    pub is_year_late: Option<bool>,
    pub has_openalex_id: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Authorship {
    pub author: i32,
    /// `None` where the byline's order is unknown.
    pub position: Option<i32>,
    /// The links to the article from this author's own works.
    pub own: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Value<'a> {
    pub field: Field,
    pub text: &'a str,
    /// Only for a field that authors have values of.
    pub part: Option<Part>,
}

/// How much of an article is one country's, organisation's or team's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub numerator: i32,
    pub denominator: i32,
    /// The keys of the authors whose own it is.
    pub authors: Vec<i32>,
}

impl<'a> Entry<'a> {
    pub fn pack(&self, packed: &mut Vec<u8>) {
        postcard::to_io(self, packed).expect("writing to memory does not fail");
    }

    pub fn unpack(mut packed: &'a [u8]) -> postcard::Result<Vec<Self>> {
        let mut entries = Vec::new();
        while !packed.is_empty() {
            let entry;
            (entry, packed) = postcard::take_from_bytes(packed)?;
            entries.push(entry);
        }
        Ok(entries)
    }

    pub fn texts(&self, field: Field) -> impl Iterator<Item = &'a str> {
        self.values.iter().filter(move |value| value.field == field).map(|value| value.text)
    }

    pub fn byline_length(&self) -> i32 {
        self.stated_authors.unwrap_or(self.listed_authors)
    }

    /// The position of its last author.
    pub fn last_position(&self) -> i32 {
        self.byline_length().max(self.listed_authors)
    }
}

impl Part {
    /// Each person's share of a byline is divided equally among their own values, or if not `is_divided` goes whole to
    /// each. Where nobody has any, the article is divided equally among its `values`, which are in order.
    pub fn of_each(values: &[&str], people: &[(i32, Vec<&str>)], byline_length: i32, is_divided: bool) -> Vec<Self> {
        if people.is_empty() {
            return vec![Self { numerator: 1, denominator: values.len() as i32, authors: Vec::new() }; values.len()];
        }
        let divisor = |own: &Vec<&str>| if is_divided { own.len() as i64 } else { 1 };
        // Exact, unless people have so many values each that no common denominator fits.
        let most = i64::from(i32::MAX / byline_length.max(people.len() as i32));
        let common = people.iter().fold(1, |common, (_, own)| lcm(common, divisor(own)).min(most));
        let mut parts = vec![(0, Vec::new()); values.len()];
        for (author, own) in people {
            for at in own.iter().filter_map(|value| values.binary_search(value).ok()) {
                parts[at].0 += common / divisor(own);
                parts[at].1.push(*author);
            }
        }
        let denominator = common * i64::from(byline_length.max(1));
        parts.into_iter().map(|(numerator, authors)| Self::reduced(numerator, denominator, authors)).collect()
    }

    /// For parts of one article, whose common denominator fits.
    pub(super) fn plus(self, other: Self) -> Self {
        let denominator = lcm(self.denominator.into(), other.denominator.into());
        let scaled = |part: &Self| i64::from(part.numerator) * (denominator / i64::from(part.denominator));
        let numerator = scaled(&self) + scaled(&other);
        let mut authors = self.authors;
        authors.extend(other.authors);
        Self::reduced(numerator, denominator, authors)
    }

    fn reduced(numerator: i64, denominator: i64, authors: Vec<i32>) -> Self {
        let divisor = gcd(numerator, denominator);
        Self { numerator: (numerator / divisor) as i32, denominator: (denominator / divisor) as i32, authors }
    }
}

fn lcm(a: i64, b: i64) -> i64 {
    a / gcd(a, b) * b
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_bytes_keep_their_meaning() {
        let stored = [
            2, 1, 162, 31, 18, 12, 6, 1, 8, 2, 0, 0, 1, 14, 1, 4, 2, 2, 1, 7, 2, b'N', b'O', 1, 2, 8, 1, 14, 1, 1, 0, 1,
        ];
        let expected = Entry {
            key: 1,
            year: Some(2001),
            citations: 9,
            links: 6,
            self_cited: 3,
            stated_authors: Some(4),
            listed_authors: 1,
            authorships: vec![Authorship { author: 7, position: Some(2), own: 1 }],
            located_authors: 1,
            values: vec![Value {
                field: Field::Country,
                text: "NO",
                part: Some(Part { numerator: 1, denominator: 4, authors: vec![7] }),
            }],
            has_reported_count: true,
            is_year_late: Some(false),
            has_openalex_id: true,
            ..Entry::default()
        };
        let mut packed = Vec::new();
        expected.pack(&mut packed);
        assert_eq!((&packed[..], Entry::unpack(&stored).unwrap()), (&stored[..], vec![expected]));
    }

    #[test]
    fn a_share_is_divided_among_its_holders_countries_and_lost_without_one() {
        let fractions = |people: &[(i32, Vec<&str>)], is_divided| {
            let parts = Part::of_each(&["NO", "PE", "SE"], people, 4, is_divided).into_iter();
            parts.map(|part| (part.numerator, part.denominator, part.authors.len())).collect::<Vec<_>>()
        };
        let people = [(1, vec!["NO"]), (2, vec!["NO", "PE"]), (3, vec!["NO"])];
        assert_eq!(fractions(&people, true), [(5, 8, 3), (1, 8, 1), (0, 1, 0)]);
        assert_eq!(fractions(&people, false), [(3, 4, 3), (1, 4, 1), (0, 1, 0)]);
        assert_eq!(fractions(&[], true), [(1, 3, 0); 3]);
    }
}
