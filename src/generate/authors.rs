//! The authors who may still publish, each with the record that their stored figures come from.

use std::ops::Index;

use super::names::Name;
use super::years::Years;

/// A longer byline makes no co-author links. This is the default that a load applies too.
pub(super) const LONGEST_LINKING_BYLINE: usize = 100;

/// Valid until the author is removed; then it passes to someone else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct AuthorKey(usize);

pub(super) struct Author {
    pub name: Name,
    pub career: Years,
    /// What the author adds to the logarithm of an article's citations.
    pub talent: f64,
    /// Unlike a key, never reused, so it tells co-authors apart after they are gone.
    pub serial: u64,
    pub leader: Leader,
    articles: Vec<Credit>,
    coauthor_serials: Vec<u64>,
}

/// The head of an author's group, who may be the author.
#[derive(Clone, Copy)]
pub(super) struct Leader {
    pub serial: u64,
    pub first_year: u16,
}

struct Credit {
    citations: u32,
    coauthors: u32,
}

pub(super) struct Figures {
    pub publications: u64,
    pub citations: u64,
    pub median_coauthors: f64,
    pub coauthors: usize,
    pub h_index: u64,
}

impl Author {
    pub fn publications(&self) -> usize {
        self.articles.len()
    }

    /// `None` for someone who never published.
    pub fn figures(&mut self) -> Option<Figures> {
        let last = self.articles.len().checked_sub(1)?;
        self.articles.sort_unstable_by_key(|credit| credit.coauthors);
        let middle_pair = self.articles[last / 2].coauthors + self.articles[last.div_ceil(2)].coauthors;
        self.articles.sort_unstable_by_key(|credit| credit.citations);
        let most_cited_first = self.articles.iter().rev().map(|credit| u64::from(credit.citations));
        self.coauthor_serials.sort_unstable();
        self.coauthor_serials.dedup();
        Some(Figures {
            publications: self.articles.len() as u64,
            citations: most_cited_first.clone().sum(),
            median_coauthors: f64::from(middle_pair) / 2.0,
            coauthors: self.coauthor_serials.len(),
            h_index: most_cited_first.zip(1..).take_while(|(citations, place)| citations >= place).count() as u64,
        })
    }
}

#[derive(Default)]
pub(super) struct Authors {
    slots: Vec<Option<Author>>,
    vacant: Vec<AuthorKey>,
    ever_added: u64,
}

impl Authors {
    pub fn add(&mut self, name: Name, career: Years, talent: f64, leader: Option<AuthorKey>) -> AuthorKey {
        self.ever_added += 1;
        let key = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(None);
            AuthorKey(self.slots.len() - 1)
        });
        let serial = self.ever_added;
        let leader = leader.map_or(Leader { serial, first_year: career.first }, |key| self[key].leader);
        self.slots[key.0] =
            Some(Author { name, career, talent, serial, leader, articles: Vec::new(), coauthor_serials: Vec::new() });
        key
    }

    pub fn rename(&mut self, key: AuthorKey, name: Name) {
        self.slots[key.0].as_mut().expect("a removed author's key is not kept").name = name;
    }

    pub fn credit(&mut self, byline: &[AuthorKey], citations: u32) {
        let linked = if byline.len() <= LONGEST_LINKING_BYLINE { byline } else { &[] };
        let serials: Vec<u64> = linked.iter().map(|&key| self[key].serial).collect();
        for key in byline {
            let author = self.slots[key.0].as_mut().expect("a removed author is on no later byline");
            author.articles.push(Credit { citations, coauthors: byline.len() as u32 - 1 });
            author.coauthor_serials.extend(serials.iter().filter(|&&serial| serial != author.serial));
        }
    }

    pub fn remove(&mut self, key: AuthorKey) -> Author {
        self.vacant.push(key);
        self.slots[key.0].take().expect("an author is removed once")
    }

    pub fn into_remaining(self) -> impl Iterator<Item = Author> {
        self.slots.into_iter().flatten()
    }
}

impl Index<AuthorKey> for Authors {
    type Output = Author;

    fn index(&self, key: AuthorKey) -> &Author {
        self.slots[key.0].as_ref().expect("a removed author's key is not kept")
    }
}
