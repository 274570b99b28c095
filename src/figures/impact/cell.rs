//! The citations of like articles, and the score of any count among them.

/// What one article weighs. Every number up to 22 divides it, so weights are exact and add up the same in any order.
pub const ARTICLE: u64 = 232_792_560;
/// A cell of fewer articles is too small to compare with.
const THIN_BELOW: u64 = 30;

pub struct Cell {
    /// Each number of citations that occurs, from the lowest up.
    counts: Vec<i32>,
    /// The weight of the articles that are cited less than each of those, and last the weight of all.
    below: Vec<u64>,
    mean: f64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Score {
    pub ncs: f64,
    pub percentile: f64,
    pub tops: Tops,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tops {
    pub top10: f64,
    pub top1: f64,
    pub is_thin: bool,
}

impl Cell {
    /// From each number of citations and its weight, from the lowest up. A number may be repeated.
    pub fn of(weights: impl IntoIterator<Item = (i32, u64)>) -> Self {
        let (mut counts, mut below, mut total, mut citations) = (Vec::new(), Vec::new(), 0, 0);
        for (count, weight) in weights {
            if counts.last() != Some(&count) {
                counts.push(count);
                below.push(total);
            }
            total += weight;
            citations += count as u128 * u128::from(weight);
        }
        below.push(total);
        Self { counts, below, mean: citations as f64 / total as f64 }
    }

    pub fn score(&self, citations: i32) -> Score {
        let at = self.counts.partition_point(|&count| count < citations);
        let (below, total) = (self.below[at], self.below[self.counts.len()]);
        let tied = if self.counts.get(at) == Some(&citations) { self.below[at + 1] - below } else { 0 };
        // Those who tie share what the better cited have left of the top one in so many.
        let top = |one_in: u64| match total.saturating_sub((total - below - tied).saturating_mul(one_in)) {
            0 => 0.0,
            left => (left as f64 / (tied as f64 * one_in as f64)).min(1.0),
        };
        Score {
            ncs: if self.mean == 0.0 { 1.0 } else { f64::from(citations) / self.mean },
            percentile: 50.0 * (2 * below + tied) as f64 / total as f64,
            tops: Tops { top10: top(10), top1: top(100), is_thin: total < THIN_BELOW * ARTICLE },
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.counts) + size_of_val(&*self.below)
    }
}

impl Score {
    /// That of an article in several cells, if it is in any.
    pub fn mean(scores: impl Iterator<Item = Self>) -> Option<Self> {
        let (mut cells, mut mean) = (0.0, Self::default());
        for Self { ncs, percentile, tops } in scores {
            cells += 1.0;
            mean.ncs += ncs;
            mean.percentile += percentile;
            mean.tops.top10 += tops.top10;
            mean.tops.top1 += tops.top1;
            mean.tops.is_thin |= tops.is_thin;
        }
        for sum in [&mut mean.ncs, &mut mean.percentile, &mut mean.tops.top10, &mut mean.tops.top1] {
            *sum /= cells;
        }
        (cells > 0.0).then_some(mean)
    }
}
