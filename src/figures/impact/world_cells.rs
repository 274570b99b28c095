//! The cells of a snapshot, which stand in for a collection's own.

use std::sync::Arc;

use super::cell::Cell;
use crate::domain::impact::NormalizeBy;
use crate::domain::world::rows::WorldCell;

#[derive(Default)]
pub struct WorldCells {
    /// Or else any article with no category is like the snapshot's that have none.
    pub is_of_openalex: bool,
    pub(super) cells: Vec<Named>,
}

pub(super) struct Named {
    pub by: NormalizeBy,
    pub category: Option<Box<str>>,
    pub year: i32,
    pub genre: Box<str>,
    pub cell: Arc<Cell>,
}

impl WorldCells {
    pub fn add(&mut self, WorldCell { by, category, year, genre, citations, weights }: WorldCell) {
        let cell = Arc::new(Cell::of(citations.into_iter().zip(weights.into_iter().map(|weight| weight as u64))));
        self.cells.push(Named { by, category: category.map(Into::into), year, genre: genre.into(), cell });
    }

    pub fn bytes(&self) -> usize {
        self.cells.iter().map(|one| size_of::<Named>() + one.cell.bytes()).sum()
    }
}
