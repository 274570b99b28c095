//! The articles that one unit has in a scope, which is what every formula takes.

use crate::columns::{Columns, Credit, NO_YEAR, Quotient};

/// One unit's part in one article.
#[derive(Clone, Copy, Default)]
pub(super) struct Contribution {
    pub unit: u32,
    pub article: u32,
    /// With its citations as the question counts them.
    pub credit: Credit,
}

/// There is at least one article, and the most cited comes first.
#[derive(Clone, Copy)]
pub struct Career<'a> {
    pub columns: &'a Columns,
    shares: &'a [Quotient],
    pub(super) contributions: &'a [Contribution],
    pub total_citations: i64,
}

/// What is known of some careers before they are read.
pub(super) struct Bounds {
    pub least_articles: i64,
    pub most_articles: i64,
    pub most_citations: i64,
}

impl Contribution {
    #[inline(always)]
    pub fn year(&self) -> Option<i32> {
        Some(self.credit.year).filter(|&year| year != NO_YEAR)
    }
}

impl<'a> Career<'a> {
    #[inline(always)]
    pub(super) fn new(columns: &'a Columns, shares: &'a [Quotient], contributions: &'a [Contribution]) -> Self {
        let total_citations = contributions.iter().map(|one| i64::from(one.credit.citations)).sum();
        Self { columns, shares, contributions, total_citations }
    }

    #[inline(always)]
    pub fn unit(&self) -> u32 {
        self.contributions[0].unit
    }

    #[inline(always)]
    pub fn publications(&self) -> i32 {
        self.contributions.len() as i32
    }

    #[inline(always)]
    pub(super) fn apply<T>(self, formula: impl Fn(Self) -> T) -> T {
        formula(self)
    }

    /// Their keys.
    pub fn articles(&self) -> impl Iterator<Item = u32> + use<'a> {
        self.contributions.iter().map(|one| one.article)
    }

    /// Those of each article that has one.
    pub fn years(&self) -> impl Iterator<Item = i32> + use<'a> {
        self.contributions.iter().filter_map(Contribution::year)
    }

    /// Those of each article.
    #[inline(always)]
    pub(super) fn citations(&self) -> impl Iterator<Item = i64> {
        self.contributions.iter().map(|one| one.credit.citations.into())
    }

    /// The key and the citations of each article, and the unit's share of it.
    #[inline(always)]
    pub(super) fn credits(self) -> impl Iterator<Item = (u32, i32, &'a Quotient)> {
        let credit =
            move |one: &Contribution| (one.article, one.credit.citations, &self.shares[one.credit.share as usize]);
        self.contributions.iter().map(credit)
    }

    /// The unit's share of each article, with that article's citations.
    #[inline(always)]
    pub(super) fn shares(&self) -> impl Iterator<Item = (&Quotient, i32)> {
        self.credits().map(|(_, citations, share)| (share, citations))
    }
}
