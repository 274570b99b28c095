//! All the blocks of one version of the data.

use std::sync::{Arc, OnceLock};

use fixedbitset::FixedBitSet;
use rayon::prelude::*;

use super::block::{Article, Block, NO_YEAR};
use super::dictionary::{Dictionaries, Dictionary};
use super::entry::Entry;
use super::postings::Postings;
use super::slots::BLOCK_KEYS;
use crate::domain::article_set::ArticleSet;
use crate::domain::field::Field;
use crate::domain::thesaurus::Thesaurus;
use crate::domain::unit::UnitKind;

const NO_JOURNAL: u32 = u32::MAX;

/// What is carried from one version to the next. A clone shares all that neither changes.
#[derive(Clone)]
pub struct Blocks {
    blocks: Vec<Option<Arc<Block>>>,
    dictionaries: Dictionaries,
    fields: &'static [Field],
    /// That of keywords.
    thesaurus: Arc<Thesaurus>,
    /// Above every author's key.
    authors: usize,
}

impl Blocks {
    /// It will hold the values of these fields alone.
    pub fn new(fields: &'static [Field]) -> Self {
        Self {
            blocks: Vec::new(),
            dictionaries: Dictionaries::default(),
            fields,
            thesaurus: Arc::default(),
            authors: 0,
        }
    }

    /// It will hold every field, with the keywords that this leaves.
    pub fn with_thesaurus(thesaurus: Arc<Thesaurus>) -> Self {
        Self { thesaurus, ..Self::new(Field::ALL) }
    }

    /// For articles from anywhere, which are given new keys.
    pub fn of(fields: &'static [Field], mut entries: Vec<Entry>) -> Self {
        let mut blocks = Self::new(fields);
        (0..).zip(&mut entries).for_each(|(key, entry)| entry.key = key);
        entries.chunks(BLOCK_KEYS).enumerate().for_each(|(number, entries)| blocks.replace(number, entries));
        blocks
    }

    pub fn replace(&mut self, number: usize, entries: &[Entry]) {
        self.blocks.resize(self.blocks.len().max(number + 1), None);
        let authors = entries.iter().flat_map(|entry| &entry.authorships);
        self.authors = authors.fold(self.authors, |above, one| above.max(one.author as usize + 1));
        self.blocks[number] = (!entries.is_empty())
            .then(|| Arc::new(Block::of(entries, self.fields, &self.thesaurus, &mut self.dictionaries)));
    }
}

/// A clone shares all but `all`.
#[derive(Clone)]
pub struct Columns {
    blocks: Blocks,
    pub all: ArticleSet,
    pub max_linking_byline: i32,
    pub has_datasets: bool,
    /// The first and the last.
    pub year_span: Option<(i32, i32)>,
    /// These three are by key, for scans and for figures that read them in no order.
    pub citations: Arc<[i32]>,
    pub(super) years: Arc<[i32]>,
    pub(super) journals: Arc<[u32]>,
    /// Those of each field, and then the authors'. Each is made when it is first asked for.
    postings: [Arc<OnceLock<Postings>>; Field::ALL.len() + 1],
}

impl Columns {
    pub fn new(blocks: Blocks, max_linking_byline: i32) -> Self {
        let keys = blocks.blocks.len() * BLOCK_KEYS;
        let (mut citations, mut years, mut journals) = (vec![0; keys], vec![NO_YEAR; keys], vec![NO_JOURNAL; keys]);
        for (number, block) in blocks.blocks.iter().enumerate() {
            let (first, Some(block)) = (number * BLOCK_KEYS, block) else { continue };
            for (key, article) in (first..).zip(&*block.articles) {
                (citations[key], years[key]) = (article.citations, article.year);
            }
            for (slot, journal) in block.column(UnitKind::Of(Field::Journal)).pairs() {
                journals[first + usize::from(slot)] = journal;
            }
        }
        let present =
            blocks.blocks.iter().flat_map(|block| block.as_ref().map(|block| block.present).unwrap_or_default().0);
        let dated = || years.iter().copied().filter(|&year| year != NO_YEAR);
        Self {
            all: ArticleSet(FixedBitSet::with_capacity_and_blocks(keys, present)),
            has_datasets: blocks.blocks.iter().flatten().any(|block| !block.d_indices.is_empty()),
            year_span: dated().min().zip(dated().max()),
            postings: Default::default(),
            blocks,
            max_linking_byline,
            citations: citations.into(),
            years: years.into(),
            journals: journals.into(),
        }
    }

