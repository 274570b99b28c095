//! Scans of whole columns: the articles that pass a filter, and counts over a set of articles.

use fixedbitset::FixedBitSet;
use rayon::prelude::*;

use super::block::{Block, NO_YEAR};
use super::slots::{BLOCK_KEYS, BLOCK_WORDS, Slots};
use super::table::Columns;
use crate::domain::article_set::ArticleSet;
use crate::domain::field::Field;
use crate::domain::overview::AnnualTotals;
use crate::domain::unit::UnitKind;

/// Fewer blocks are scanned sooner than another thread would wake.
const BLOCKS_FOR_A_THREAD: usize = 256;

/// Adds up the counts that each thread has made.
pub fn sum_of(parts: Vec<Vec<u32>>) -> Vec<u32> {
    let add = |mut counts: Vec<u32>, more: Vec<u32>| {
        counts.iter_mut().zip(more).for_each(|(count, more)| *count += more);
        counts
    };
    parts.into_iter().reduce(add).unwrap_or_default()
}

/// `values` are by key. One thread does this sooner than a second would wake.
fn keys_where<T: Copy>(values: &[T], test: impl Fn(T) -> bool) -> ArticleSet {
    // Half a word at a time, which the compiler does in vectors.
    let half = |values: &[T; 32]| {
        (0..32).zip(values).fold(0_u32, |bits, (bit, &value)| bits | ((1 << bit) * u32::from(test(value))))
    };
    let word = |values: &[T]| {
        values.as_chunks().0.iter().enumerate().map(|(at, values)| (half(values) as usize) << (32 * at)).sum()
    };
    ArticleSet(FixedBitSet::with_capacity_and_blocks(values.len(), values.chunks_exact(usize::BITS as usize).map(word)))
}

impl Columns {
    pub fn no_articles(&self) -> ArticleSet {
        ArticleSet(FixedBitSet::with_capacity(self.all.0.len()))
    }

    /// An article with no year is in no range of years.
    pub fn of_years(&self, from: Option<i32>, to: Option<i32>) -> ArticleSet {
        let (from, to) = (from.unwrap_or(i32::MIN), to.unwrap_or(NO_YEAR - 1));
        keys_where(&self.years, |year| (from <= year) & (year <= to))
    }

    /// The articles that are credited to any of these units.
    pub fn having(&self, kind: UnitKind, units: impl IntoIterator<Item = u32>) -> ArticleSet {
        let units: Vec<u32> = units.into_iter().collect();
        if let (UnitKind::Of(Field::Journal), &[only]) = (kind, &units[..]) {
            return keys_where(&self.journals, |journal| journal == only);
        }
        let (mut wanted, mut found) = (vec![false; self.size(kind)], self.no_articles());
        units.into_iter().for_each(|unit| wanted[unit as usize] = true);
        let blocks = found.0.as_mut_slice().par_chunks_exact_mut(BLOCK_WORDS).zip(self.blocks());
        blocks.with_min_len(BLOCKS_FOR_A_THREAD).for_each(|(words, block)| {
            let (mut slots, Some(block)) = (Slots::default(), block) else { return };
            let matches = block.column(kind).pairs().filter(|&(_, unit)| wanted[unit as usize]);
            matches.for_each(|(slot, _)| slots.add(slot));
            words.copy_from_slice(&slots.0);
        });
        found
    }

    /// Gives each block that has any of the articles to `visit`, with its first key, and each thread a state of its own.
    pub fn fold_blocks<T: Send>(
        &self,
        articles: &ArticleSet,
        start: impl Fn() -> T + Send + Sync,
        visit: impl Fn(&mut T, usize, &Block, Slots) + Send + Sync,
    ) -> Vec<T> {
        // No more parts than threads, since a state may be large.
        let share = self.blocks().len().div_ceil(rayon::current_num_threads()).max(BLOCKS_FOR_A_THREAD);
        let parts = self.blocks().par_chunks(share).zip(articles.0.as_slice().par_chunks(share * BLOCK_WORDS));
        let scan = |(part, (blocks, words)): (usize, (&[Option<_>], &[usize]))| {
            let mut state = start();
            for ((number, block), &words) in (part * share..).zip(blocks).zip(words.as_chunks().0) {
                if let Some(block) = Option::<std::sync::Arc<Block>>::as_deref(block)
                    && Slots(words) != Slots::default()
                {
                    visit(&mut state, number * BLOCK_KEYS, block, Slots(words));
                }
            }
            state
        };
        parts.enumerate().map(scan).collect()
    }

    /// The authors who belong to any of these units on any of the articles.
    pub fn members(&self, field: Field, units: impl IntoIterator<Item = u32>, articles: &ArticleSet) -> FixedBitSet {
        let mut wanted = vec![false; self.size(UnitKind::Of(field))];
        units.into_iter().for_each(|unit| wanted[unit as usize] = true);
        let nobody = || FixedBitSet::with_capacity(self.size(UnitKind::Author));
        let parts = self.fold_blocks(articles, nobody, |members, _, block, slots| {
            let column = block.column(UnitKind::Of(field));
            for (at, _) in
                column.pairs().enumerate().filter(|&(_, (slot, unit))| wanted[unit as usize] && slots.has(slot))
            {
                members.extend(column.members(at).iter().map(|&author| author as usize));
            }
        });
        parts.iter().fold(nobody(), |all, part| &all | part)
    }

    /// How many of the articles each unit has, by its number.
    pub fn count(&self, kind: UnitKind, articles: &ArticleSet) -> Vec<u32> {
        let count = |counts: &mut Vec<u32>, _, block: &Block, slots: Slots| {
            block.column(kind).pairs().for_each(|(slot, unit)| counts[unit as usize] += u32::from(slots.has(slot)));
        };
        sum_of(self.fold_blocks(articles, || vec![0; self.size(kind)], count))
    }

    /// How many of the articles are credited to no unit of this kind.
    pub fn count_without(&self, kind: UnitKind, articles: &ArticleSet) -> i64 {
        let count = |count: &mut i64, _, block: &Block, slots: Slots| {
            *count += i64::from(slots.shared_with(&slots) - slots.shared_with(&block.column(kind).filled));
        };
        self.fold_blocks(articles, || 0, count).into_iter().sum()
    }

    pub fn annual_totals(&self, articles: &ArticleSet) -> AnnualTotals {
        let (mut annual, Some((first, last))) = (AnnualTotals::default(), self.year_span) else {
            return AnnualTotals::default();
        };
        let mut totals = vec![(0, 0); (last - first + 1) as usize];
        for key in articles.0.ones() {
            if let Some(year) = self.year(key as u32) {
                let (count, citations) = &mut totals[(year - first) as usize];
                *count += 1;
                *citations += i64::from(self.citations[key]);
            }
        }
        for (year, (count, citations)) in (first..).zip(totals).filter(|(_, totals)| totals.0 > 0) {
            annual.years.push(year);
            annual.yearly_articles.push(count);
            annual.yearly_citations.push(citations);
        }
        annual
    }
}
