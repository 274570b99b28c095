//! Ids that have the form of real ones, but lie outside the ranges that are given out.

use serde::{Serialize, Serializer};

/// OpenAlex's numbers have at most ten digits.
const FIRST_NUMBER: u64 = 900_000_000_000;
const FIRST_OUTSIDE_WORK: u64 = 800_000_000_000;
/// ORCID's first is 0000-0001-5000-0007.
const MOST_ORCIDS: u64 = 10_000_000;

/// An OpenAlex id, whose letter says what it is of.
#[derive(Clone, Copy)]
pub(super) struct Id(char, u64);

impl Id {
    pub fn new(letter: char, number: u64) -> Self {
        Self(letter, FIRST_NUMBER + number)
    }

    pub fn of_outside_work(number: u64) -> Self {
        Self('W', FIRST_OUTSIDE_WORK + number)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&format_args!("https://openalex.org/{}{}", self.0, self.1))
    }
}

pub(super) fn orcid(number: u64) -> Option<String> {
    let total = (0..7).rev().fold(0, |total, place| (total + number / 10u64.pow(place) % 10) * 2);
    let check = char::from_digit(((12 - total % 11) % 11) as u32, 10).unwrap_or('X');
    (number < MOST_ORCIDS)
        .then(|| format!("https://orcid.org/0000-0000-{:04}-{:03}{check}", number / 1000, number % 1000))
}
