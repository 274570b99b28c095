//! Articles in memory, arranged by author.

use std::cmp::Reverse;

use foldhash::HashMap;
use rayon::prelude::*;

use super::entry::Entry;
use crate::domain::scope::SelfCitations;

const NO_JOURNAL: u32 = u32::MAX;

pub(super) struct Article {
    pub year: Option<i32>,
    journal: u32,
    /// Where its authors end in `Collection::bylines`.
    byline_end: u32,
    pub makes_links: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Role {
    Sole,
    First,
    Middle,
    Last,
    /// One of several, in an unknown order.
    Unknown,
}

/// One author's part in one article.
pub(super) struct Contribution {
    author: i32,
    article: u32,
    pub citations: i32,
    pub byline_length: i32,
    pub role: Role,
}

#[derive(Default)]
pub struct Collection {
    articles: Vec<Article>,
    bylines: Vec<i32>,
    journals: Vec<Box<str>>,
    d_indices: HashMap<u32, f64>,
    /// By author. Then the most cited comes first, and of equals that with fewer authors.
    contributions: Vec<Contribution>,
}

/// A collection that is still taking articles.
pub struct CollectionBuilder {
    collection: Collection,
    journal_numbers: HashMap<Box<str>, u32>,
    max_linking_byline: i32,
    counting: Option<SelfCitations>,
}

/// One author's articles, of which there is at least one.
#[derive(Clone, Copy)]
pub struct Career<'a> {
    collection: &'a Collection,
    pub(super) contributions: &'a [Contribution],
}

impl CollectionBuilder {
    pub fn new(max_linking_byline: i32, counting: Option<SelfCitations>) -> Self {
        Self { collection: Collection::default(), journal_numbers: HashMap::default(), max_linking_byline, counting }
    }

    /// Only the `wanted` authors get careers. The others are still their co-authors.
    pub fn add(&mut self, entry: &Entry, wanted: impl Fn(i32) -> bool) {
        let article = self.collection.articles.len() as u32;
        let byline_length = entry.stated_authors.unwrap_or(entry.listed_authors);
        let last = byline_length.max(entry.listed_authors);
        let count_before = self.collection.contributions.len();
        for authorship in entry.authorships.iter().filter(|one| wanted(one.author)) {
            let role = match authorship.position {
                _ if last == 1 => Role::Sole,
                None => Role::Unknown,
                Some(1) => Role::First,
                Some(position) if position == last => Role::Last,
                Some(_) => Role::Middle,
            };
            let citations = entry.citations_of(authorship, self.counting);
            self.collection.contributions.push(Contribution {
                author: authorship.author,
                article,
                citations,
                byline_length,
                role,
            });
        }
        if self.collection.contributions.len() == count_before {
            return;
        }
        let journal = entry.journal.map_or(NO_JOURNAL, |id| self.number_of(id));
        let Collection { articles, bylines, d_indices, .. } = &mut self.collection;
        bylines.extend(entry.authorships.iter().map(|one| one.author));
        d_indices.extend(entry.d_index.map(|d_index| (article, d_index)));
        let makes_links = entry.listed_authors <= self.max_linking_byline;
        articles.push(Article { year: entry.year, journal, byline_end: bylines.len() as u32, makes_links });
    }

    fn number_of(&mut self, journal: &str) -> u32 {
        if let Some(&number) = self.journal_numbers.get(journal) {
            return number;
        }
        let number = self.collection.journals.len() as u32;
        self.collection.journals.push(journal.into());
        self.journal_numbers.insert(journal.into(), number);
        number
    }

    pub fn finish(self) -> Collection {
        let mut collection = self.collection;
        collection.contributions.par_sort_unstable_by_key(|contribution| contribution.author);
        let careers = collection.contributions.par_chunk_by_mut(|a, b| a.author == b.author);
        careers.for_each(|contributions| {
            contributions
                .sort_unstable_by_key(|contribution| (Reverse(contribution.citations), contribution.byline_length))
        });
        collection
    }
}

impl Collection {
    /// In order of key. Their number is known beforehand, so that what is made of them is collected with no copying.
    pub(super) fn careers(&self) -> impl IndexedParallelIterator<Item = Career<'_>> {
        let careers: Vec<_> = self.contributions.chunk_by(|a, b| a.author == b.author).collect();
        careers.into_par_iter().map(|contributions| Career { collection: self, contributions })
    }

    pub fn career(&self, author: i32) -> Option<Career<'_>> {
        let onward =
            &self.contributions[self.contributions.partition_point(|contribution| contribution.author < author)..];
        let contributions = &onward[..onward.iter().take_while(|contribution| contribution.author == author).count()];
        (!contributions.is_empty()).then_some(Career { collection: self, contributions })
    }
}

impl<'a> Career<'a> {
    pub(super) fn author(&self) -> i32 {
        self.contributions[0].author
    }

    pub(super) fn apply<T>(self, formula: impl Fn(Self) -> T) -> T {
        formula(self)
    }

    /// Those of each article, the most cited first.
    pub(super) fn citations(&self) -> impl ExactSizeIterator<Item = i64> {
        self.contributions.iter().map(|one| one.citations.into())
    }

    pub(super) fn years(&self) -> impl Iterator<Item = i32> {
        self.contributions.iter().filter_map(|one| self.article(one).year)
    }

    pub(super) fn article(&self, contribution: &Contribution) -> &'a Article {
        &self.collection.articles[contribution.article as usize]
    }

    pub(super) fn journal(&self, contribution: &Contribution) -> Option<&'a str> {
        self.collection.journals.get(self.article(contribution).journal as usize).map(AsRef::as_ref)
    }

    pub(super) fn d_indices(&self) -> impl Iterator<Item = f64> {
        self.contributions
            .iter()
            .filter_map(|contribution| self.collection.d_indices.get(&contribution.article).copied())
    }

    pub(super) fn byline(&self, contribution: &Contribution) -> &'a [i32] {
        let before = contribution.article.checked_sub(1).map(|before| &self.collection.articles[before as usize]);
        &self.collection.bylines
            [before.map_or(0, |before| before.byline_end) as usize..self.article(contribution).byline_end as usize]
    }
}
