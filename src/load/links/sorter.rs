//! Sorts any number of links by node in bounded memory: they are dealt into ranges of keys, which spill to a
//! temporary file and are sorted one at a time.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::Result;
use bytes::Buf;

use super::spellings::{Spelt, sorted_spellings};
use super::spill::{HASH_RANGES, HASH_SHIFT, Pile, Spill, range_of};
use super::stated::Stated;
use crate::domain::link::{End, KeyedLink, Link};

/// Articles' keys are dense.
const ARTICLE_SHIFT: u32 = 16;
const RECENT_NAMES: usize = 1 << 22;
const EDGE_BYTES: usize = 20;
const NO_FILE: u32 = u32::MAX >> 3;

/// One of a node's lists, in the order of the table's columns.
#[derive(Debug, Clone, Copy)]
pub enum List {
    Cites,
    CitedBy,
    SelfCiters,
    Unidentified,
}

/// An entry to put in a node's list, or to take out of it. They sort by node, list and entry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    pub node: i64,
    pub list: u8,
    pub other: i64,
    pub removes: bool,
    file: u32,
}

impl Edge {
    /// The file whose report counts it.
    pub fn file(&self) -> Option<usize> {
        (self.file != NO_FILE).then_some(self.file as usize)
    }
}

pub struct Named {
    pub key: i64,
    pub year: Option<i32>,
    pub names: String,
}

/// All that was said of the nodes with some keys, each list in order of key.
pub struct Range {
    pub keys: RangeInclusive<i64>,
    pub edges: Vec<Edge>,
    /// Once for each node, with its earliest year.
    pub names: Vec<Named>,
    /// Each with its node.
    pub spellings: Vec<(i64, Spelt)>,
}

#[derive(Default)]
pub struct Sorter {
    /// The edges, the names and the spellings of each range.
    hashed: Vec<[Pile; 3]>,
    articles: BTreeMap<i64, [Pile; 3]>,
    spill: Spill,
    /// Saves writing a name again for each of its links.
    recent: Vec<i64>,
}

impl Sorter {
    pub fn is_empty(&self) -> bool {
        self.hashed.is_empty()
    }

    pub fn add(&mut self, link: &Link, file: Option<i32>) -> Result<()> {
        self.name(link.citing, link.year)?;
        self.name(link.cited, None)?;
        self.link(link.citing.key, link.cited.key, link.is_self_citation, file.map_or(NO_FILE, |file| file as u32))
    }

    /// One that is stored, and whose nodes so have their names.
    pub fn add_again(&mut self, (citing, cited, year, is_self_citation): KeyedLink) -> Result<()> {
        if year.is_some() {
            self.name(&End { names: String::new(), key: citing }, year)?;
        }
        self.link(citing, cited, is_self_citation, NO_FILE)
    }

    fn link(&mut self, citing: i64, cited: i64, is_self_citation: bool, file: u32) -> Result<()> {
        if is_self_citation {
            self.edge(cited, List::SelfCiters, citing, false, NO_FILE)?;
        }
        self.pair(citing, cited, false, file)
    }

    pub fn add_stated(&mut self, stated: &Stated) -> Result<()> {
        let article = stated.article.into();
        stated.cites.iter().chain(&stated.cited_by).try_for_each(|end| self.name(end, None))?;
        stated.cites.iter().try_for_each(|end| self.pair(article, end.key, false, NO_FILE))?;
        stated.cited_by.iter().try_for_each(|end| self.pair(end.key, article, false, NO_FILE))?;
        for &node in &stated.unidentified {
            self.pair(article, node, false, NO_FILE)?;
            self.edge(article, List::Unidentified, node, false, NO_FILE)?;
        }
        stated.spellings().try_for_each(|(node, bytes)| self.write(node, 2, [bytes, &[], &[], &[]]))
    }

    /// It stays if it is also added.
    pub fn remove(&mut self, citing: i64, cited: i64) -> Result<()> {
        self.pair(citing, cited, true, NO_FILE)
    }

    fn pair(&mut self, citing: i64, cited: i64, removes: bool, file: u32) -> Result<()> {
        self.edge(citing, List::Cites, cited, removes, file)?;
        self.edge(cited, List::CitedBy, citing, removes, NO_FILE)
    }

    fn edge(&mut self, node: i64, list: List, other: i64, removes: bool, file: u32) -> Result<()> {
        let flags = file << 3 | u32::from(removes) << 2 | list as u32;
        self.write(node, 0, [&node.to_le_bytes(), &other.to_le_bytes(), &flags.to_le_bytes(), &[]])
    }

