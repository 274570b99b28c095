//! Lotka's law: how many authors have each number of articles.

use crate::domain::statistics::lotka::{LotkaFit, LotkaSummary, Productivity};
use crate::domain::unit::UnitKind;
use crate::query::computed::Computed;
use crate::query::selection::Selection;

pub fn of(selection: &Selection) -> Computed<Productivity, LotkaSummary> {
    let authors_with = selection.careers(UnitKind::Author).lengths().into_iter().map(i64::from);
    let points: Vec<(i32, i64)> = (0..).zip(authors_with).filter(|&(_, authors)| authors > 0).collect();

    let population: i64 = points.iter().map(|point| point.1).sum();
    let inverse_squares: f64 = points.iter().map(|point| f64::from(point.0).powi(-2)).sum();
    let fit = fit(&points, population);
    let item = |&(articles, authors): &(i32, i64)| Productivity {
        articles,
        authors,
        share: authors as f64 / population as f64,
        fitted_share: fit.as_ref().map(|fit| fit.constant * f64::from(articles).powf(fit.slope)),
        theoretical_share: f64::from(articles).powi(-2) / inverse_squares,
    };
    let items = points.iter().map(item).collect();
    Computed::of(selection.versioned(LotkaSummary { population, fit }), items)
}

/// The least-squares line through the logarithms of each number of articles and of its share of the authors.
fn fit(points: &[(i32, i64)], population: i64) -> Option<LotkaFit> {
    let count = points.get(1).map(|_| points.len() as f64)?;
    if points.iter().all(|point| point.1 == points[0].1) {
        return Some(LotkaFit { beta: 0.0, slope: 0.0, constant: 1.0 / count, r_squared: None });
    }
    let logarithms =
        |&(articles, authors): &(i32, i64)| [articles.into(), authors as f64 / population as f64].map(f64::log10);
    let points: Vec<[f64; 2]> = points.iter().map(logarithms).collect();
    let means = [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / count);
    let products =
        |a: usize, b: usize| points.iter().map(|point| (point[a] - means[a]) * (point[b] - means[b])).sum::<f64>();
    let slope = products(0, 1) / products(0, 0);
    let r_squared = (slope * products(0, 1) / products(1, 1)).min(1.0);
    Some(LotkaFit {
        beta: slope.abs(),
        slope,
        constant: 10_f64.powf(means[1] - slope * means[0]),
        r_squared: Some(r_squared),
    })
}
