//! The articles that each unit has in a scope.

use std::ops::Range;

use rayon::prelude::*;

use crate::columns::{Columns, Postings, Share, career_order};
use crate::domain::article_set::ArticleSet;
use crate::domain::scope::SelfCitations;

/// One unit's part in one article.
#[derive(Clone, Copy, Default)]
pub(super) struct Contribution {
    unit: u32,
    pub article: u32,
    pub citations: i32,
    share: u32,
}

#[derive(Clone, Copy)]
pub struct Careers<'a> {
    pub columns: &'a Columns,
    pub postings: &'a Postings,
    pub articles: &'a ArticleSet,
    pub counting: Option<SelfCitations>,
}

/// One unit's articles, of which there is at least one, the most cited first.
#[derive(Clone, Copy)]
pub struct Career<'a> {
    pub columns: &'a Columns,
    shares: &'a [Share],
    pub(super) contributions: &'a [Contribution],
    pub(super) total_citations: i64,
}

/// Room to work in, which is used again.
#[derive(Default)]
struct Buffers {
    places: Vec<u32>,
    contributions: Vec<Contribution>,
}

impl Careers<'_> {
    /// `None` if the unit has no article in scope.
    pub fn with<T>(&self, unit: u32, work: impl FnOnce(Career) -> T) -> Option<T> {
        let mut buffers = Buffers::default();
        let contributions = self.gather(self.postings.of_unit(unit), &mut buffers);
        (!contributions.is_empty()).then(|| work(self.career(contributions)))
    }

    /// Gives every career to `visit`, and each thread a state of its own.
    pub fn fold<T: Send>(
        &self,
        start: impl Fn() -> T + Send + Sync,
        visit: impl Fn(&mut T, Career) + Send + Sync,
    ) -> Vec<T> {
        // Segments are handed out one by one, so that a thread that is held up does not hold up the scan.
        let next = std::sync::atomic::AtomicUsize::new(0);
        let scan = |_| {
            let (mut state, mut buffers) = (start(), Buffers::default());
            while let Some(segment) =
                self.postings.segments.get(next.fetch_add(1, std::sync::atomic::Ordering::Relaxed))
            {
                for contributions in self.gather(segment.clone(), &mut buffers).chunk_by(|a, b| a.unit == b.unit) {
                    match contributions {
                        // Most authors have one article, and for that the compiler takes every loop out.
                        [only] => visit(&mut state, self.career(std::slice::from_ref(only))),
                        _ => visit(&mut state, self.career(contributions)),
                    }
                }
            }
            state
        };
        (0..rayon::current_num_threads().min(self.postings.segments.len())).into_par_iter().map(scan).collect()
    }

    #[inline(always)]
    fn career<'b>(&'b self, contributions: &'b [Contribution]) -> Career<'b> {
        let total_citations = contributions.iter().map(|one| i64::from(one.citations)).sum();
        Career { columns: self.columns, shares: &self.postings.shares, contributions, total_citations }
    }

    /// Those of some postings that are in scope.
    fn gather<'b>(&self, range: Range<usize>, buffers: &'b mut Buffers) -> &'b [Contribution] {
        let (Buffers { places, contributions }, Postings { units, articles, share_numbers, shares, .. }) =
            (buffers, self.postings);
        places.resize(places.len().max(range.len()), 0);
        let mut kept = 0;
        // With no branch, since one on the scope could not be predicted.
        for (place, &article) in (range.start as u32..).zip(&articles[range]) {
            places[kept] = place;
            kept += usize::from(self.articles.contains(article));
        }
        contributions.clear();
        contributions.extend(places[..kept].iter().map(|&place| {
            let (place, article) = (place as usize, articles[place as usize]);
            Contribution {
                unit: units[place],
                article,
                citations: self.columns.citations[article as usize],
                share: share_numbers[place],
            }
        }));
        if let Some(counting) = self.counting {
            for one in contributions.iter_mut() {
                let article = self.columns.article(one.article);
                one.citations = match counting {
                    SelfCitations::All => article.links,
                    SelfCitations::ExcludeOwn => article.links - shares[one.share as usize].own,
                    SelfCitations::ExcludeAny => article.links - article.self_cited,
                };
            }
            for career in contributions.chunk_by_mut(|a, b| a.unit == b.unit) {
                career.sort_unstable_by_key(|one| career_order(one.citations, &shares[one.share as usize]));
            }
        }
        contributions
    }
}

impl<'a> Career<'a> {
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

    /// Those of each article.
    #[inline(always)]
    pub(super) fn citations(&self) -> impl Iterator<Item = i64> {
        self.contributions.iter().map(|one| one.citations.into())
    }

    /// The unit's share of each article, with that article's citations.
    #[inline(always)]
    pub(super) fn shares(&self) -> impl Iterator<Item = (&Share, i32)> {
        self.contributions.iter().map(|one| (&self.shares[one.share as usize], one.citations))
    }
}
