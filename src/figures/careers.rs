//! Scans postings for the career of one unit, or of every unit, in a scope.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use rayon::prelude::*;

use super::career::{Bounds, Career, Contribution};
use crate::columns::{Columns, Postings, Segment, sum_of};
use crate::domain::article_set::ArticleSet;
use crate::domain::scope::SelfCitations;

/// Careers of fewer articles are visited in order of length.
pub(super) const SHORT_CAREER: usize = 16;

#[derive(Clone, Copy)]
pub struct Careers<'a> {
    pub columns: &'a Columns,
    pub postings: &'a Postings,
    pub articles: &'a ArticleSet,
    pub counting: Option<SelfCitations>,
    /// The only units that a scan meets, if not all.
    pub among: Option<&'a FixedBitSet>,
}

/// One thread's part in a scan of all the postings.
pub(super) struct Scan<'a> {
    careers: Careers<'a>,
    /// Segments are handed out one by one, so that a thread that is held up does not hold up the scan.
    next_segment: &'a AtomicUsize,
    segment: Range<usize>,
    most_citations: i64,
    /// Those of the segment's postings that are in scope, and where each career ends among them.
    places: Vec<u32>,
    ends: Vec<u32>,
    /// Where each career starts and ends in `places`, by its length. The long ones come last.
    by_length: [Vec<(u32, u32)>; SHORT_CAREER],
    contributions: Vec<Contribution>,
    /// How many careers of one article have been set aside with each credit.
    singles: HashMap<u32, u32>,
}

impl Careers<'_> {
    /// `None` if the unit has no article in scope.
    pub fn with<T>(&self, unit: u32, work: impl FnOnce(Career) -> T) -> Option<T> {
        let (range, mut places, mut contributions) = (self.postings.of_unit(unit), Vec::new(), Vec::new());
        self.articles.places_in(&self.postings.articles[range.clone()], &mut places);
        self.gather(range.start, &places, &mut contributions);
        (!contributions.is_empty()).then(|| work(self.career(&contributions)))
    }

    /// Gives every career to `visit`, and each thread a state of its own.
    pub fn fold<T: Send>(&self, start: impl Fn() -> T + Sync, visit: impl Fn(&mut T, Career) + Sync) -> Vec<T> {
        self.in_threads(|scan| {
            let mut state = start();
            while scan.advance() {
                scan.groups().for_each(|group| {
                    scan.visit(
                        &group,
                        #[inline(always)]
                        |career| visit(&mut state, career),
                    )
                });
            }
            state
        })
    }

    /// How many units have each number of articles, from none up. Those with none are not counted.
    pub fn lengths(&self) -> Vec<u32> {
        let mut parts = self.in_threads(|scan| {
            let mut counts = Vec::new();
            while scan.advance() {
                counts.resize(counts.len().max(scan.places.len() + 1), 0);
                scan.lengths().for_each(|length| counts[length as usize] += 1);
            }
            counts
        });
        parts.sort_by_key(|counts| Reverse(counts.len()));
        sum_of(parts)
    }

    pub(super) fn in_threads<T: Send>(&self, work: impl Fn(&mut Scan) -> T + Sync) -> Vec<T> {
        let next_segment = &AtomicUsize::new(0);
        let scan = |_| {
            let (places, ends, by_length, contributions, singles) = Default::default();
            work(&mut Scan {
                careers: *self,
                next_segment,
                segment: 0..0,
                most_citations: 0,
                singles,
                places,
                ends,
                by_length,
                contributions,
            })
        };
        (0..rayon::current_num_threads().min(self.postings.segments.len())).into_par_iter().map(scan).collect()
    }

    #[inline(always)]
    fn career<'b>(&'b self, contributions: &'b [Contribution]) -> Career<'b> {
        Career::new(self.columns, &self.postings.credits.shares, contributions)
    }

    /// One career, from its postings at these places after `first`.
    #[inline(always)]
    fn gather(&self, first: usize, places: &[u32], contributions: &mut Vec<Contribution>) {
        let Postings { units, articles, codes, credits, .. } = self.postings;
        let unit = places.first().map_or(0, |&place| units[first + place as usize]);
        contributions.clear();
        for place in places.iter().map(|&place| first + place as usize) {
            contributions.push(Contribution { unit, article: articles[place], credit: credits.decode(codes[place]) });
        }
        if self.counting.is_some() {
            self.count_links(contributions);
        }
    }

    #[inline(never)]
    fn count_links(&self, contributions: &mut [Contribution]) {
        let shares = &self.postings.credits.shares;
        for Contribution { article, credit, .. } in contributions.iter_mut() {
            credit.citations =
                self.columns.article(*article).counted(self.counting, shares[credit.share as usize].share.own);
        }
        contributions.sort_unstable_by_key(|one| self.postings.credits.career_order(&one.credit));
    }
}

