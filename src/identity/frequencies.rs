//! How often each word, venue and part of a name occurs in the collection.

use foldhash::HashMap;

/// What is counted, each by the hash of its text. These numbers are stored, in the upper half of a key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counted {
    /// Articles, by the stem of a word of their title or a category.
    Title = 0,
    Venue = 1,
    /// Authorships, by an organisation or a word of their addresses.
    Affiliation = 2,
    /// People with a spelt-out given name, by their family name.
    FullName = 3,
    /// People with a bare initial, by their family name.
    Initial = 4,
    GivenName = 5,
    /// By a `Total`.
    Total = 6,
    /// Articles, by a word of their keywords or abstract.
    Keyword = 7,
    Abstract = 8,
}

/// These numbers are stored too.
#[derive(Clone, Copy)]
pub enum Total {
    Articles = 0,
    AffiliatedAuthorships = 1,
    People = 2,
    /// Of people who alone have their family name: their articles after the first, and those among them that share no
    /// co-author with their others.
    Repeats = 3,
    Strays = 4,
}

#[derive(Default)]
pub struct Frequencies(HashMap<i64, i32>);

pub fn key(counted: Counted, token: u32) -> i64 {
    (counted as i64) << 32 | i64::from(token)
}

impl Frequencies {
    pub(super) fn add(&mut self, counted: Counted, token: u32, count: i32) {
        *self.0.entry(key(counted, token)).or_default() += count;
    }

    pub(super) fn get(&self, counted: Counted, token: u32) -> f64 {
        self.0.get(&key(counted, token)).map_or(0.0, |&count| count.into())
    }

    pub(super) fn add_total(&mut self, total: Total, count: i32) {
        self.add(Counted::Total, total as u32, count);
    }

    pub(super) fn total(&self, total: Total) -> f64 {
        self.get(Counted::Total, total as u32)
    }

    /// Even those to which 0 was added.
    pub(super) fn keys(&self) -> impl Iterator<Item = i64> {
        self.0.keys().copied()
    }

    /// The counts that are not 0, by key.
    pub fn sorted(&self) -> Vec<(i64, i32)> {
        let mut counts: Vec<_> = self.0.iter().map(|(&key, &count)| (key, count)).filter(|one| one.1 != 0).collect();
        counts.sort_unstable();
        counts
    }
}

impl FromIterator<(i64, i32)> for Frequencies {
    fn from_iter<I: IntoIterator<Item = (i64, i32)>>(counts: I) -> Self {
        Self(counts.into_iter().collect())
    }
}
