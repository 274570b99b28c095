//! The articles of one range of keys, as columns.

use std::sync::Arc;

use super::column::Column;
use super::dictionary::Dictionaries;
use super::entry::Entry;
use super::slots::{BLOCK_KEYS, Slots};
use crate::domain::field::Field;
use crate::domain::scope::SelfCitations;
use crate::domain::thesaurus::Thesaurus;
use crate::domain::unit::UnitKind;

/// After every year.
pub const NO_YEAR: i32 = i32::MAX;

#[derive(Clone, Copy, Default)]
pub struct Article {
    pub year: i32,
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

/// A clone shares all its lists.
#[derive(Clone)]
pub struct Block {
    pub present: Slots,
    pub with_reported_count: Slots,
    pub with_openalex_id: Slots,
    pub articles: Arc<[Article; BLOCK_KEYS]>,
    pub(super) d_indices: Arc<[(u8, f64)]>,
    authors: Arc<Column>,
    /// One for each of `authors`.
    roles: Arc<[Role]>,
    /// The places in `authors` of the few who cite the article themselves, each with how often.
    own: Arc<[(u32, i32)]>,
    pub(super) fields: [Arc<Column>; Field::ALL.len()],
}

impl Article {
    fn of(entry: &Entry) -> Self {
        let &Entry { year, citations, links, self_cited, listed_authors, located_authors, .. } = entry;
        let (year, authorships) = (year.unwrap_or(NO_YEAR), entry.authorships.len() as i32);
        let byline_length = entry.byline_length();
        Self { year, citations, links, self_cited, byline_length, listed_authors, authorships, located_authors }
    }

    /// Its citations as a question counts them, for an author whose own works cite it `own` times.
    #[inline]
    pub fn counted(&self, self_citations: Option<SelfCitations>, own: i32) -> i32 {
        match self_citations {
            None => self.citations,
            Some(SelfCitations::All) => self.links,
            Some(SelfCitations::ExcludeOwn) => self.links - own,
            Some(SelfCitations::ExcludeAny) => self.links - self.self_cited,
        }
    }

    /// The position of its last author.
    pub fn last_position(&self) -> i32 {
        self.byline_length.max(self.listed_authors)
    }
}

impl Role {
    fn of(position: Option<i32>, last: i32) -> Self {
        match position {
            _ if last == 1 => Self::Sole,
            None => Self::Unknown,
            Some(1) => Self::First,
            Some(position) if position == last => Self::Last,
            Some(_) => Self::Middle,
        }
    }
}

impl Block {
    /// Takes only the values of the `wanted` fields. `entries` are in order of key.
    /// This is the one place where the thesaurus of keywords is applied.
    pub(super) fn of(
        entries: &[Entry],
        wanted: &[Field],
        thesaurus: &Thesaurus,
        dictionaries: &mut Dictionaries,
    ) -> Self {
        let (mut present, mut articles) =
            (Slots::default(), [Article { year: NO_YEAR, ..Article::default() }; BLOCK_KEYS]);
        let (mut authors, mut roles, mut own) = (Column::default(), Vec::new(), Vec::new());
        let mut fields: [Column; Field::ALL.len()] = Default::default();
        let (mut with_reported_count, mut with_openalex_id) = (Slots::default(), Slots::default());
        for entry in entries {
            let slot = entry.key as u8;
            present.add(slot);
            if entry.has_reported_count {
                with_reported_count.add(slot);
            }
            if entry.has_openalex_id {
                with_openalex_id.add(slot);
            }
            articles[usize::from(slot)] = Article::of(entry);
            for authorship in &entry.authorships {
                own.extend((authorship.own != 0).then_some((roles.len() as u32, authorship.own)));
                authors.push(slot, authorship.author as u32, None);
                roles.push(Role::of(authorship.position, entry.last_position()));
            }
            for value in entry.values.iter().filter(|value| wanted.contains(&value.field)) {
                let is_replaced = Field::Keyword.spellings().contains(&value.field) && thesaurus.has(value.text);
                let Some(text) = (if is_replaced { thesaurus.apply(value.text) } else { Some(value.text) }) else {
                    continue;
                };
                let (number, folded) = dictionaries.number(value.field, text);
                if is_replaced && fields[value.field as usize].of(slot).contains(&number) {
                    continue;
                }
                fields[value.field as usize].push(slot, number, value.part.as_ref());
                if let Some((field, number)) = folded
                    && !fields[field as usize].of(slot).contains(&number)
                {
                    fields[field as usize].push(slot, number, None);
                }
            }
        }
        Self {
            present,
            with_reported_count,
            with_openalex_id,
            articles: Arc::new(articles),
            d_indices: entries.iter().filter_map(|entry| Some((entry.key as u8, entry.d_index?))).collect(),
            authors: authors.finished(),
            roles: roles.into(),
            own: own.into(),
            fields: fields.map(Column::finished),
        }
    }

    pub fn column(&self, kind: UnitKind) -> &Column {
        match kind {
            UnitKind::Author => &self.authors,
            UnitKind::Of(field) => &self.fields[field as usize],
        }
    }

    /// For each of an article's authors who cites it, how often.
    pub fn own_citations(&self, slot: u8) -> impl Iterator<Item = i32> {
        let places = self.authors.places_of(slot);
        let first = self.own.partition_point(|own| (own.0 as usize) < places.start);
        self.own[first..].iter().take_while(move |own| (own.0 as usize) < places.end).map(|own| own.1)
    }

    /// The mapping from articles to units: each slot, with a unit and its share.
    pub(super) fn shares(&self, kind: UnitKind) -> impl Iterator<Item = (u8, u32, Share)> {
        let column = self.column(kind);
        let (lengths, mut own) = (column.lengths(), self.own.iter().peekable());
        column.pairs().enumerate().map(move |(at, (slot, unit))| {
            let fraction = |numerator, denominator| Share { numerator, denominator, role: Role::Unknown, own: 0 };
            let share = match (kind, column.fractions.get(at)) {
                (UnitKind::Author, _) => Share {
                    role: self.roles[at],
                    own: own.next_if(|own| own.0 as usize == at).map_or(0, |own| own.1),
                    ..fraction(1, self.articles[usize::from(slot)].byline_length)
                },
                (_, Some(&(numerator, denominator))) => fraction(numerator, denominator),
                (_, None) => fraction(1, lengths[usize::from(slot)]),
            };
            (slot, unit, share)
        })
    }

    pub(super) fn bytes(&self) -> usize {
        let columns = self.fields.iter().chain([&self.authors]).map(|column| column.bytes()).sum::<usize>();
        size_of::<Self>() + size_of_val(&*self.articles) + self.roles.len() + size_of_val(&*self.own) + columns
    }
}
