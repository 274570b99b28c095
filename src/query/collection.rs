//! One version of the collection in memory: its columns, and the names of what is in them.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use tokio::task::block_in_place;

use super::descriptions::{Description, Descriptions};
use super::hierarchy::Hierarchy;
use super::thesaurus::Thesauri;
use super::world::Loaded;
use crate::columns::Columns;
use crate::domain::article::JournalName;
use crate::domain::article_set::ArticleSet;
use crate::domain::field::{Field, Names};
use crate::domain::impact::Baseline;
use crate::domain::overview::Totals;
use crate::domain::scope::{Scope, SelfCitations};
use crate::domain::thesaurus::{Thesaurus, Vocabulary};
use crate::domain::unit::UnitKind;
use crate::domain::words::lower;
use crate::domain::world::standing::InWorld;
use crate::figures::{ArticleScores, Careers, Scoring};
use crate::organizations::name_key;

/// The most that an unknown name or id is answered with.
pub const SUGGESTIONS: usize = 5;

pub struct Collection {
    pub columns: Columns,
    pub totals: Totals,
    descriptions: Descriptions,
    thesauri: Thesauri,
    world: Loaded,
    /// These are made when they are first asked for, and not on a thread of rayon's.
    counts: [OnceLock<Vec<u32>>; Field::ALL.len()],
    spellings: [OnceLock<Vec<Spelling>>; Field::ALL.len()],
    hierarchy: OnceLock<Hierarchy>,
    with_descendants: OnceLock<Arc<Self>>,
    /// Against the world, and then for each way of counting citations, by each kind of cell.
    scores: Arc<[[OnceLock<ArticleScores>; 2]; 2 + SelfCitations::ALL.len()]>,
}

/// A text in the dictionary of some field, and the articles that have it.
#[derive(Clone, Copy)]
pub struct Spelling {
    pub field: Field,
    pub number: u32,
    articles: u32,
}

impl Collection {
    pub(super) fn new(
        columns: Columns,
        totals: Totals,
        descriptions: Descriptions,
        thesauri: Thesauri,
        world: Loaded,
    ) -> Self {
        let (counts, spellings, hierarchy, with_descendants, scores) = Default::default();
        Self { columns, totals, descriptions, thesauri, world, counts, spellings, hierarchy, with_descendants, scores }
    }

    /// Not for a thread of rayon's.
    pub fn careers<'a>(&'a self, kind: UnitKind, scope: &'a Scope) -> Careers<'a> {
        let (columns, counting) = (&self.columns, scope.self_citations);
        let articles = scope.articles.as_deref().unwrap_or(&columns.all);
        let postings = columns.postings_if_made(kind).unwrap_or_else(|| block_in_place(|| columns.postings(kind)));
        Careers { columns, postings, articles, counting, among: None }
    }

