//! The links that lead out of the collection. They are drawn as they are written, so any number takes no memory.

use rand::Rng as _;

use crate::generate::random::{Rng, zipf_quantile};

const LINKS_PER_OUTSIDE_WORK: u64 = 4;
/// About this many outside works are classics, all much cited.
const CLASSICS: f64 = 100.0;

pub(super) struct Outgoing {
    outside_works: usize,
    links_left: u64,
    citers_left: u32,
}

impl Outgoing {
    pub fn new(links: u64, citers: u32) -> Self {
        Self { outside_works: (links / LINKS_PER_OUTSIDE_WORK).max(1) as usize, links_left: links, citers_left: citers }
    }

    /// The numbers of the outside works that the next citer refers to. The last citer takes all links that are left.
    pub fn next_references(&mut self, rng: &mut Rng) -> impl Iterator<Item = usize> {
        let mean = self.links_left as f64 / f64::from(self.citers_left);
        let drawn = (rng.random_range(0.0..2.0) * mean + rng.random::<f64>()) as u64;
        self.citers_left -= 1;
        let count = if self.citers_left == 0 { self.links_left } else { drawn.min(self.links_left) };
        self.links_left -= count;

        // One draw from each of `count` slices of the distribution: the numbers ascend, so none repeats.
        let mut number = 0;
        (0..count).map(move |slice| {
            let share = (slice as f64 + rng.random::<f64>()) / count as f64;
            number = 1 + zipf_quantile(share, self.outside_works, CLASSICS).max(number);
            number
        })
    }
}
