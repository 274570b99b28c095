//! The top of any kind of unit in a scope. Its order is kept for the later pages.

use std::sync::Arc;

use rayon::slice::ParallelSliceMut;
use rust_decimal::Decimal;

use super::authors::Cutoff;
use super::kept::{Kept, Leaders};
use super::order::Order;
use super::selection::Selection;
use crate::domain::impact::Method;
use crate::domain::unit::UnitKind;
use crate::figures::{Careers, Population, RankedBy, Top};
use crate::store::versions_read;

#[derive(Clone)]
pub struct Ranking {
    pub selection: Selection,
    pub kind: UnitKind,
    pub percent: Decimal,
    pub by: RankedBy,
    pub min_publications: i32,
    pub as_of: i32,
    /// Whether each author is to have a c-score, and a rank by every metric.
    pub all_ranks: bool,
}

impl Ranking {
    /// Gives `work` those who are ranked.
    pub(super) fn among<T>(&self, selection: &Selection, work: impl FnOnce(Population) -> T) -> T {
        let (&Self { kind, min_publications, as_of, .. }, members) = (self, selection.members());
        let careers = Careers { among: members.as_ref(), ..selection.careers(kind) };
        work(Population { careers, kind, min_publications, as_of })
    }

    fn key(&self) -> String {
        let Self { selection, kind, percent, by, min_publications, as_of, all_ranks } = self;
        let (scope, members) = (selection.key(), &selection.scope.members);
        let method = matches!(by, RankedBy::Impact(_)).then(|| Method { intervals: false, ..selection.scope.impact });
        format!("{scope} {kind:?} {percent} {by:?} {method:?} {min_publications} {as_of} {all_ranks} {members:?}")
    }

    pub(super) async fn kept(&self) -> sqlx::Result<Arc<Kept>> {
        if let Some(kept) = self.selection.engine.rankings.get(&self.key()).await {
            return Ok(kept);
        }
        let rank = |selection: &Selection| {
            let mut top = self.among(selection, |ranked| match self.by {
                RankedBy::Metric(by) => ranked.top(by, self.percent, self.all_ranks),
                RankedBy::Impact(by) => ranked.top_by_impact(by, selection.scoring(), self.percent, self.all_ranks),
            });
            if self.kind == UnitKind::Author {
                top.leaders.par_sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
            }
            top
        };
        let Top { population, cutoff, unranked, context, leaders } =
            self.selection.compute(self.selection.bytes_for(self.kind), rank).await?;
        let head = Cutoff { population: population as i64, cutoff: cutoff as i64, unranked: unranked as i64 };
        let count = leaders.len();
        let leaders = match self.kind {
            UnitKind::Author => Leaders::Authors(Arc::new(leaders), None),
            UnitKind::Of(_) => Leaders::Units(Arc::new(Order::new(leaders))),
        };
        Ok(self.keep(Kept { head, count, context, leaders }).await)
    }

    pub(super) async fn keep(&self, kept: Kept) -> Arc<Kept> {
        let kept = Arc::new(kept);
        // PostgreSQL may have spoken of another version, and then the request is run again.
        if versions_read::are_one_so_far() {
            self.selection.engine.rankings.insert(self.key(), kept.clone()).await;
        }
        kept
    }
}
