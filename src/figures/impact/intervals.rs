//! How far a weighted mean could have been otherwise, by the bootstrap.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::{Binomial, StandardNormal, Uniform};

use crate::domain::rounding::rounded;

const RESAMPLES: usize = 1000;
/// At each end, to leave the central 95%.
const LEFT_OUT: usize = 25;
const SEED: u64 = 1926;
/// Of more values, only so many are drawn one by one: those furthest from the mean, which give the interval its skew.
/// The sum of a draw of the others is as good as normal, so a country takes no longer than a large team.
const MOST_DRAWN: usize = 1000;

/// From each value and its weight, which is above 0. The order of the values makes no difference.
pub fn interval(values: Vec<(f64, f64)>) -> Option<[f64; 2]> {
    resampled(values, MOST_DRAWN)
}

pub(super) fn resampled(mut values: Vec<(f64, f64)>, most_drawn: usize) -> Option<[f64; 2]> {
    let (count, drawn) = (values.len(), values.len().min(most_drawn));
    let any_drawn = Uniform::new(0, drawn as u32).ok()?;
    let (sum, weight) =
        values.iter().fold((0.0, 0.0), |sums, (value, weight)| (sums.0 + value * weight, sums.1 + weight));
    let mean = rounded(sum / weight);
    // From here on, each is its pull on the mean, and its weight.
    values.iter_mut().for_each(|(value, weight)| *value = (rounded(*value) - mean) * *weight);
    let furthest_first = |a: &(f64, f64), b: &(f64, f64)| {
        b.0.abs().total_cmp(&a.0.abs()).then(a.0.total_cmp(&b.0)).then(a.1.total_cmp(&b.1))
    };
    values.select_nth_unstable_by(drawn - 1, furthest_first);
    let (outlying, others) = values.split_at_mut(drawn);
    outlying.sort_unstable_by(furthest_first);
    // As for most authors, who have one article.
    if outlying[0].0 == 0.0 {
        return Some([mean; 2]);
    }

    let mean_of_others =
        |term: &dyn Fn(&(f64, f64)) -> f64| others.iter().map(term).sum::<f64>() / others.len().max(1) as f64;
    let (usual_pull, usual_weight) = (mean_of_others(&|one| one.0), mean_of_others(&|one| one.1));
    let variance = mean_of_others(&|one| (one.0 - usual_pull).powi(2));
    let outlying_draws = Binomial::new(count as u64, drawn as f64 / count as f64).ok()?;

    let mut random = ChaCha8Rng::seed_from_u64(SEED);
    let resample = |_| {
        let draws = random.sample(outlying_draws);
        let rest = (count as u64 - draws) as f64;
        let noise = if rest > 0.0 { random.sample::<f64, _>(StandardNormal) * (rest * variance).sqrt() } else { 0.0 };
        let (mut pull, mut weight) = (rest * usual_pull + noise, rest * usual_weight);
        for _ in 0..draws {
            let one = outlying[random.sample(any_drawn) as usize];
            (pull, weight) = (pull + one.0, weight + one.1);
        }
        mean + pull / weight
    };
    let mut means: [f64; RESAMPLES] = std::array::from_fn(resample);
    Some([LEFT_OUT, RESAMPLES - 1 - LEFT_OUT].map(|at| rounded(*means.select_nth_unstable_by(at, f64::total_cmp).1)))
}