impl Scan<'_> {
    /// Finds the careers of the next segment, if there is one.
    pub fn advance(&mut self) -> bool {
        let Careers { postings, articles, counting, among, .. } = self.careers;
        let number = self.next_segment.fetch_add(1, Relaxed);
        let Some(Segment { range, most_citations }) = postings.segments.get(number) else { return false };
        self.most_citations = if counting.is_none() { *most_citations } else { i64::MAX };
        self.segment = range.clone();
        articles.places_in(&postings.articles[range.clone()], &mut self.places);

        let (units, mut careers) = (&postings.units[range.clone()], 0);
        if let Some(among) = among {
            self.places.retain(|&place| among.contains(units[place as usize] as usize));
        }
        self.ends.resize(self.places.len(), 0);
        let (ends, mut before) = (&mut self.ends[..], self.places.first().map_or(0, |&place| units[place as usize]));
        for (end, &place) in (1..).zip(&self.places) {
            let unit = units[place as usize];
            careers += usize::from(unit != std::mem::replace(&mut before, unit));
            ends[careers] = end;
        }
        self.ends.truncate(careers + 1);
        true
    }

    fn lengths(&self) -> impl Iterator<Item = u32> {
        self.ends.iter().scan(0, |start, &end| Some(end - std::mem::replace(start, end)))
    }

    /// The segment's careers of at least so many articles.
    pub fn count(&self, least: i32) -> usize {
        if least <= 1 { self.ends.len() } else { self.lengths().filter(|&length| length >= least as u32).count() }
    }

    /// Of all the segment's careers.
    pub fn bounds(&self) -> Bounds {
        Bounds { least_articles: 1, most_articles: self.places.len() as i64, most_citations: self.most_citations }
    }

    pub fn has_empty_shares(&self) -> bool {
        self.careers.postings.credits.shares.iter().any(|one| one.share.numerator == 0)
    }

    /// Leaves only the segment's careers with an article that passes, which is far quicker than a visit to each.
    #[inline(always)]
    pub fn narrow(&mut self, passes: impl Fn(u32) -> bool) {
        let articles = &self.careers.postings.articles[self.segment.clone()];
        // Where the unread careers start, in `places` and in `ends`, and the same for the end of those kept.
        let (mut start, mut career, mut places, mut careers) = (0, 0, 0, 0);
        while let Some(offset) = self.places[start..].iter().position(|&place| passes(articles[place as usize])) {
            let found = start + offset;
            while self.ends[career] as usize <= found {
                (start, career) = (self.ends[career] as usize, career + 1);
            }
            let end = self.ends[career] as usize;
            self.places.copy_within(start..end, places);
            places += end - start;
            self.ends[careers] = places as u32;
            (start, career, careers) = (end, career + 1, careers + 1);
        }
        self.places.truncate(places);
        self.ends.truncate(careers);
    }

    /// Sorts the segment's careers by length, since most of a formula's time would otherwise go on the processor's
    /// wrong guesses at where its loop ends. Gives the bounds of each group.
    pub fn groups(&mut self) -> impl Iterator<Item = Bounds> + use<> {
        self.by_length.iter_mut().for_each(Vec::clear);
        let mut start = 0;
        for &end in &self.ends {
            self.by_length[((end - start) as usize - 1).min(SHORT_CAREER - 1)].push((start, end));
            start = end;
        }
        let (Bounds { most_articles: longest, most_citations, .. }, last) = (self.bounds(), SHORT_CAREER as i64);
        (1..=last).map(move |length| Bounds {
            least_articles: length,
            most_articles: if length < last { length } else { longest },
            most_citations,
        })
    }

    #[inline(always)]
    pub fn visit(&mut self, group: &Bounds, mut visit: impl FnMut(Career)) {
        let Self { careers, segment, places, by_length, contributions, .. } = self;
        for &(start, end) in &by_length[group.least_articles as usize - 1] {
            careers.gather(segment.start, &places[start as usize..end as usize], contributions);
            visit(careers.career(contributions));
        }
    }

    /// Most authors have one article, and those of them with the same credit have the same metrics. Says whether the
    /// group is of such, and is left to `visit_set_aside`.
    pub fn set_aside(&mut self, group: &Bounds) -> bool {
        let Careers { columns, postings, counting, .. } = self.careers;
        // A credit says nothing of links and d-indices.
        let are_alike = group.least_articles == 1 && counting.is_none() && !columns.has_datasets;
        if are_alike {
            let codes = &postings.codes[self.segment.clone()];
            for &(start, _) in &self.by_length[0] {
                *self.singles.entry(codes[self.places[start as usize] as usize]).or_default() += 1;
            }
        }
        are_alike
    }

    /// One career for each credit, of no unit and no article, with the number that it stands for.
    pub fn visit_set_aside(&mut self, mut visit: impl FnMut(Career, u32)) {
        let mut singles: Vec<(u32, u32)> = self.singles.drain().collect();
        singles.sort_unstable_by_key(|single| single.0);
        for (code, number) in singles {
            let credit = self.careers.postings.credits.decode(code);
            visit(self.careers.career(&[Contribution { credit, ..Contribution::default() }]), number);
        }
    }
}
