//! The world's cells and distributions, which a server reads with the columns.

use std::sync::Arc;

use foldhash::HashMap;
use sqlx::FromRow;
use sqlx::postgres::PgRow;

use crate::domain::impact::NormalizeBy;
use crate::domain::overview::Totals;
use crate::domain::world::rows::{Distribution, WorldCell};
use crate::domain::world::snapshot::{PARTIAL, World, WorldSource};
use crate::domain::world::standing::{InWorld, OwnFigures};
use crate::figures::{Career, WorldAuthors, WorldCells};
use crate::store::Snapshot;
use crate::store::statement::Statement;

const OWN_FIGURES: &str = "SELECT DISTINCT ON (author) author, source_id, publications, citations, h_index \
                           FROM lotka.world_authors WHERE author IS NOT NULL ORDER BY author, publications DESC, source_id";

/// What a server holds of the world. It is empty where none is loaded.
#[derive(Clone, Default)]
pub struct Loaded {
    digest: Option<String>,
    pub cells: Arc<WorldCells>,
    authors: Arc<WorldAuthors>,
    /// By the key of the author in this collection: their id in the snapshot, and their figures there.
    kept: Arc<HashMap<u32, (String, [i64; 3])>>,
}

impl Loaded {
    /// Reads the cells and distributions only if they are of another result.
    pub(super) async fn update(&mut self, snapshot: &mut Snapshot, totals: &Totals) -> sqlx::Result<()> {
        let Some(world) = &totals.world else {
            *self = Self::default();
            return Ok(());
        };
        if self.digest != totals.world_digest {
            *self = Self::default();
            let (mut cells, mut authors) = (WorldCells::default(), WorldAuthors::default());
            cells.is_of_openalex = world.source == WorldSource::Openalex;
            snapshot
                .for_each(Statement::new("TABLE lotka.world_cells"), |row| cell(row).map(|cell| cells.add(cell)))
                .await?;
            for row in snapshot.rows(Statement::new("TABLE lotka.world_distributions")).await? {
                authors.add(&Distribution::from_row(&row)?);
            }
            (self.cells, self.authors, self.digest) = (cells.into(), authors.into(), totals.world_digest.clone());
        }
        let own = |row: &PgRow| {
            let (key, source_id, publications, citations, h_index): (i32, _, _, _, _) = FromRow::from_row(row)?;
            Ok((key as u32, (source_id, [publications, citations, h_index])))
        };
        let kept = snapshot.rows(Statement::new(OWN_FIGURES)).await?.iter().map(own).collect::<sqlx::Result<_>>()?;
        self.kept = Arc::new(kept);
        Ok(())
    }

    /// `career` is the author's in the whole collection.
    pub fn standing(&self, world: &World, career: Career) -> InWorld {
        let (standing, field) = self.authors.standing(career);
        let own =
            self.kept.get(&career.unit()).map(|&(ref source_id, figures @ [publications, citations, h_index])| {
                let standing = self.authors.all.standing(figures);
                OwnFigures { source_id: source_id.clone(), publications, citations, h_index, standing }
            });
        let note = (world.works_loaded && own.is_none()).then_some(PARTIAL);
        InWorld { date: world.date.clone(), standing, field, own, note }
    }

    pub fn bytes(&self) -> usize {
        self.cells.bytes() + self.authors.bytes() + self.kept.capacity() * size_of::<(u32, String, [i64; 3])>()
    }
}

fn cell(row: &PgRow) -> sqlx::Result<WorldCell> {
    let (is_by_field, category, year, genre, citations, weights) = FromRow::from_row(row)?;
    let by = if is_by_field { NormalizeBy::Field } else { NormalizeBy::Year };
    Ok(WorldCell { by, category, year, genre, citations, weights })
}