    /// The same, but each value of a field is also credited with what its descendants are. `ancestors` gives all those of
    /// an id, each once.
    pub fn with_ancestors<'a>(&self, field: Field, ancestors: impl Fn(&str) -> Vec<&'a str>) -> Self {
        let (mut columns, own) = (self.clone(), self.dictionary(field));
        let Blocks { blocks, dictionaries, .. } = &mut columns.blocks;
        let numbered =
            |number| ancestors(own.text(number)).into_iter().map(|id| dictionaries.number(field, id).0).collect();
        let ancestors: Vec<Vec<u32>> = (0..own.len() as u32).map(numbered).collect();
        blocks.par_iter_mut().flatten().for_each(|block| {
            let column = block.fields[field as usize].with_ancestors(&ancestors);
            Arc::make_mut(block).fields[field as usize] = column;
        });
        columns.postings[field as usize] = Arc::default();
        columns
    }

    pub fn dictionary(&self, field: Field) -> &Dictionary {
        self.blocks.dictionaries.of(field)
    }

    /// Above the number of every unit of this kind.
    pub fn size(&self, kind: UnitKind) -> usize {
        if let UnitKind::Of(field) = kind { self.dictionary(field).len() } else { self.blocks.authors }
    }

    pub fn blocks(&self) -> &[Option<Arc<Block>>] {
        &self.blocks.blocks
    }

    /// Not for a thread of rayon's, which could be given the very work that it waits for.
    pub fn postings(&self, kind: UnitKind) -> &Postings {
        self.place_of_postings(kind).get_or_init(|| self.postings_of(kind, |_| true))
    }

    pub fn postings_if_made(&self, kind: UnitKind) -> Option<&Postings> {
        self.place_of_postings(kind).get()
    }

    fn place_of_postings(&self, kind: UnitKind) -> &OnceLock<Postings> {
        &self.postings[if let UnitKind::Of(field) = kind { field as usize } else { Field::ALL.len() }]
    }

    pub fn postings_of(&self, kind: UnitKind, wanted: impl Fn(u32) -> bool) -> Postings {
        let blocks = self.blocks().iter().enumerate().filter_map(|(number, block)| Some((number, block.as_deref()?)));
        Postings::of(blocks, (kind, self.size(kind)), self.year_span.unwrap_or_default().1, wanted)
    }

    #[inline]
    pub fn year(&self, key: u32) -> Option<i32> {
        Some(self.years[key as usize]).filter(|&year| year != NO_YEAR)
    }

    #[inline]
    pub fn journal(&self, key: u32) -> Option<u32> {
        Some(self.journals[key as usize]).filter(|&journal| journal != NO_JOURNAL)
    }

    pub fn block(&self, key: u32) -> &Block {
        self.blocks()[key as usize / BLOCK_KEYS].as_ref().expect("postings name only articles that are present")
    }

    pub fn article(&self, key: u32) -> &Article {
        &self.block(key).articles[key as usize % BLOCK_KEYS]
    }

    pub fn d_index(&self, key: u32) -> Option<f64> {
        let d_indices = &self.block(key).d_indices;
        Some(d_indices[d_indices.binary_search_by_key(&(key as u8), |one| one.0).ok()?].1)
    }

    /// Those of an article's values that are one author's own.
    pub fn own_values(&self, field: Field, key: u32, author: u32) -> impl Iterator<Item = u32> {
        let column = self.block(key).column(UnitKind::Of(field));
        let own = column.places_of(key as u8).filter(move |&at| column.members(at).binary_search(&author).is_ok());
        own.map(|at| column.values[at])
    }

    /// Its authors, or `None` if they are too many to make links.
    pub fn linking_byline(&self, key: u32) -> Option<&[u32]> {
        let makes_links = self.article(key).listed_authors <= self.max_linking_byline;
        makes_links.then(|| self.block(key).column(UnitKind::Author).of(key as u8))
    }

    /// What `with_ancestors` may have added.
    pub fn bytes_of(&self, field: Field) -> usize {
        let columns: usize = self.blocks().iter().flatten().map(|block| block.fields[field as usize].bytes()).sum();
        columns + self.postings[field as usize].get().map_or(0, Postings::bytes)
    }

    pub fn bytes(&self) -> usize {
        let blocks: usize = self.blocks().iter().flatten().map(|block| block.bytes()).sum();
        let postings: usize = self.postings.iter().filter_map(|postings| postings.get()).map(Postings::bytes).sum();
        blocks + postings + self.blocks.dictionaries.bytes() + 3 * size_of_val(&*self.years)
    }
}
