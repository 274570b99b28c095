//! A set of articles, by key.

use fixedbitset::FixedBitSet;

/// A bit for each key.
#[derive(Debug, Clone)]
pub struct ArticleSet(pub FixedBitSet);

impl ArticleSet {
    /// Writes the places in `keys` of those that it has.
    pub fn places_in(&self, keys: &[u32], places: &mut Vec<u32>) {
        places.resize(keys.len(), 0);
        let (words, room, mut kept) = (self.0.as_slice(), &mut places[..], 0);
        // With no branch, since one on the set could not be predicted.
        for (place, &key) in (0..).zip(keys) {
            room[kept] = place;
            kept += words[(key / usize::BITS) as usize] >> (key % usize::BITS) & 1;
        }
        places.truncate(kept);
    }

    pub fn count(&self) -> usize {
        self.0.count_ones(..)
    }

    pub fn keys(&self) -> impl Iterator<Item = i32> {
        self.0.ones().map(|key| key as i32)
    }

    pub fn and(mut self, other: &Self) -> Self {
        self.0.intersect_with(&other.0);
        self
    }

    pub fn or(mut self, other: &Self) -> Self {
        self.0.union_with(&other.0);
        self
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0.difference_with(&other.0);
        self
    }

    /// As PostgreSQL's `get_bit` numbers them.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.as_slice().iter().flat_map(|word| word.to_le_bytes()).collect()
    }
}
