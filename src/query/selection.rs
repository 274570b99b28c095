//! Turns a scope's filters into a set of articles. Nothing after this knows of filters.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::collection::Collection;
use super::engine::Engine;
use super::{source_rows, text};
use crate::columns::Columns;
use crate::domain::Versioned;
use crate::domain::article_set::ArticleSet;
use crate::domain::field::Field;
use crate::domain::organization::{Affiliation, OrganizationName};
use crate::domain::scope::{Conditions, Scope};
use crate::domain::unit::UnitKind;
use crate::figures::{Career, Careers, Scoring, affiliations};
use crate::store::memory::Reservation;
use crate::store::statement::Effort;
use crate::store::tasks::in_place;
use crate::store::versions_read;

/// The most that a question keeps for each unit of a kind: a value or a count, in a list with room to grow.
pub const BYTES_FOR_A_UNIT: usize = 32;
/// One unit may have every article, and a thread holds that career while it works.
const BYTES_FOR_AN_ARTICLE: usize = 20;
/// Its score and weight, while they are resampled.
const BYTES_FOR_A_SCORE: usize = 32;
/// As PostgreSQL sends it, and decoded.
const BYTES_FOR_A_KEY: usize = 12;
/// A question that needs more than this would outlast a trial beside the lane.
const HEAVY_BYTES: usize = 32 << 20;

type Found = BTreeMap<(Field, String), ArticleSet>;

/// The articles of a scope, in one version of the collection.
#[derive(Clone)]
pub struct Selection {
    pub(super) engine: Arc<Engine>,
    pub collection: Arc<Collection>,
    /// The same, but with no credit for descendants, even if the scope asks for that.
    pub(super) own: Arc<Collection>,
    pub scope: Arc<Scope>,
    /// Held for as long as anything that was worked out with it.
    pub(super) memory: Option<Arc<Reservation>>,
}

impl Selection {
    pub async fn of_everything(engine: &Arc<Engine>) -> sqlx::Result<Self> {
        let own = engine.collection().await?;
        Ok(Self { engine: engine.clone(), collection: own.clone(), own, scope: Arc::default(), memory: None })
    }

    /// Credits each organisation with the articles of its parts too. Nothing after this knows that it does.
    pub async fn with_descendants(self) -> sqlx::Result<Self> {
        Ok(Self { collection: self.compute(0, |selection| selection.own.with_descendants()).await?, ..self })
    }

    /// The scope's conditions must be ids.
    pub async fn within(self, scope: Scope) -> sqlx::Result<Self> {
        let unfiltered = Self { scope: Arc::new(scope.clone()), ..self };
        if !scope.limits_articles() {
            return Ok(unfiltered);
        }
        let (key, sets) = (unfiltered.key(), &unfiltered.engine.sets);
        let mut articles = sets.get(&key).await;
        if articles.is_none() {
            let found = unfiltered.search().await?;
            let set = Arc::new(unfiltered.compute(0, move |selection| selection.apply_filters(&found)).await?);
            // PostgreSQL may have searched another version, and then the request is run again.
            if versions_read::are_one_so_far() {
                sets.insert(key, set.clone()).await;
            }
            articles = Some(set);
        }
        Ok(Self { scope: Arc::new(Scope { articles, ..scope }), ..unfiltered })
    }

    /// For the conditions that the columns cannot answer.
    async fn search(&self) -> sqlx::Result<Found> {
        let (mut found, reader) = (Found::new(), &self.engine.reader);
        let conditions =
            self.scope.required.iter().chain(&self.scope.excluded).filter(|(field, _)| field.is_searched());
        let searched: Vec<_> = conditions.flat_map(|(&field, ids)| ids.iter().map(move |id| (field, id))).collect();
        let bytes = self.columns().citations.len() * (BYTES_FOR_A_KEY * 8 + searched.len()) / 8;
        let _memory = if searched.is_empty() { None } else { Some(self.reserving(bytes).await?) };
        for (field, id) in searched {
            let keys = match field {
                Field::Source => source_rows::articles_of(reader, id).await?,
                _ => text::articles_with(reader, id).await?,
            };
            let mut set = self.columns().no_articles();
            set.0.extend(keys.into_iter().map(|key| key as usize));
            found.insert((field, id.clone()), set);
        }
        Ok(found)
    }

    fn apply_filters(&self, found: &Found) -> ArticleSet {
        let (columns, Scope { from_year, to_year, required, excluded, .. }) = (self.columns(), &*self.scope);
        let each = |conditions: &Conditions| -> Vec<ArticleSet> {
            let with_any = |(&field, ids): (&Field, &BTreeSet<String>)| match field.is_searched() {
                true => ids.iter().fold(columns.no_articles(), |any, id| any.or(&found[&(field, id.clone())])),
                false => columns
                    .having(UnitKind::Of(field), ids.iter().filter_map(|id| columns.dictionary(field).number(id))),
            };
            conditions.iter().map(with_any).collect()
        };
        let of_years =
            if from_year.or(*to_year).is_some() { columns.of_years(*from_year, *to_year) } else { columns.all.clone() };
        each(excluded).iter().fold(each(required).iter().fold(of_years, ArticleSet::and), ArticleSet::without)
    }

