//! The articles of one range of keys, as columns.

use super::dictionary::Dictionaries;
use super::entry::{Entry, Part};
use crate::domain::field::Field;
use crate::domain::unit::UnitKind;

/// Part of the stored format. It is small, so that a small load rewrites little, and a slot in it fits a byte.
pub const BLOCK_KEYS: usize = 256;
/// After every year.
pub const NO_YEAR: i32 = i32::MAX;
const WORD_BITS: usize = usize::BITS as usize;
pub(super) const BLOCK_WORDS: usize = BLOCK_KEYS / WORD_BITS;

/// Some articles of a block.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Slots(pub(super) [usize; BLOCK_WORDS]);

impl Slots {
    #[inline]
    pub fn has(&self, slot: u8) -> bool {
        self.0[usize::from(slot) / WORD_BITS] >> (usize::from(slot) % WORD_BITS) & 1 == 1
    }

    #[inline]
    pub(super) fn add(&mut self, slot: u8) {
        self.0[usize::from(slot) / WORD_BITS] |= 1 << (usize::from(slot) % WORD_BITS);
    }

    pub fn iter(&self) -> impl Iterator<Item = u8> + use<> {
        let (mut words, mut at) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let slot = at * WORD_BITS + words[at].trailing_zeros() as usize;
            words[at] &= words[at] - 1;
            Some(slot as u8)
        })
    }

    pub fn shared_with(&self, other: &Self) -> u32 {
        self.0.iter().zip(other.0).map(|(one, other)| (one & other).count_ones()).sum()
    }
}

#[derive(Clone, Copy, Default)]
pub struct Article {
    pub(super) year: i32,
    pub citations: i32,
    pub links: i32,
    pub self_cited: i32,
    pub byline_length: i32,
    pub listed_authors: i32,
    /// Its rows in the column of authors, and those of them whose country is known.
    pub authorships: i32,
    pub located_authors: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Sole,
    First,
    Middle,
    Last,
    /// One of several, in an unknown order. Any unit but an author has this.
    Unknown,
}

/// One unit's part in one article.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Share {
    pub numerator: i32,
    /// For an author, the byline's length.
    pub denominator: i32,
    pub role: Role,
    /// The links to the article from the author's own works.
    pub own: i32,
}

/// Pairs of an article and a value, in order of article. A scan of them has no loop inside a loop.
#[derive(Default)]
pub struct Column {
    pub slots: Vec<u8>,
    /// Numbers in the field's dictionary, or authors' keys.
    pub values: Vec<u32>,
    /// One for each value, in a field that has them.
    pub parts: Vec<Part>,
    /// The articles that have any value.
    pub filled: Slots,
}

impl Column {
    fn push(&mut self, slot: u8, value: u32) {
        self.slots.push(slot);
        self.values.push(value);
        self.filled.add(slot);
    }

    pub fn of(&self, slot: u8) -> &[u32] {
        let start = self.slots.partition_point(|&before| before < slot);
        &self.values[start..][..self.slots[start..].iter().take_while(|&&same| same == slot).count()]
    }

    pub fn pairs(&self) -> impl Iterator<Item = (u8, u32)> {
        self.slots.iter().copied().zip(self.values.iter().copied())
    }

    /// How many values each article has.
    pub fn lengths(&self) -> [i32; BLOCK_KEYS] {
        let mut lengths = [0; BLOCK_KEYS];
        self.slots.iter().for_each(|&slot| lengths[usize::from(slot)] += 1);
        lengths
    }
}

pub struct Block {
    pub present: Slots,
    pub articles: [Article; BLOCK_KEYS],
    pub(super) d_indices: Vec<(u8, f64)>,
    authors: Column,
    /// One for each of `authors`.
    roles: Vec<Role>,
    /// The places in `authors` of the few who cite the article themselves, each with how often.
    own: Vec<(u32, i32)>,
    fields: [Column; Field::ALL.len()],
}

