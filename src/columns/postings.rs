//! Each unit's articles, the most cited first: the columns turned the other way round.

use std::ops::Range;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use rayon::prelude::*;

use super::block::Block;
use super::credit::{Credit, Credits, Quotient};
use super::slots::BLOCK_KEYS;
use crate::domain::unit::UnitKind;

/// What one thread takes at a time. It fits the processor's cache.
const SEGMENT_LENGTH: usize = 1 << 13;

/// The first three lists have one length. They are apart, so that a narrow scope reads little but `articles`.
pub struct Postings {
    /// Each unit's postings are together. Units with more binary digits of citations come first.
    pub units: Vec<u32>,
    pub articles: Vec<u32>,
    /// Of `credits`.
    pub codes: Vec<u32>,
    pub credits: Credits,
    pub segments: Vec<Segment>,
    /// Where each unit's postings end.
    ends: Vec<u32>,
}

/// The postings of some whole units.
pub struct Segment {
    pub range: Range<usize>,
    /// No scope gives any of them more.
    pub most_citations: i64,
}

impl Postings {
    /// `size` is above every unit's number.
    pub(super) fn of<'a>(
        blocks: impl Iterator<Item = (usize, &'a Block)> + Clone,
        (kind, size): (UnitKind, usize),
        last_year: i32,
        wanted: impl Fn(u32) -> bool,
    ) -> Self {
        // Each unit's articles, and its citations as far as a `u32` counts.
        let mut totals = vec![(0_u32, 0_u32); size];
        for (_, block) in blocks.clone() {
            for (slot, unit) in block.column(kind).pairs().filter(|pair| wanted(pair.1)) {
                let (articles, citations) = &mut totals[unit as usize];
                *articles += 1;
                *citations = citations.saturating_add(block.articles[usize::from(slot)].citations as u32);
            }
        }
        let mut postings = Self::with_room_for(&totals);
        drop(totals);

        let (mut shares, mut credits) = (IndexSet::<_, RandomState>::default(), Credits::until(last_year));
        for (number, block) in blocks {
            for (slot, unit, share) in block.shares(kind).filter(|posting| wanted(posting.1)) {
                let (article, place) = (&block.articles[usize::from(slot)], postings.ends[unit as usize] as usize);
                let credit = Credit {
                    citations: article.citations,
                    year: article.year,
                    share: shares.insert_full(share).0 as u32,
                };
                postings.articles[place] = (number * BLOCK_KEYS + usize::from(slot)) as u32;
                postings.codes[place] = credits.encode(credit);
                postings.ends[unit as usize] += 1;
            }
        }
        credits.shares = shares.into_iter().map(Quotient::of).collect();
        postings.credits = credits;
        postings.sort();
        postings
    }

    /// `ends` are where each unit's postings are to start.
    fn with_room_for(totals: &[(u32, u32)]) -> Self {
        let mut next = [0; u32::BITS as usize + 1];
        totals.iter().for_each(|&(articles, citations)| next[citations.leading_zeros() as usize] += articles);
        let length = next.iter_mut().fold(0, |before, tier| before + std::mem::replace(tier, before)) as usize;
        let mut units = vec![0; length];
        let place = |(unit, &(articles, citations)): (u32, &(u32, u32))| {
            let next = &mut next[citations.leading_zeros() as usize];
            units[*next as usize..][..articles as usize].fill(unit);
            std::mem::replace(next, *next + articles)
        };
        let ends = (0..).zip(totals).map(place).collect();

        let (mut segments, mut start) = (Vec::new(), 0);
        while start < length {
            let least = (start + SEGMENT_LENGTH).min(length);
            let end = least + units[least..].iter().take_while(|&&unit| unit == units[least - 1]).count();
            let digits = totals[units[start] as usize].1.leading_zeros();
            let most_citations = if digits == 0 { i64::MAX } else { i64::from(u32::MAX) >> digits };
            segments.push(Segment { range: std::mem::replace(&mut start, end)..end, most_citations });
        }
        let (articles, codes) = (vec![0; length], vec![0; length]);
        Self { units, articles, codes, credits: Credits::default(), segments, ends }
    }

    fn sort(&mut self) {
        let (mut articles, mut codes) = (&mut self.articles[..], &mut self.codes[..]);
        let part = |Segment { range, .. }: &Segment| {
            Some((range.clone(), articles.split_off_mut(..range.len())?, codes.split_off_mut(..range.len())?))
        };
        let parts: Vec<_> = self.segments.iter().filter_map(part).collect();
        parts.into_par_iter().for_each_init(Vec::new, |career, (range, articles, codes)| {
            let mut start = 0;
            for length in self.units[range].chunk_by(u32::eq).map(<[u32]>::len) {
                let places = start..start + length;
                start += length;
                if length > 1 {
                    let order = |at: usize| self.credits.career_order(&self.credits.decode(codes[at]));
                    career.clear();
                    career.extend(places.clone().map(|at| (order(at), articles[at], codes[at])));
                    career.sort_unstable_by_key(|posting| posting.0);
                    places.zip(&*career).for_each(|(at, sorted)| (articles[at], codes[at]) = (sorted.1, sorted.2));
                }
            }
        });
    }

    /// Where a unit's articles are.
    pub fn of_unit(&self, unit: u32) -> Range<usize> {
        let end = self.ends.get(unit as usize).map_or(0, |&end| end as usize);
        end - self.units[..end].iter().rev().take_while(|&&same| same == unit).count()..end
    }

    pub(super) fn bytes(&self) -> usize {
        3 * size_of_val(&*self.units) + size_of_val(&*self.ends)
    }
}
