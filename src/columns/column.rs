//! The values of one field in one block.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::entry::Part;
use super::slots::{BLOCK_KEYS, Slots};

/// Pairs of an article and a value, in order of article. A scan of them has no loop inside a loop.
#[derive(Clone, Default)]
pub struct Column {
    pub slots: Vec<u8>,
    /// Numbers in the field's dictionary, or authors' keys.
    pub values: Vec<u32>,
    /// The articles that have any value.
    pub filled: Slots,
    /// In a field that authors have values of: each value's share, and where those whose own it is end in `members`.
    pub(super) fractions: Vec<(i32, i32)>,
    member_ends: Vec<u32>,
    members: Vec<u32>,
}

impl Column {
    pub(super) fn push(&mut self, slot: u8, value: u32, part: Option<&Part>) {
        self.slots.push(slot);
        self.values.push(value);
        self.filled.add(slot);
        if let Some(part) = part {
            self.fractions.push((part.numerator, part.denominator));
            self.members.extend(part.authors.iter().map(|&author| author as u32));
            self.member_ends.push(self.members.len() as u32);
        }
    }

    /// A copy, since the allocator would keep a vector's spare room.
    pub(super) fn finished(self) -> Arc<Self> {
        Arc::new(self.clone())
    }

    /// Where an article's pairs are.
    pub(super) fn places_of(&self, slot: u8) -> Range<usize> {
        let start = self.slots.partition_point(|&before| before < slot);
        start..start + self.slots[start..].iter().take_while(|&&same| same == slot).count()
    }

    pub fn of(&self, slot: u8) -> &[u32] {
        &self.values[self.places_of(slot)]
    }

    pub fn pairs(&self) -> impl Iterator<Item = (u8, u32)> {
        self.slots.iter().copied().zip(self.values.iter().copied())
    }

    /// The keys, in order, of the authors whose own the value at this place is.
    #[inline]
    pub fn members(&self, at: usize) -> &[u32] {
        let start = at.checked_sub(1).map_or(0, |before| self.member_ends[before]);
        &self.members[start as usize..self.member_ends[at] as usize]
    }

    /// How many values each article has.
    pub fn lengths(&self) -> [i32; BLOCK_KEYS] {
        let mut lengths = [0; BLOCK_KEYS];
        self.slots.iter().for_each(|&slot| lengths[usize::from(slot)] += 1);
        lengths
    }

    /// Each value's share and members also go to each of its `ancestors`, which are by number.
    pub(super) fn with_ancestors(self: &Arc<Self>, ancestors: &[Vec<u32>]) -> Arc<Self> {
        if self.values.iter().all(|&value| ancestors[value as usize].is_empty()) {
            return self.clone();
        }
        let mut parts: BTreeMap<(u8, u32), Part> = BTreeMap::new();
        for (at, (slot, value)) in self.pairs().enumerate() {
            let ((numerator, denominator), authors) = (self.fractions[at], self.members(at));
            for &owner in ancestors[value as usize].iter().chain([&value]) {
                let part = Part { numerator, denominator, authors: authors.iter().map(|&key| key as i32).collect() };
                let sum = parts.remove(&(slot, owner)).into_iter().fold(part, |part, sum| sum.plus(part));
                parts.insert((slot, owner), sum);
            }
        }
        let mut column = Self::default();
        for ((slot, value), mut part) in parts {
            part.authors.sort_unstable();
            part.authors.dedup();
            column.push(slot, value, Some(&part));
        }
        column.finished()
    }

    pub(super) fn bytes(&self) -> usize {
        let numbers = self.values.len() + 2 * self.fractions.len() + self.member_ends.len() + self.members.len();
        size_of::<Self>() + self.slots.len() + numbers * size_of::<u32>()
    }
}
