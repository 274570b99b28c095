//! The cells of a collection, and each article's score in them.
//!
//! Nothing of this is stored, since one new article changes the score of every other in its cells.

use std::sync::Arc;

use foldhash::HashMap;
use rayon::prelude::*;

use super::cell::{ARTICLE, Cell, Score, Tops};
use super::world_cells::{Named, WorldCells};
use crate::columns::{BLOCK_KEYS, Block, Columns, NO_YEAR};
use crate::domain::field::Field;
use crate::domain::impact::{NormalizeBy, SCORED_GENRES, Unscored};
use crate::domain::scope::SelfCitations;
use crate::domain::unit::UnitKind;

/// Articles with no category make one of their own.
const NO_CATEGORY: &[u32] = &[u32::MAX];
/// In `places`, for an article that is not scored only because the world has none of its cells.
const NO_CELL: u8 = 1;

/// A category and a genre are numbers in their dictionaries.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct CellKey {
    category: u32,
    genre: u32,
    year: i32,
}

/// Which articles are scored, and in which cells.
struct Rules {
    normalize_by: NormalizeBy,
    self_citations: Option<SelfCitations>,
    scored_genres: Vec<u32>,
    /// Or else only an article with a reported count is scored.
    counts_links: bool,
    /// The works that OpenAlex gives no field are seldom cited, and no measure for an article that it does not know.
    is_against_openalex: bool,
}

pub struct ArticleScores {
    rules: Rules,
    cells: HashMap<CellKey, Arc<Cell>>,
    /// By key, for scans. It is NaN for an article that is not scored.
    ncs: Vec<f64>,
    /// By key, a place among the few distinct `tops` of the article's block.
    places: Vec<u8>,
    tops: Vec<Vec<Tops>>,
}

impl Rules {
    fn cells_of(&self, block: &Block, slot: u8) -> Result<impl ExactSizeIterator<Item = CellKey>, Unscored> {
        let (year, values) =
            (block.articles[usize::from(slot)].year, |field| block.column(UnitKind::Of(field)).of(slot));
        let &genre =
            values(Field::Genre).first().filter(|genre| self.scored_genres.contains(genre)).ok_or(Unscored::Genre)?;
        if year == NO_YEAR {
            return Err(Unscored::NoYear);
        }
        if !self.counts_links && !block.with_reported_count.has(slot) {
            return Err(Unscored::NoCitationCount);
        }
        let categories = if self.normalize_by == NormalizeBy::Field { values(Field::Category) } else { &[] };
        let needs_field = self.is_against_openalex && self.normalize_by == NormalizeBy::Field;
        if categories.is_empty() && needs_field && !block.with_openalex_id.has(slot) {
            return Err(Unscored::NoWorldCell);
        }
        let categories = if categories.is_empty() { NO_CATEGORY } else { categories };
        Ok(categories.iter().map(move |&category| CellKey { category, genre, year }))
    }

    /// Adds an article to its cells. Without their own citations each author has a count of their own, and so the article
    /// is divided among its authors' counts.
    fn weigh(&self, block: &Block, slot: u8, weights: &mut HashMap<(CellKey, i32), u64>) {
        let Ok(cells) = self.cells_of(block, slot) else { return };
        let (article, whole) = (&block.articles[usize::from(slot)], ARTICLE / cells.len() as u64);
        for cell in cells {
            let mut add =
                |own, weight| *weights.entry((cell, article.counted(self.self_citations, own))).or_default() += weight;
            let mut left = whole;
            if self.self_citations == Some(SelfCitations::ExcludeOwn) {
                for own in block.own_citations(slot) {
                    let part = whole / article.authorships as u64;
                    add(own, part);
                    left -= part;
                }
            }
            add(0, left);
        }
    }

    fn cells(&self, columns: &Columns) -> HashMap<CellKey, Arc<Cell>> {
        let parts = columns.fold_blocks(&columns.all, HashMap::default, |weights, _, block, slots| {
            slots.iter().for_each(|slot| self.weigh(block, slot, weights));
        });
        let mut weights: Vec<_> = parts.into_iter().flatten().collect();
        weights.par_sort_unstable();
        let cell = |same: &[((CellKey, i32), u64)]| {
            (same[0].0.0, Arc::new(Cell::of(same.iter().map(|&((_, count), weight)| (count, weight)))))
        };
        weights.chunk_by(|a, b| a.0.0 == b.0.0).map(cell).collect()
    }

