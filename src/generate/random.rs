//! The random draws that the rest of the generator shares.

use rand::{Rng as _, SeedableRng};
use rand_distr::StandardNormal;

/// ChaCha's stream is fixed by its specification, so a seed keeps its meaning.
pub(super) type Rng = rand_chacha::ChaCha8Rng;

/// The simulation draws from stream 0. All else has streams of its own, and so leaves the tables as they are.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Links = 1,
    Organisations,
    Groups,
    People,
    Bylines,
    Works,
    Keywords,
    Supplement,
    References,
    Literature,
    CitedAuthors,
    CitedJournals,
}

impl Stream {
    /// Each `key` has a stream to itself, so what is drawn for it can be drawn again and need not be kept.
    pub fn open(self, seed: u64, key: u64) -> Rng {
        let mut rng = Rng::seed_from_u64(seed);
        rng.set_stream(key << 8 | self as u64);
        rng
    }
}

pub(super) fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    &items[rng.random_range(0..items.len())]
}

/// An index below `len`, with a chance proportional to 1 / (index + `flat_head`): Zipf's law with a gentler start.
pub(super) fn zipf_index(rng: &mut Rng, len: usize, flat_head: f64) -> usize {
    zipf_quantile(rng.random(), len, flat_head)
}

/// The index that this share of `zipf_index`'s draws lie below.
pub(super) fn zipf_quantile(share: f64, len: usize, flat_head: f64) -> usize {
    let index = flat_head * ((1.0 + len as f64 / flat_head).powf(share) - 1.0);
    (index as usize).min(len - 1)
}

pub(super) fn normal(rng: &mut Rng, deviation: f64) -> f64 {
    deviation * rng.sample::<f64, _>(StandardNormal)
}

/// A count from 1 to `max` whose chance falls as count^-`exponent` and fades out towards `max`.
pub(super) fn power_law(rng: &mut Rng, exponent: f64, max: usize) -> usize {
    loop {
        let count = (1.0 - rng.random::<f64>()).powf(1.0 / (1.0 - exponent)).floor();
        if rng.random::<f64>() > (count - 1.0) / max as f64 {
            return count as usize;
        }
    }
}
