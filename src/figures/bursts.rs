//! Kleinberg's bursts, by year: the cheapest way to explain a series by a usual rate and one twice as high.

use std::ops::Range;

/// The higher rate must stay below 1.
const HIGHEST_RATE: f64 = 0.9999;

/// Each burst's places in the series, with its strength: the cost that the higher rate saves. A year is the articles
/// that have the keyword, and all its articles. `span` counts the years with no article too.
pub fn bursts(years: &[(u32, u32)], span: usize) -> Vec<(Range<usize>, f64)> {
    let (gains, rise) = (gains(years), (span as f64).ln());
    // The most that can be saved by ending in each state, and whether each state then follows a year of burst.
    let (mut usual, mut high, mut follows_burst) = (0.0, f64::NEG_INFINITY, Vec::with_capacity(gains.len()));
    for gain in &gains {
        follows_burst.push([high > usual, high > usual - rise]);
        (usual, high) = (high.max(usual), high.max(usual - rise) + gain);
    }
    let (mut found, mut is_high) = (Vec::<(Range<usize>, f64)>::new(), high > usual);
    for (at, gain) in gains.iter().enumerate().rev() {
        match found.last_mut() {
            Some((later, strength)) if is_high && later.start == at + 1 => {
                (later.start, *strength) = (at, *strength + gain)
            }
            _ if is_high => found.push((at..at + 1, *gain)),
            _ => {}
        }
        is_high = follows_burst[at][usize::from(is_high)];
    }
    found.reverse();
    found
}

/// How much less each year costs at the higher rate. The binomial coefficient is in both costs, and cancels.
fn gains(years: &[(u32, u32)]) -> Vec<f64> {
    let (own, all) =
        years.iter().fold((0.0, 0.0), |sums, &(own, all)| (sums.0 + f64::from(own), sums.1 + f64::from(all)));
    let usual: f64 = own / all;
    if !(usual > 0.0 && usual < HIGHEST_RATE) {
        return Vec::new();
    }
    let high = (2.0 * usual).min(HIGHEST_RATE);
    let (with, without) = ((high / usual).ln(), ((1.0 - high) / (1.0 - usual)).ln());
    years.iter().map(|&(own, all)| f64::from(own) * with + f64::from(all - own) * without).collect()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn worked_examples() {
        for (own, strength) in [([1, 1, 2, 1, 8, 9, 10, 2, 1, 1], 8.7813), ([2, 2, 2, 2, 7, 7, 7, 2, 2, 2], 4.4616)] {
            let found = bursts(&own.map(|own| (own, 50)), 10);
            assert!(
                matches!(&found[..], [(years, own)] if *years == (4..7) && (own - strength).abs() < 5e-5),
                "{found:?}"
            );
        }
        for steady in [&[(5, 50); 4][..], &[(0, 50); 4], &[(50, 50); 4], &[(3, 9)], &[]] {
            assert_eq!(bursts(steady, steady.len()), []);
        }
    }

    #[test]
    fn no_path_is_cheaper() {
        let (mut random, mut with_several) = (ChaCha8Rng::seed_from_u64(1), 0);
        for _ in 0..400 {
            let mut year = |_| {
                let (all, most) = (random.random_range(1..60), random.random_range(1..8));
                (random.random_range(0..=all / most), all)
            };
            let years: Vec<(u32, u32)> = (0..8).map(&mut year).collect();
            let sum = |of: fn(&(u32, u32)) -> u32| f64::from(years.iter().map(of).sum::<u32>());
            let usual = sum(|year| year.0) / sum(|year| year.1);
            let cost_of_year = |at: usize, is_high: bool| {
                let ((own, all), rate) = (years[at], if is_high { HIGHEST_RATE.min(2.0 * usual) } else { usual });
                let ways: f64 = (0..own).map(|taken| f64::from(all - taken) / f64::from(taken + 1)).product();
                -(ways * rate.powi(own as i32) * (1.0 - rate).powi((all - own) as i32)).ln()
            };
            // A path has a bit for each year.
            let cost = |path: u32| {
                let rises = f64::from((path & !(path << 1)).count_ones());
                rises * 8_f64.ln() + (0..8).map(|at| cost_of_year(at, path >> at & 1 == 1)).sum::<f64>()
            };
            let found = bursts(&years, 8);
            let path = found.iter().flat_map(|(years, _)| years.clone()).map(|at| 1 << at).sum();
            assert!((0..256).all(|other| cost(path) <= cost(other) + 1e-9), "{years:?}");
            for (years, strength) in found.iter().cloned() {
                let saved: f64 = years.map(|at| cost_of_year(at, false) - cost_of_year(at, true)).sum();
                assert!((saved - strength).abs() < 1e-9);
            }
            with_several += usize::from(found.len() > 1);
        }
        assert!(with_several > 10, "{with_several}");
    }
}
