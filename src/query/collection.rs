//! One version of the collection in memory: its columns, and the names of what is in them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

use serde_json::Value;

use crate::columns::Columns;
use crate::domain::article::JournalName;
use crate::domain::article_set::ArticleSet;
use crate::domain::field::{Field, Names};
use crate::domain::overview::Totals;
use crate::domain::unit::UnitKind;
use crate::domain::words::lower;

const SUGGESTIONS: usize = 5;

/// A journal or category, as its own table has it.
#[derive(sqlx::FromRow)]
pub struct Listing {
    id: String,
    pub name: Option<String>,
    /// What a user may call it, in any case. Each is tried only if none has the one before.
    names: Vec<Option<String>>,
    /// Other ids that lead to it.
    aliases: Vec<String>,
    pub details: Value,
}

pub struct Collection {
    pub columns: Columns,
    pub totals: Totals,
    /// By number.
    listings: BTreeMap<Field, HashMap<u32, Listing>>,
    /// These are made when they are first asked for, and not on a thread of rayon's.
    counts: [OnceLock<Vec<u32>>; Field::ALL.len()],
    spellings: [OnceLock<Vec<Spelling>>; Field::ALL.len()],
}

/// A text in the dictionary of some field, and the articles that have it.
#[derive(Clone, Copy)]
pub struct Spelling {
    pub field: Field,
    pub number: u32,
    articles: u32,
}

impl Collection {
    pub(super) fn new(columns: Columns, totals: Totals, listed: Vec<(Field, Vec<Listing>)>) -> Self {
        let numbered = |(field, listings): (Field, Vec<Listing>)| {
            let lowered = |one: Listing| Listing {
                names: one.names.iter().map(|name| Some(lower(name.as_ref()?))).collect(),
                ..one
            };
            let each =
                listings.into_iter().filter_map(|one| Some((columns.dictionary(field).number(&one.id)?, lowered(one))));
            (field, each.collect())
        };
        let listings = listed.into_iter().map(numbered).collect();
        Self { columns, totals, listings, counts: Default::default(), spellings: Default::default() }
    }

    pub fn version(&self) -> &str {
        &self.totals.data_version
    }

    /// Each value's articles in the whole collection. One that a load has taken out keeps its number, and has none.
    pub fn counts(&self, field: Field) -> &[u32] {
        self.counts[field as usize].get_or_init(|| self.columns.count(UnitKind::Of(field), &self.columns.all))
    }

    /// The numbers of those that some article has.
    pub fn present(&self, field: Field) -> impl Iterator<Item = u32> {
        (0..).zip(self.counts(field)).filter(|&(_, &count)| count > 0).map(|(number, _)| number)
    }

    /// `None` unless some article has it.
    pub fn number(&self, field: Field, id: &str) -> Option<u32> {
        self.columns.dictionary(field).number(id).filter(|&number| self.counts(field)[number as usize] > 0)
    }

    pub fn id(&self, field: Field, number: u32) -> &str {
        self.columns.dictionary(field).text(number)
    }

    pub fn listing(&self, field: Field, number: u32) -> Option<&Listing> {
        self.listings.get(&field)?.get(&number)
    }

    /// Its id, where it has none.
    pub fn name<'a>(&'a self, field: Field, id: &'a str) -> &'a str {
        let number = || self.columns.dictionary(field).number(id);
        let name = match field.filter().names {
            Names::Fixed { name, .. } => Some(name(id)),
            Names::Boolean | Names::Own => None,
            Names::Listed(_) => number().and_then(|number| self.listing(field, number)?.name.as_deref()),
            Names::Spelt => number().map(|number| {
                let whole = || self.commonest_spellings(field, field.spellings(), &self.columns.all).0;
                let spelling = self.spellings[field as usize].get_or_init(whole)[number as usize];
                self.id(spelling.field, spelling.number)
            }),
        };
        name.unwrap_or(id)
    }

    pub fn journal_name(&self, id: &str) -> JournalName {
        JournalName { id: id.to_owned(), title: self.name(Field::Journal, id).to_owned() }
    }

