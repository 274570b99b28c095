//! What is kept of a ranking for its later pages.

use std::ops::Range;
use std::sync::Arc;

use super::authors::Cutoff;
use super::order::Order;
use crate::figures::{Context, RankTables};

#[derive(Clone)]
pub struct Kept {
    pub(super) head: Cutoff,
    pub(super) count: usize,
    pub(super) context: Context,
    pub(super) leaders: Leaders,
}

#[derive(Clone)]
pub(super) enum Leaders {
    Units(Arc<Order>),
    /// By value alone, since only PostgreSQL knows their ids. The window is the part that was last asked for.
    Authors(Arc<Vec<(f64, u32)>>, Option<Arc<Window>>),
}

/// Some pages of a ranking of authors, in their order.
pub(super) struct Window {
    pub range: Range<usize>,
    pub authors: Vec<u32>,
    /// What gives them their ranks by every metric.
    pub tables: Option<RankTables>,
}

impl Kept {
    pub(super) fn bytes(&self) -> usize {
        let of_window =
            |window: &Window| size_of_val(&*window.authors) + window.tables.as_ref().map_or(0, RankTables::bytes);
        let window = if let Leaders::Authors(_, Some(window)) = &self.leaders { of_window(window) } else { 0 };
        self.count * size_of::<(f64, u32)>() + window
    }
}