    /// Those of the world's that an article of the collection could be in.
    fn cells_in(&self, world: &WorldCells, columns: &Columns) -> HashMap<CellKey, Arc<Cell>> {
        let number = |field, id: &str| columns.dictionary(field).number(id);
        let keyed = |Named { category, year, genre, cell, .. }: &Named| {
            let category = category.as_deref().map_or(Some(NO_CATEGORY[0]), |id| number(Field::Category, id))?;
            Some((CellKey { category, genre: number(Field::Genre, genre)?, year: *year }, cell.clone()))
        };
        world.cells.iter().filter(|one| one.by == self.normalize_by).filter_map(keyed).collect()
    }
}

impl ArticleScores {
    /// Not for a thread of rayon's, if others wait for it. With no `world`, the cells are the collection's own.
    pub fn of(
        columns: &Columns,
        normalize_by: NormalizeBy,
        self_citations: Option<SelfCitations>,
        world: Option<&WorldCells>,
    ) -> Self {
        let genres = columns.dictionary(Field::Genre);
        let blocks = || columns.blocks().iter().flatten();
        let has_only_links = || {
            blocks().all(|block| block.with_reported_count.iter().next().is_none())
                && blocks().any(|block| block.articles.iter().any(|article| article.links > 0))
        };
        let rules = Rules {
            normalize_by,
            self_citations,
            scored_genres: SCORED_GENRES.iter().filter_map(|genre| genres.number(genre.name())).collect(),
            counts_links: self_citations.is_some() || has_only_links(),
            is_against_openalex: world.is_some_and(|world| world.is_of_openalex),
        };
        let cells = world.map_or_else(|| rules.cells(columns), |world| rules.cells_in(world, columns));
        let mut scores = Self { cells, rules, ncs: Vec::new(), places: Vec::new(), tops: Vec::new() };

        let (mut ncs, mut places) = (vec![f64::NAN; columns.citations.len()], vec![0; columns.citations.len()]);
        let each_block = (ncs.par_chunks_mut(BLOCK_KEYS), places.par_chunks_mut(BLOCK_KEYS), columns.blocks());
        let score_block = |(ncs, places, block): (&mut [f64], &mut [u8], &Option<_>)| {
            Option::<Arc<Block>>::as_deref(block).map_or_else(Vec::new, |block| scores.score_block(block, ncs, places))
        };
        let tops = each_block.into_par_iter().map(score_block).collect();
        (scores.ncs, scores.places, scores.tops) = (ncs, places, tops);
        scores
    }

    fn score_block(&self, block: &Block, ncs: &mut [f64], places: &mut [u8]) -> Vec<Tops> {
        let mut distinct = Vec::new();
        for slot in block.present.iter() {
            let at = usize::from(slot);
            let citations = block.articles[at].counted(self.rules.self_citations, 0);
            let score = self.score_in(block, slot, citations);
            let Ok(score) = score else {
                places[at] = if score == Err(Unscored::NoWorldCell) { NO_CELL } else { 0 };
                continue;
            };
            let place = distinct.iter().position(|known| *known == score.tops).unwrap_or(distinct.len());
            distinct.extend((place == distinct.len()).then_some(score.tops));
            (ncs[at], places[at]) = (score.ncs, place as u8);
        }
        distinct.to_vec()
    }

    fn score_in(&self, block: &Block, slot: u8, citations: i32) -> Result<Score, Unscored> {
        let cells = self.rules.cells_of(block, slot)?.filter_map(|key| self.cells.get(&key));
        Score::mean(cells.map(|cell| cell.score(citations))).ok_or(Unscored::NoWorldCell)
    }

    /// That of an article if it has so many citations.
    pub(super) fn score(&self, columns: &Columns, key: u32, citations: i32) -> Result<Score, Unscored> {
        self.score_in(columns.block(key), key as u8, citations)
    }

    /// `None` unless it is scored.
    #[inline(always)]
    pub(super) fn ncs(&self, key: u32) -> Option<f64> {
        Some(self.ncs[key as usize]).filter(|ncs| !ncs.is_nan())
    }

    pub(super) fn lacks_world_cell(&self, key: u32) -> bool {
        self.ncs(key).is_none() && self.places[key as usize] == NO_CELL
    }

    /// For an article that is scored.
    #[inline(always)]
    pub(super) fn tops(&self, key: u32) -> Tops {
        self.tops[key as usize / BLOCK_KEYS][usize::from(self.places[key as usize])]
    }

    /// Whether an article's score may differ from one of its authors to the next.
    #[inline(always)]
    pub(super) fn differ_by_author(&self) -> bool {
        self.rules.self_citations == Some(SelfCitations::ExcludeOwn)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn bytes(&self) -> usize {
        let tops: usize = self.tops.iter().map(|tops| size_of_val(tops) + size_of_val(&**tops)).sum();
        let own_cells = self.cells.values().filter(|cell| Arc::strong_count(cell) == 1);
        size_of_val(&*self.ncs) + self.places.len() + tops + own_cells.map(|cell| cell.bytes()).sum::<usize>()
    }
}