    /// For each value of a field, its commonest spelling in these fields among the articles, and how often it is spelt
    /// at all. A later field counts only where the earlier ones have none. Of equals, the lowest wins.
    pub fn commonest_spellings(
        &self,
        folded: Field,
        fields: &[Field],
        articles: &ArticleSet,
    ) -> (Vec<Spelling>, Vec<u32>) {
        let size = self.columns.dictionary(folded).len();
        let mut commonest: Vec<_> =
            (0..size as u32).map(|number| Spelling { field: folded, number, articles: 0 }).collect();
        let mut uses = vec![0; size];
        for &field in fields {
            let counts = self.columns.count(UnitKind::Of(field), articles);
            for (number, articles) in (0..).zip(counts).filter(|&(_, articles)| articles > 0) {
                let at = self.columns.dictionary(field).folded(number) as usize;
                let best = &mut commonest[at];
                uses[at] += articles;
                let is_commoner = || (articles, self.id(field, best.number)) > (best.articles, self.id(field, number));
                if best.articles == 0 || best.field == field && is_commoner() {
                    *best = Spelling { field, number, articles };
                }
            }
        }
        (commonest, uses)
    }

    /// The ids that a user's text names, in order: by id if any has it, or else by each looser name in turn.
    pub fn ids_named(&self, field: Field, text: &str) -> Vec<String> {
        let filter = field.filter();
        let is_valid =
            |id: &String| self.number(field, id).is_some() || filter.names.vocabulary().contains(&id.as_str());
        let read = (filter.read)(text.trim());
        if let Some(id) = read.iter().cloned().chain([text.to_owned()]).find(is_valid) {
            return vec![id];
        }
        let lowered = lower(text.trim());
        let looseness = |one: &Listing| {
            let by_name = one.names.iter().position(|name| name.as_ref() == Some(&lowered));
            by_name.or_else(|| one.aliases.contains(read.as_ref()?).then_some(usize::MAX))
        };
        let listings = self.listings.get(&field).into_iter().flat_map(HashMap::values);
        let mut named: Vec<_> = listings.filter_map(|one| Some((looseness(one)?, &one.id))).collect();
        named.sort_unstable();
        named.iter().take_while(|one| one.0 == named[0].0).map(|one| one.1.clone()).collect()
    }

    /// A few ids that are a typo or two from a text, or hold it: the closest first, and then those with most articles.
    pub fn ids_like(&self, field: Field, text: &str) -> Vec<String> {
        let (typed, filter) = (lower(text.trim()), field.filter());
        let most_typos = if typed.len() > 4 { 2 } else { 1 };
        let distance = |name: &str| {
            // Two tests that rule out nearly all of a million keywords before any is compared in full.
            let ends = |text: &str| {
                [text.bytes().next(), text.bytes().last()].map(|end| end.map(|byte| byte.to_ascii_lowercase()))
            };
            let may_be_near = name.len().abs_diff(typed.len()) <= most_typos
                && (0..2).any(|end| ends(name)[end] == ends(&typed)[end]);
            let typos =
                may_be_near.then(|| strsim::osa_distance(&lower(name), &typed)).filter(|&typos| typos <= most_typos);
            typos.or_else(|| (typed.len() > 2 && lower(name).contains(&typed)).then_some(most_typos + 1))
        };
        let counts = self.counts(field);
        let present = self.present(field).map(|number| (self.id(field, number), counts[number as usize]));
        let absent =
            filter.names.vocabulary().into_iter().filter(|id| self.number(field, id).is_none()).map(|id| (id, 0));
        let near = |(id, articles)| {
            let name = (!matches!(filter.names, Names::Spelt)).then(|| self.name(field, id));
            Some((name.into_iter().chain([id]).filter_map(distance).min()?, Reverse(articles), id))
        };
        let mut near: Vec<_> = present.chain(absent).filter_map(near).collect();
        near.sort_unstable();
        near.iter().take(SUGGESTIONS).map(|one| one.2.to_owned()).collect()
    }
}