    /// Not for a thread of rayon's. Only the scope's ways of counting matter, and not its articles.
    pub fn scoring(&self, scope: &Scope) -> Scoring<'_> {
        let (columns, method, counting) = (&self.columns, scope.impact, scope.self_citations);
        let (world, counting, way) = match method.baseline {
            Baseline::World => (Some(&*self.world.cells), None, 0),
            Baseline::Collection => (None, counting, counting.map_or(1, |counting| 2 + counting as usize)),
        };
        let made = &self.scores[way][method.normalize_by as usize];
        let score = || ArticleScores::of(columns, method.normalize_by, counting, world);
        let make = || block_in_place(|| made.get_or_init(score));
        Scoring { columns, scores: made.get().unwrap_or_else(make), method }
    }

    /// For any thread, once `careers` has been called. `None` unless a world is loaded.
    pub fn in_world(&self, author: u32) -> Option<InWorld> {
        let world = self.totals.world.as_ref()?;
        self.careers(UnitKind::Author, &Scope::default()).with(author, |career| self.world.standing(world, career))
    }

    /// Makes what nearly every question needs.
    pub(super) fn prepare(&self) {
        self.scoring(&Scope::default());
        self.columns.postings(UnitKind::Author);
    }

    pub fn hierarchy(&self) -> &Hierarchy {
        let field = Field::Organization;
        self.hierarchy.get_or_init(|| {
            Hierarchy::of(self.present(field).map(|one| self.id(field, one)), self.descriptions.of(field))
        })
    }

    /// The same, but each organisation is also credited with the articles of its parts.
    pub(super) fn with_descendants(self: &Arc<Self>) -> Arc<Self> {
        if self.hierarchy().is_flat() {
            return self.clone();
        }
        let credit = || {
            let columns = self.columns.with_ancestors(Field::Organization, |id| self.hierarchy().ancestors(id));
            Arc::new(Self {
                scores: self.scores.clone(),
                ..Self::new(
                    columns,
                    self.totals.clone(),
                    self.descriptions.clone(),
                    self.thesauri.clone(),
                    self.world.clone(),
                )
            })
        };
        self.with_descendants.get_or_init(credit).clone()
    }

    pub(super) fn bytes(&self) -> usize {
        let scores: usize = self.scores.iter().flatten().filter_map(OnceLock::get).map(ArticleScores::bytes).sum();
        self.columns.bytes()
            + scores
            + self.world.bytes()
            + self.with_descendants.get().map_or(0, |more| more.columns.bytes_of(Field::Organization))
    }

    /// That of keywords has been applied to the columns already.
    pub fn thesaurus(&self, of: Vocabulary) -> &Thesaurus {
        &self.thesauri[of as usize]
    }

    /// What a user's text stands for after the thesaurus, if its field has one. `None` if that drops it.
    pub fn replaced<'a>(&'a self, field: Field, text: &'a str) -> Option<&'a str> {
        if field == Field::Keyword { self.thesaurus(Vocabulary::Keywords).apply(text) } else { Some(text) }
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

    pub fn description(&self, field: Field, id: &str) -> Option<&Description> {
        self.descriptions.of(field).get(id).map(Arc::as_ref)
    }

    /// Whether some article has it, or it is one that may have none.
    pub fn is_valid(&self, field: Field, id: &str) -> bool {
        self.number(field, id).is_some()
            || match &field.filter().names {
                Names::Listed { is_whole, .. } => *is_whole && self.description(field, id).is_some(),
                names => names.vocabulary().contains(&id),
            }
    }

    /// The valid ids that no article has.
    pub fn absent(&self, field: Field) -> impl Iterator<Item = &str> {
        let is_whole = matches!(field.filter().names, Names::Listed { is_whole: true, .. });
        let listed = self.descriptions.of(field).keys().take_while(move |_| is_whole).map(Arc::as_ref);
        listed
            .chain(field.filter().names.vocabulary().into_iter().map(|id| -> &str { id }))
            .filter(move |id| self.number(field, id).is_none())
    }

    /// Its id, where it has none.
    pub fn name<'a>(&'a self, field: Field, id: &'a str) -> &'a str {
        let number = || self.columns.dictionary(field).number(id);
        let name = match field.filter().names {
            Names::Fixed { name, .. } => Some(name(id)),
            Names::Boolean | Names::Own => None,
            Names::Listed { .. } => self.description(field, id).and_then(|one| one.name.as_deref()),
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
        let Some(text) = self.replaced(field, text) else { return Vec::new() };
        let read = (field.filter().read)(text.trim());
        if let Some(id) = read.iter().cloned().chain([text.to_owned()]).find(|id| self.is_valid(field, id)) {
            return vec![id];
        }
        let lowered = lower(text.trim());
        let is_called =
            |name: &String| if name.is_ascii() { name.eq_ignore_ascii_case(&lowered) } else { lower(name) == lowered };
        let looseness = |one: &Description| {
            let by_name = one.names.iter().position(|name| name.as_ref() == Some(&lowered));
            let is_other =
                || one.other_names.iter().any(is_called) || read.as_ref().is_some_and(|id| one.aliases.contains(id));
            by_name.or_else(|| is_other().then_some(usize::MAX)).filter(|_| self.is_valid(field, &one.id))
        };
        let described = self.descriptions.of(field).values();
        let mut named: Vec<_> = described.filter_map(|one| Some((looseness(one)?, &one.id))).collect();
        if named.is_empty() && field == Field::Organization {
            named.extend(self.spelt_otherwise(text).map(|id| (0, id)));
        }
        named.sort_unstable();
        named.iter().take_while(|one| one.0 == named[0].0).map(|one| one.1.clone()).collect()
    }

    /// The organisations that an address with this name would be grouped with: "Kelp University" finds "Univ Kelp".
    fn spelt_otherwise(&self, name: &str) -> impl Iterator<Item = &String> {
        let key = name_key(name);
        // Working out every name's key would take a second in a large collection.
        let beginnings: Vec<String> = key.split('-').map(|word| word.chars().take(3).collect()).collect();
        let is_same = move |one: &&Arc<Description>| {
            let mut names = one.names.iter().flatten();
            names.any(|name| beginnings.iter().all(|start| name.contains(start)))
                && one.name.as_ref().is_some_and(|name| !key.is_empty() && name_key(name) == key)
                && self.is_valid(Field::Organization, &one.id)
        };
        self.descriptions.of(Field::Organization).values().filter(is_same).map(|one| &one.id)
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
        let absent = self.absent(field).map(|id| (id, 0));
        let near = |(id, articles)| {
            let name = (!matches!(filter.names, Names::Spelt)).then(|| self.name(field, id));
            Some((name.into_iter().chain([id]).filter_map(distance).min()?, Reverse(articles), id))
        };
        let mut near: Vec<_> = present.chain(absent).filter_map(near).collect();
        near.sort_unstable();
        near.iter().take(SUGGESTIONS).map(|one| one.2.to_owned()).collect()
    }
}
