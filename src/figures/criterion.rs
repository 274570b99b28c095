//! What a scan for the top needs of the figure that it ranks by.

use super::author::Metric;
use super::career::{Bounds, Career};
use super::careers::Scan;
use super::declaration::Context;
use super::impact::{Indicator, Scoring};
use crate::domain::impact::Counting;

/// Whoever has no value must be visited, to be counted as unranked.
pub(super) trait Criterion: Sync {
    fn value(&self, career: Career, context: &Context) -> Option<f64>;

    /// Nobody within these bounds has more.
    fn bound(&self, _: &Bounds, _: &Context) -> f64 {
        f64::INFINITY
    }

    /// Takes out of a scan's segment some who cannot reach the floor.
    fn narrow(&self, _: &mut Scan, _floor: f64) {}
}

impl Criterion for Metric {
    #[inline(always)]
    fn value(&self, career: Career, context: &Context) -> Option<f64> {
        self.of(career, context)
    }

    #[inline(always)]
    fn bound(&self, bounds: &Bounds, context: &Context) -> f64 {
        if self.is_column() { self.at_most(bounds, context) } else { f64::INFINITY }
    }
}

impl Criterion for (Indicator, Scoring<'_>) {
    #[inline(always)]
    fn value(&self, career: Career, _: &Context) -> Option<f64> {
        self.1.value(self.0, career)
    }

    fn narrow(&self, scan: &mut Scan, floor: f64) {
        let &(indicator, scoring) = self;
        // A country's share of an article may be nothing, and its value then null.
        if scoring.method.counting == Counting::Full || !scan.has_empty_shares() {
            scan.narrow(|key| scoring.may_lift(indicator, key, floor));
        }
    }
}