    /// Only those of its articles that are credited to a unit. The echo stays as it is.
    pub async fn scope_of_unit(&self, field: Field, id: String) -> sqlx::Result<Scope> {
        let articles = self.compute(0, move |selection| selection.articles_of(field, &id)).await?;
        Ok(Scope { articles: Some(Arc::new(articles)), ..Scope::clone(&self.scope) })
    }

    pub(super) fn articles_of(&self, field: Field, id: &str) -> ArticleSet {
        self.columns().having(UnitKind::Of(field), self.collection.number(field, id)).and(self.articles())
    }

    /// The same for the same articles, counted the same way.
    pub(super) fn key(&self) -> String {
        format!("{} {}", self.collection.version(), serde_json::json!(&*self.scope))
    }

    pub fn columns(&self) -> &Columns {
        &self.collection.columns
    }

    pub fn articles(&self) -> &ArticleSet {
        self.scope.articles.as_deref().unwrap_or(&self.columns().all)
    }

    pub fn careers(&self, kind: UnitKind) -> Careers<'_> {
        self.collection.careers(kind, &self.scope)
    }

    /// Not for a thread of rayon's.
    pub fn scoring(&self) -> Scoring<'_> {
        self.collection.scoring(&self.scope)
    }

    /// For a profile, which always has them.
    pub fn with_intervals(&self) -> Self {
        Self { scope: Arc::new(self.scope.with_intervals()), ..self.clone() }
    }

    /// The authors that the scope's `members` leave, if it has any.
    pub(super) fn members(&self) -> Option<FixedBitSet> {
        let of_any = |(&field, ids): (&Field, &BTreeSet<String>)| {
            let numbers = ids.iter().filter_map(|id| self.collection.number(field, id));
            self.columns().members(field, numbers, self.articles())
        };
        self.scope.members.iter().map(of_any).reduce(|all, more| &all & &more)
    }

    /// Those that an author gave as their own address, with their names.
    pub fn affiliations(&self, career: Career) -> Vec<Affiliation> {
        let mut given = affiliations(career, &self.own.columns);
        for OrganizationName { id, name } in given.iter_mut().map(|one| &mut one.organization) {
            *name = self.own.name(Field::Organization, id).to_owned();
        }
        given
    }

    pub fn versioned<T>(&self, value: T) -> Versioned<T> {
        Versioned { version: self.collection.version().to_owned(), value }
    }

    /// The most memory that a question about every unit of a kind takes.
    pub fn bytes_for(&self, kind: UnitKind) -> usize {
        let career = BYTES_FOR_AN_ARTICLE * self.columns().citations.len() + self.bytes_for_intervals();
        BYTES_FOR_A_UNIT * self.columns().size(kind) + if kind == UnitKind::Author { 0 } else { career }
    }

    /// For those of all its articles, if it asks for any.
    pub fn bytes_for_intervals(&self) -> usize {
        if self.scope.impact.intervals { BYTES_FOR_A_SCORE * self.articles().count() } else { 0 }
    }

    /// Waits until the memory is free. A question reserves once at a time, or two could each hold what the other needs.
    pub(super) async fn reserving(&self, bytes: usize) -> sqlx::Result<Self> {
        if self.memory.is_some() {
            return Ok(self.clone());
        }
        let lane = &self.engine.reader.lane;
        let sets = self.columns().citations.len() / 8 * (1 + self.scope.required.len() + self.scope.excluded.len());
        Ok(Self { memory: Some(Arc::new(lane.reserve(&lane.memory, bytes + sets).await?)), ..self.clone() })
    }

    /// For a list that is worked out, and holds only this much for as long as a client takes to download it.
    pub(super) fn keeping(&self, bytes: usize) -> Self {
        self.memory.iter().for_each(|memory| memory.shrink_to(bytes));
        self.clone()
    }

    /// Waits for the memory and then for a turn. The work stays on this thread, whose other requests go to another,
    /// since handing it over and back would take as long as much of it does.
    pub async fn compute<T>(&self, bytes: usize, work: impl FnOnce(&Self) -> T) -> sqlx::Result<T> {
        let selection = self.reserving(bytes).await?;
        let _turn =
            self.engine.reader.lane.take(if bytes > HEAVY_BYTES { Effort::Heavy } else { Effort::Indexed }).await?;
        Ok(in_place(|| work(&selection)))
    }
}
