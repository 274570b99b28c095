//! Each unit's articles, the most cited first: the columns turned the other way round.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use rayon::prelude::*;

use super::block::{BLOCK_KEYS, Block, Share};
use crate::domain::unit::UnitKind;

/// What one thread takes at a time. It fits the processor's cache.
const SEGMENT_LENGTH: usize = 1 << 12;

/// Three lists of one length. They are apart, so that a narrow scope reads little but `articles`.
pub struct Postings {
    /// In order.
    pub units: Vec<u32>,
    pub articles: Vec<u32>,
    /// Places in `shares`.
    pub share_numbers: Vec<u32>,
    pub shares: Vec<Share>,
    /// None parts a unit's articles.
    pub segments: Vec<Range<usize>>,
}

/// The most cited comes first, and of equals that with the smaller denominator.
pub fn career_order(citations: i32, share: &Share) -> impl Ord + use<> {
    (Reverse(citations), share.denominator, share.numerator)
}

impl Postings {
    /// `size` is above every unit's number, and `citations` are by key.
    pub(super) fn of<'a>(
        blocks: impl Iterator<Item = (usize, &'a Block)> + Clone,
        (kind, size): (UnitKind, usize),
        citations: &[i32],
        wanted: impl Fn(u32) -> bool,
    ) -> Self {
        let mut next = vec![0_u32; size];
        for (_, block) in blocks.clone() {
            block.column(kind).values.iter().filter(|&&unit| wanted(unit)).for_each(|&unit| next[unit as usize] += 1);
        }
        let mut units = Vec::with_capacity(next.iter().map(|&count| count as usize).sum());
        let (mut segments, mut start) = (Vec::new(), 0);
        for (unit, place) in (0..).zip(&mut next) {
            let count = std::mem::replace(place, units.len() as u32);
            units.extend(std::iter::repeat_n(unit, count as usize));
            if units.len() - start >= SEGMENT_LENGTH {
                segments.push(std::mem::replace(&mut start, units.len())..units.len());
            }
        }
        segments.push(start..units.len());

        let (mut articles, mut share_numbers) = (vec![0; units.len()], vec![0; units.len()]);
        let mut shares: IndexSet<Share, RandomState> = IndexSet::default();
        for (number, block) in blocks {
            for (slot, unit, share) in block.credits(kind).filter(|credit| wanted(credit.1)) {
                let place = next[unit as usize] as usize;
                articles[place] = (number * BLOCK_KEYS + usize::from(slot)) as u32;
                share_numbers[place] = shares.insert_full(share).0 as u32;
                next[unit as usize] += 1;
            }
        }
        let mut postings = Self { units, articles, share_numbers, shares: shares.into_iter().collect(), segments };
        postings.sort(citations);
        postings
    }

    fn sort(&mut self, citations: &[i32]) {
        let (mut articles, mut numbers) = (&mut self.articles[..], &mut self.share_numbers[..]);
        let part = |segment: &Range<usize>| {
            Some((segment.clone(), articles.split_off_mut(..segment.len())?, numbers.split_off_mut(..segment.len())?))
        };
        let parts: Vec<_> = self.segments.iter().filter_map(part).collect();
        parts.into_par_iter().for_each_init(Vec::new, |career, (segment, articles, numbers)| {
            let mut start = 0;
            for length in self.units[segment].chunk_by(u32::eq).map(<[u32]>::len) {
                let places = start..start + length;
                start += length;
                if length > 1 {
                    career.clear();
                    career
                        .extend(places.clone().map(|at| (citations[articles[at] as usize], articles[at], numbers[at])));
                    career.sort_unstable_by_key(|&(citations, _, share)| {
                        career_order(citations, &self.shares[share as usize])
                    });
                    places.zip(&*career).for_each(|(at, sorted)| (_, articles[at], numbers[at]) = *sorted);
                }
            }
        });
    }

    /// Where a unit's articles are.
    pub fn of_unit(&self, unit: u32) -> Range<usize> {
        self.units.partition_point(|&before| before < unit)..self.units.partition_point(|&until| until <= unit)
    }

    pub(super) fn bytes(&self) -> usize {
        3 * size_of_val(&*self.units)
    }
}
