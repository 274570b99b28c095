//! The clues on one group's articles, and what two groups have in common.

use foldhash::HashMap;

use super::clue::{KINDS, Kind};

/// Rarities are whole numbers of these, so that sums do not depend on their order.
pub const UNITS: f64 = 16.0;
/// Each group counts as having one more clue of each kind, this rare, so that sharing what everyone has scores nothing.
const PADDING: f64 = 2.0 * UNITS;

#[derive(Default)]
pub struct Profile {
    /// How many authorships have each clue, by its number. Clues that no other group has are left out.
    pub counts: HashMap<u32, u32>,
    /// By kind: the squared length of the vector of counts times rarities.
    pub lengths: [u64; KINDS],
    /// By kind: how many different clues it has.
    pub distinct: [u32; KINDS],
    pub authorships: usize,
    pub years: Option<(i32, i32)>,
}

/// What two groups have in common, by kind.
pub struct Overlap<'a> {
    pub pair: [&'a Profile; 2],
    pub products: [u64; KINDS],
    pub shared: [u32; KINDS],
    pub beyond_common: [u64; KINDS],
}

impl Overlap<'_> {
    /// From 0 for nothing in common to nearly 1 for the same clues. Rare ones weigh more.
    pub fn cosine(&self, kind: Kind) -> f64 {
        let [one, other] = self.pair.map(|profile| profile.lengths[kind as usize] as f64 + PADDING * PADDING);
        self.products[kind as usize] as f64 / (one * other).sqrt()
    }

    /// By how much the shared clues are rarer than a common one, in all.
    pub fn ties(&self, kind: Kind) -> f64 {
        self.beyond_common[kind as usize] as f64 / UNITS
    }

    pub fn shared(&self, kind: Kind) -> u32 {
        self.shared[kind as usize]
    }

    /// The most that they could have shared.
    pub fn fewest(&self, kind: Kind) -> u32 {
        self.pair[0].distinct[kind as usize].min(self.pair[1].distinct[kind as usize])
    }

    pub fn years_between(&self) -> i32 {
        let years = self.pair[0].years.zip(self.pair[1].years);
        years.map_or(0, |(one, other)| one.0.saturating_sub(other.1).max(other.0.saturating_sub(one.1)).max(0))
    }
}