    fn name(&mut self, End { names, key }: &End, year: Option<i32>) -> Result<()> {
        if self.recent.is_empty() {
            self.recent = vec![0; RECENT_NAMES];
        }
        let year = year.unwrap_or(i32::MAX);
        let mark = key ^ i64::from(year);
        if std::mem::replace(&mut self.recent[mark as usize % RECENT_NAMES], mark) == mark {
            return Ok(());
        }
        let length = names.len() as u32;
        self.write(*key, 1, [&key.to_le_bytes(), &year.to_le_bytes(), &length.to_le_bytes(), names.as_bytes()])
    }

    fn write(&mut self, node: i64, pile: usize, fields: [&[u8]; 4]) -> Result<()> {
        self.hashed.resize_with(HASH_RANGES as usize, Default::default);
        let pile = match node {
            ..0 => &mut self.hashed[range_of(node)][pile],
            _ => &mut self.articles.entry(node >> ARTICLE_SHIFT).or_default()[pile],
        };
        self.spill.write(pile, &fields)
    }

    /// Every range of hashed keys, empty or not, and then those of articles' keys that have something.
    pub fn into_ranges(mut self) -> impl Iterator<Item = Result<Range>> {
        self.hashed.resize_with(HASH_RANGES as usize, Default::default);
        let Self { hashed, articles, spill, .. } = self;
        let hashed = (-HASH_RANGES..).zip(hashed).map(|range| (HASH_SHIFT, range));
        hashed.chain(articles.into_iter().map(|range| (ARTICLE_SHIFT, range))).map(move |(shift, (number, piles))| {
            let [edges, names, spellings] = piles.map(|pile| spill.read(pile));
            let first = number << shift;
            Ok(Range {
                keys: first..=first | ((1 << shift) - 1),
                edges: sorted_edges(&edges?),
                names: sorted_names(&names?)?,
                spellings: sorted_spellings(&spellings?)?,
            })
        })
    }
}

fn sorted_edges(mut bytes: &[u8]) -> Vec<Edge> {
    let mut edges = Vec::with_capacity(bytes.len() / EDGE_BYTES);
    while !bytes.is_empty() {
        let (node, other, flags) = (bytes.get_i64_le(), bytes.get_i64_le(), bytes.get_u32_le());
        edges.push(Edge { node, list: flags as u8 & 3, other, removes: flags & 4 != 0, file: flags >> 3 });
    }
    edges.sort_unstable();
    edges
}

fn sorted_names(mut bytes: &[u8]) -> Result<Vec<Named>> {
    let mut names = Vec::new();
    while !bytes.is_empty() {
        let (key, year, length) = (bytes.get_i64_le(), bytes.get_i32_le(), bytes.get_u32_le() as usize);
        names.push((key, year, &bytes[..length]));
        bytes.advance(length);
    }
    names.sort_unstable_by_key(|&(key, year, _)| (key, year));
    names.dedup_by_key(|name| name.0);
    let named = |(key, year, names)| {
        Ok(Named { key, year: (year != i32::MAX).then_some(year), names: str::from_utf8(names)?.to_owned() })
    };
    names.into_iter().map(named).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_spills_comes_back_whole_and_in_order() {
        let (mut sorter, hub) = (Sorter::default(), End::named("doi:10.5555/hub".to_owned()));
        let citers: Vec<End> = (0..20_000).map(|number| End::named(format!("doi:10.5555/{number}"))).collect();
        for citing in &citers {
            sorter.add(&Link { citing, cited: &hub, year: Some(2020), is_self_citation: false }, Some(3)).unwrap();
        }
        sorter.remove(70_000, citers[0].key).unwrap();
        assert!(sorter.spill.is_used());

        let ranges: Vec<Range> = sorter.into_ranges().collect::<Result<_>>().unwrap();
        assert!(ranges.iter().all(|range| range.edges.iter().all(|edge| range.keys.contains(&edge.node))));
        let edges: Vec<Edge> = ranges.iter().flat_map(|range| range.edges.clone()).collect();
        let mut keys: Vec<i64> = citers.iter().map(|end| end.key).collect();
        keys.sort_unstable();
        assert!(edges.is_sorted());
        assert_eq!(edges.iter().filter(|edge| edge.node == hub.key).map(|edge| edge.other).collect::<Vec<_>>(), keys);
        assert_eq!(edges.iter().filter(|edge| edge.file() == Some(3)).count(), citers.len());
        assert_eq!(
            ranges.iter().flat_map(|range| &range.names).filter(|one| one.year == Some(2020)).count(),
            citers.len()
        );
    }
}