impl Block {
    /// Takes only the values of the `wanted` fields. `entries` are in order of key.
    pub(super) fn of(entries: &[Entry], wanted: &[Field], dictionaries: &mut Dictionaries) -> Self {
        let mut block = Self {
            present: Slots::default(),
            articles: [Article { year: NO_YEAR, ..Article::default() }; BLOCK_KEYS],
            d_indices: Vec::new(),
            authors: Column::default(),
            roles: Vec::new(),
            own: Vec::new(),
            fields: Default::default(),
        };
        for entry in entries {
            let slot = entry.key as u8;
            block.add_article(slot, entry);
            for value in entry.values.iter().filter(|value| wanted.contains(&value.field)) {
                let (number, folded) = dictionaries.number(value.field, value.text);
                block.fields[value.field as usize].push(slot, number);
                block.fields[value.field as usize].parts.extend(value.part);
                if let Some((field, number)) = folded
                    && !block.fields[field as usize].of(slot).contains(&number)
                {
                    block.fields[field as usize].push(slot, number);
                }
            }
        }
        // Copies, since the allocator would keep a vector's spare room.
        (block.roles, block.own) = (block.roles.clone(), block.own.clone());
        for column in block.fields.iter_mut().chain([&mut block.authors]) {
            (column.slots, column.values, column.parts) =
                (column.slots.clone(), column.values.clone(), column.parts.clone());
        }
        block
    }

    fn add_article(&mut self, slot: u8, entry: &Entry) {
        let &Entry { year, citations, links, self_cited, listed_authors, located_authors, .. } = entry;
        let (byline_length, last) = (entry.byline_length(), entry.last_position());
        let (year, authorships) = (year.unwrap_or(NO_YEAR), entry.authorships.len() as i32);
        self.present.add(slot);
        self.articles[usize::from(slot)] =
            Article { year, citations, links, self_cited, byline_length, listed_authors, authorships, located_authors };
        self.d_indices.extend(entry.d_index.map(|d_index| (slot, d_index)));
        for authorship in &entry.authorships {
            self.own.extend((authorship.own != 0).then_some((self.roles.len() as u32, authorship.own)));
            self.authors.push(slot, authorship.author as u32);
            self.roles.push(match authorship.position {
                _ if last == 1 => Role::Sole,
                None => Role::Unknown,
                Some(1) => Role::First,
                Some(position) if position == last => Role::Last,
                Some(_) => Role::Middle,
            });
        }
    }

    pub fn column(&self, kind: UnitKind) -> &Column {
        match kind {
            UnitKind::Author => &self.authors,
            UnitKind::Of(field) => &self.fields[field as usize],
        }
    }

    /// The mapping from articles to units: each slot, with a unit and its share.
    pub(super) fn shares(&self, kind: UnitKind) -> impl Iterator<Item = (u8, u32, Share)> {
        let column = self.column(kind);
        let (lengths, mut own) = (column.lengths(), self.own.iter().peekable());
        column.pairs().enumerate().map(move |(at, (slot, unit))| {
            let fraction = |numerator, denominator| Share { numerator, denominator, role: Role::Unknown, own: 0 };
            let share = match (kind, column.parts.get(at)) {
                (UnitKind::Author, _) => Share {
                    role: self.roles[at],
                    own: own.next_if(|own| own.0 as usize == at).map_or(0, |own| own.1),
                    ..fraction(1, self.articles[usize::from(slot)].byline_length)
                },
                (_, Some(part)) => fraction(part.numerator, part.denominator),
                (_, None) => fraction(1, lengths[usize::from(slot)]),
            };
            (slot, unit, share)
        })
    }

    pub(super) fn bytes(&self) -> usize {
        let columns = self.fields.iter().chain([&self.authors]);
        let bytes = |column: &Column| column.slots.len() + size_of_val(&*column.values) + size_of_val(&*column.parts);
        size_of::<Self>() + self.roles.capacity() + size_of_val(&*self.own) + columns.map(bytes).sum::<usize>()
    }
}
